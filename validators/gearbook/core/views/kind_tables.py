"""What each `![[KIND where formula|column, column]]` of a rule shows."""

import re
from collections.abc import Iterator

from gearbook.core.base import markup
from gearbook.core.base.problems import Misfire, Problem
from gearbook.core.base.words import fold, shown, suggestion
from gearbook.core.formulas.compiler import syntax
from gearbook.core.formulas.compiler.rule_files import RuleCompiler
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Formula, KindTable, Naming, Procedure
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game

TEXT = ("text",)


def _columns(
    rulebook: Rulebook, formula: Formula, game: Game, kind: str, link: re.Match[str]
) -> Iterator[str | Problem]:
    """By a field's or a derived stat's key, or by its title."""
    library, fields = rulebook.library, rulebook.entries.schema(game, kind).shape.fields
    stats = {key: each[0] for key, each in library.stats_for(game, [kind]).items() if not each[0].hidden}
    known = {key: (stat.name, stat.shape) for key, stat in stats.items()} | {
        k: (k, fields[k]) for k in fields
    }
    names = {fold(shape.get("title", key)): key for key, (_, shape) in known.items()}
    names |= {fold(key): key for key in known}
    for word in re.finditer(r"[^,\s](?:[^,]*[^,\s])?", link["label"] or ""):
        span = link.start("label") + word.start(), link.start("label") + word.end()
        if key := names.get(fold(word[0])):
            yield known[key][0]
            if (
                key not in fields
                and (entry := stats[key].entry)
                and "key" not in entry.fields
                and word[0] == key
            ):
                library.namings.append(Naming(formula, span, entry.id, is_key=True))
        else:
            message = f"{kind} has no column {shown(word[0])}"
            yield formula.problem("unknown-field", span, message, suggestion(word[0], known))


def _table(rulebook: Rulebook, entry: Entry, link: re.Match[str], found: re.Match[str]) -> Iterator[Problem]:
    formula, kind = Formula.at(entry, TEXT), found["kind"]
    game, rule = rulebook.entries.games[formula.document.game], Procedure(entry=entry)
    columns = [*_columns(rulebook, formula, game, kind, link)]
    yield from (each for each in columns if isinstance(each, Problem))
    kin = (each for each in rulebook.entries.values() if each.game.base is game.base)
    rows = [each for each in kin if each.kind == kind and game.shares(kind, each.game)]
    if found["where"]:
        span = link.start("target") + found.start("where"), link.start("target") + found.end("where")
        draft = RuleCompiler(rulebook.library, entry, rule, (kind,))
        tree = draft.read(TEXT, lambda binder, text: binder.bind(syntax.blank(text, *span).formula))[0]
        rule.tree = ("decided", tree) if draft.sound else tree
        yield from (*draft.problems, *draft.warnings)
        try:
            runs = ((each, rulebook.runner.start(rule, each.game, each, {})) for each in rows if draft.sound)
            rows = [each for each, run in runs if run.value]
        except Misfire as misfire:
            yield formula.problem(misfire.rule, span, str(misfire), misfire.help)
    keys = [*dict.fromkeys(each for each in columns if isinstance(each, str) and each != "name")]
    table = KindTable(game, kind, keys, [each.id for each in rows], rule)
    rulebook.library.kind_tables[game.id, link["target"].strip(), link["label"] or ""] = table


def embed(rulebook: Rulebook) -> None:
    for entry in rulebook.entries.values():
        if entry.kind == "rules" and "![[" in entry.fields.get("text", ""):
            formula = Formula.at(entry, TEXT)
            game = rulebook.entries.games[formula.document.game]
            for link in markup.find_links(formula.text):
                found = link["embed"] and markup.KIND_TABLE.fullmatch(link["target"])
                if found and found["kind"] in game.equipment:
                    problems = _table(rulebook, entry, link, found)
                    rulebook.library.problems += [(entry, problem) for problem in problems]
