"""What each rule looks for and why, with examples, from its file.

A built-in rule's example is a text: one entry, or files that each start with a comment that gives their path,
`# GAME/KIND/NAME.yaml` or `# schemas/…`. `<U+00A0>` stands for that character and `<0xE9>` for that byte.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from gearbook.core.base.problems import RULES, Severity, Source, severity_of
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import as_sentence
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Check
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.reading import entry_files, yaml_parser
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.parts import parts_of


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
    needs: str = ""
    """The keyword of a schema, or the field of a `game.yaml`, without which it cannot fire."""
    is_in_project: bool = True


def _text_of(root: Node, key: str) -> str:
    node = root.at((key,))
    return str(node.content) if node.key else ""


def built_in() -> Iterator[Explanation]:
    for path in sorted(RULES.glob("*.yaml")):
        root = yaml_parser.read(Source(path.name, path.read_text(encoding="utf-8")))[0]
        name, text, fails, passes, needs = (
            _text_of(root, key) for key in ("name", "text", "fails", "passes", "needs")
        )
        yield Explanation(
            path.stem, severity_of(path.stem), as_sentence(name.strip()), text, fails, passes, needs=needs
        )


def of_check(id: str, fields: Mapping[str, Any], set_by: Mapping[str, Document]) -> Explanation:
    typed: dict[str, Any] = {
        key: set_by[key].as_typed((key,)) if key in fields else "" for key in ("fails", "passes", "beside")
    }
    (game, _, name), kinds = id.split("/"), fields.get("for", ())
    return Explanation(
        name,
        fields.get("severity", "error"),
        as_sentence(fields.get("name", name).strip()),
        "\n\n".join(fields[key].strip() for key in ("summary", "text") if key in fields),
        game=game,
        kinds=(kinds,) if isinstance(kinds, str) else tuple(kinds),
        formerly=tuple(fields.get("formerly", ())),
        **typed,
    )


@cache
def _shipped_checks() -> list[Explanation]:
    """Read from their files alone, which is far quicker than loading their games."""
    found = []
    for path in sorted(SHIPPED.glob("catalog/*/checks/*.yaml")):
        source = Source(path.relative_to(SHIPPED).as_posix(), path.read_text(encoding="utf-8"))
        id = f"{path.parent.parent.name}/checks/{path.stem}"
        file, _ = entry_files.read(source, id, formula_schemas()["checks"], shipped=True)
        if file and "amends" not in file.fields:
            check = of_check(id, file.fields, dict.fromkeys(file.fields, file))
            found.append(replace(check, is_in_project=False))
    return found


def explanations(catalog: Catalog, with_optional: bool = True) -> dict[str, list[Explanation]]:
    """By name, which two games may share. A released name is explained even where its game is not."""
    checks = [rule.entry for rule in catalog.rulebook.library.kinds if isinstance(rule, Check)]
    for pack in catalog.all_games.values():
        if with_optional and pack.optional and pack.id not in catalog.games:
            rules = catalog.with_pack(pack.id).rulebook.library.kinds
            checks += [rule.entry for rule in rules if isinstance(rule, Check) and rule.entry.game is pack]
    found: dict[str, list[Explanation]] = {}
    for each in (*built_in(), *(of_check(entry.id, entry.fields, entry.set_by) for entry in checks)):
        for name in (each.rule, *each.formerly):
            found.setdefault(name, []).append(each)
    own = set(found)
    for each in _shipped_checks():
        for name in {each.rule, *each.formerly} - own:
            found.setdefault(name, []).append(each)
    return dict(sorted(found.items()))


def can_fire(catalog: Catalog, known: dict[str, list[Explanation]]) -> dict[str, list[Explanation]]:
    """Without those of games that the project lacks, and those about what none of its games uses."""
    games = catalog.all_games.values()
    schemas = {s for g in games for kind, s in g.schemas.items() if kind in g.equipment or "/" in kind}
    used = {"", *(key for schema in schemas for part in parts_of(schema.own) for key in part)}
    used |= {key for game in games for key in game.fields}
    found = {
        name: [each for each in all if each.needs in used and each.is_in_project]
        for name, all in known.items()
    }
    return {name: some for name, some in found.items() if some}


def explanation(catalog: Catalog, name: str) -> list[Explanation]:
    """For `RULE`, or for one game's `GAME/RULE` or `GAME/checks/RULE`. Empty if there is none."""
    game, rule = name.partition("/")[0] if "/" in name else "", name.rpartition("/")[2]
    return [each for each in explanations(catalog).get(rule, ()) if game in ("", each.game)]
