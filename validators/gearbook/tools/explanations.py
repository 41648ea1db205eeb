"""What each rule looks for and why, with examples: a built-in one's docstring, or a game's check.

A docstring ends with `Fails:` and `Passes:`, each over an indented example. An example is one entry, or
files that each start with a comment that gives their path: `# GAME/KIND/NAME.yaml` or `# schemas/…`.
`<U+00A0>` stands for that character and `<0xE9>` for that byte.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from gearbook.core import loading  # noqa: F401 (it declares the built-in rules)
from gearbook.core.catalog import Catalog
from gearbook.core.documents import Document
from gearbook.core.formulas import borrowing
from gearbook.core.formulas.rules import Check
from gearbook.core.problems import RULES, Refused, Severity
from gearbook.core.words import shown, suggestion

STARTER = Path(__file__).parent / "starter"
"""A project with the small game `example`, which `init` copies and the docstrings' examples are set in."""


@dataclass(frozen=True)
class Explanation:
    """`game` is empty for a rule that every game has. A game's check may have `formerly` had other names."""

    rule: str
    severity: Severity
    summary: str
    details: str
    fails: str
    passes: str
    game: str = ""
    kinds: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    beside: str = ""


def built_in() -> Iterator[Explanation]:
    for name, rule in RULES.items():
        text, *examples = re.split(r"^(?:Fails|Passes):\n", rule.doc, flags=re.M)
        summary, _, details = text.strip().partition("\n\n")
        fails, passes = (textwrap.dedent(example).strip("\n") + "\n" for example in examples)
        yield Explanation(name, rule.severity, " ".join(summary.split()), details, fails, passes)


def _of_check(id: str, set_by: Mapping[str, Document]) -> Explanation:
    fields = {key: document.fields[key] for key, document in set_by.items()}
    typed = {
        key: set_by[key].as_typed((key,)) if key in fields else "" for key in ("fails", "passes", "beside")
    }
    (game, _, name), kinds = id.split("/"), fields.get("for", ())
    return Explanation(
        name,
        fields.get("severity", "error"),
        re.sub(r"(?<=[\w`])$", ".", fields.get("name", name).strip()),
        "\n\n".join(fields[key].strip() for key in ("summary", "text") if key in fields),
        game=game,
        kinds=(kinds,) if isinstance(kinds, str) else tuple(kinds),
        formerly=tuple(fields.get("formerly", ())),
        **typed,
    )


def explanations(catalog: Catalog) -> dict[str, list[Explanation]]:
    """By name, which two games may share. A released name is explained even where its game is not."""
    checks = (rule.entry for rule in catalog.rulebook.library.kinds if isinstance(rule, Check))
    found: dict[str, list[Explanation]] = {}
    for each in (*built_in(), *(_of_check(entry.id, entry.set_by) for entry in checks)):
        for name in (each.rule, *each.formerly):
            found.setdefault(name, []).append(each)
    for game in borrowing.lenders():
        for file in borrowing.documents(game, lambda id: "/checks/" in id and id.split("/")[2] not in found):
            found[file.id.split("/")[2]] = [_of_check(file.id, dict.fromkeys(file.fields, file))]
    return dict(sorted(found.items()))


def explanation(catalog: Catalog, name: str) -> list[Explanation]:
    """For `RULE`, or for one game's `GAME/RULE` or `GAME/checks/RULE`."""
    known, (game, *_, rule) = explanations(catalog), ("", name) if "/" not in name else name.split("/")
    if not (found := [each for each in known.get(rule, ()) if game in ("", each.game)]):
        raise Refused(f"there is no rule {shown(name)}; {suggestion(rule, known)}")
    return found
