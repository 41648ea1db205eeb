"""Yes or no, in words, ticks or digits."""

from gearbook.core.base.words import fold
from gearbook.core.reading import scalars
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types.context import Inferred

TRUE_OR_FALSE = dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero", "waar", "pravda", "prawda"), True)
TRUE_OR_FALSE |= dict.fromkeys(("false", "falsch", "faux", "falso", "onwaar", "nepravda", "fałsz"), False)
"""What spreadsheets make of `true` and `false`, each in its own language."""
YES_OR_NO = scalars.YES_OR_NO | TRUE_OR_FALSE | dict.fromkeys(("x", "✓", "✔", "1", "ja", "oui", "sí"), True)
YES_OR_NO |= dict.fromkeys(("✗", "✘", "0", "nein", "non"), False)


def parse(text: str, shape: Shape) -> bool | None:
    """In a field that may be text too, only `true` and `false` count."""
    word = fold(text)
    if "string" in shape.types and word not in ("true", "false"):
        return None
    return YES_OR_NO.get(word)


def infer(texts: list[str]) -> Inferred | None:
    if all(fold(text) in YES_OR_NO and not text.isdigit() for text in texts):
        return {"type": "boolean"}, "yes or no"
    return None
