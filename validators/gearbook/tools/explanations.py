"""Each rule's explanation, from its docstring.

A docstring ends with `Fails:` and `Passes:`, each over an indented example. An example is one entry, or
files that each start with a comment that gives their path: `# GAME/KIND/NAME.yaml` or `# schemas/…`.
`<U+00A0>` stands for that character and `<0xE9>` for that byte.
"""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from gearbook import games
from gearbook.core import loading  # noqa: F401 (it declares the core's rules)
from gearbook.core.problems import RULES, Refused, Severity
from gearbook.core.words import shown, suggestion

STARTER = Path(__file__).parent / "starter"
"""A project with the small game `example`, which `init` copies and the core's examples are set in."""


@dataclass(frozen=True)
class Explanation:
    """`game` and `kind` say where its examples are set; `game` is empty for a rule that every game has."""

    rule: str
    severity: Severity
    game: str
    kind: str
    summary: str
    details: str
    fails: str
    passes: str


def explanations() -> dict[str, Explanation]:
    """Every rule, by name."""
    homes = {
        check.rule.name: (game, check.kinds) for game in games.GAMES for check in games.ruleset(game).checks
    }
    found = {}
    for name, rule in sorted(RULES.items()):
        text, fails, passes = re.split(r"^(?:Fails|Passes):\n", rule.doc, flags=re.M)
        summary, _, details = text.strip().partition("\n\n")
        game, kinds = homes.get(name, ("", ()))
        examples = (textwrap.dedent(example).strip("\n") + "\n" for example in (fails, passes))
        found[name] = Explanation(
            name,
            rule.severity,
            game,
            kinds[0] if kinds else "gear",
            " ".join(summary.split()),
            details,
            *examples,
        )
    return found


def explanation(rule: str) -> Explanation:
    known = explanations()
    if rule not in known:
        raise Refused(f"there is no rule {shown(rule)}; {suggestion(rule, known)}")
    return known[rule]
