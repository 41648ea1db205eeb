"""A copy of a shipped game from the first release gets that game's rules, which were code, as formulas.

The copy may have been changed in any way, so the rules are tried on it, and altered or left out, until no
problem is left in their files.
"""

from collections.abc import Iterable, Iterator

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.compiler.library import key_of
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.editor import game_schema
from gearbook.tools.files import yaml_text
from gearbook.tools.files.field_edits import edited
from gearbook.tools.migrate import frozen_rules
from gearbook.tools.migrate.draft import Draft
from gearbook.tools.migrate.frozen_rules import FrozenRule
from gearbook.tools.migrate.misfits import find_misfits, views

NOUNS = {"checks": "check", "derived": "derived stat", "questions": "question", "charts": "chart"}
Rules = dict[str, FrozenRule]
"""By id."""


def _rules_of(draft: Draft, game: Game) -> Iterator[FrozenRule]:
    for file, text in frozen_rules.texts_of(game.id).items():
        rule = FrozenRule(file, text)
        if draft.has_file(file):
            raise Refused(f"{file} is in the way, so nothing was changed", "move it, and run this again")
        yield rule


def _kept(rules: Rules, game: Game) -> list[FrozenRule]:
    """None, if all that fit are hidden: those only serve the others."""
    kept = [rule for rule in rules.values() if rule.game == game.id and not rule.left_out]
    return kept if any(not rule.read().fields.get("hidden") for rule in kept) else []


def _files(draft: Draft, rules: Rules) -> dict[str, bytes]:
    """The rules that are kept so far, and what each `game.yaml` must say."""
    files: dict[str, bytes] = {}
    for game in draft.catalog.unmigrated:
        kept = _kept(rules, game)
        files |= {rule.file: rule.text.encode() for rule in kept}
        if not kept or _lacks_unofficial(game):
            sets = {"unofficial": True} if kept else {"formulas": False}
            text = edited(game.document, game_schema(), sets)
            files[game.document.file] = draft.resave(game.document, text)
    return files


def _lacks_unofficial(game: Game) -> bool:
    return "unofficial" not in {*game.fields, *game.document.faulty}


def _kinds(stat: Entry) -> set[str]:
    kinds = stat.fields.get("for", [])
    return {kinds} if isinstance(kinds, str) else set(kinds)


def _replaced_stats(catalog: Catalog, rules: Rules) -> dict[str, tuple[Entry, Entry]]:
    """By its file, each stat of a pack that has the key of one of the rules, with that rule."""
    found = {}
    for view in views(catalog):
        stats = [entry for entry in view.entries.values() if entry.kind == "derived" and entry.is_formula]
        for own in (stat for stat in stats if stat.game.extends):
            for frozen in (stat for stat in stats if stat.id in rules and stat.game is own.game.base):
                if key_of(own) == key_of(frozen) and _kinds(own) & _kinds(frozen):
                    found[own.documents[0].file] = own, frozen
    return found


def _can_amend(own: Entry, frozen: Entry) -> bool:
    return _kinds(own) == _kinds(frozen) and len(own.documents) == 1 and not own.based_on


def _fit_once(rules: Rules, catalog: Catalog) -> bool:
    """Alter or leave out each rule that does not fit the catalog that has them. Whether there was any."""
    for user, used in catalog.source_only.rulebook.library.uses.items():
        if user.entry and user.entry.id in rules:
            rules[user.entry.id].needs |= {each.entry.id for each in used if each.entry}
    gone = {id for id, rule in rules.items() if rule.left_out}
    found = {id: find_misfits(rule, catalog) for id, rule in rules.items() if id not in gone}
    for id, misfits in found.items():
        if misfits:
            lacking = [rules[each].name for each in sorted(rules[id].needs & gone)]
            rules[id].fit(misfits, lacking, catalog)
    if any(found.values()):
        return True
    clashes = {file: pair for file, pair in _replaced_stats(catalog, rules).items() if not _can_amend(*pair)}
    for file, (_, frozen) in clashes.items():
        rules[frozen.id].left_out = f"{file} is a stat of the same name"
    return bool(clashes)


def _game_report(game: Game, rules: Rules) -> Iterator[str]:
    own, kept = [rule for rule in rules.values() if rule.game == game.id], _kept(rules, game)
    left_out = [f"{rule.name}: {rule.left_out}" for rule in own if rule.left_out]
    if not kept:
        yield f"{game.name} gets no checks, stats or questions: none of those of Gearbook's {game.id} fits."
        yield "  Its game.yaml gets `formulas: false`, which marks it as a game of your own."
        yield from _section("Left out:", left_out)
        return
    kinds = [rule.kind for rule in kept]
    counts = ", ".join(count(kinds.count(kind), noun) for kind, noun in NOUNS.items() if kind in kinds)
    yield f"{game.name} gets its rules as files in catalog/{game.id}/: {counts}."
    if _lacks_unofficial(game):
        yield "  Its game.yaml gets `unofficial: true`, so that the site still says so."
    altered = [
        f"{rule.name}: {what}, because {why}" for rule in kept for what, why in rule.alterations.items()
    ]
    yield from _section("Altered to fit your copy:", altered)
    yield from _section("Left out, because they do not fit your copy:", left_out)


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    items = [f"    {line}" for line in lines]
    return [f"  {heading}", *items] if items else []


def _amend_with_packs_stats(draft: Draft, rules: Rules) -> Draft:
    """A pack's stat that stood in for the game's would now be a second one, so it becomes an amendment."""
    files, lines = {}, []
    for file, (own, frozen) in _replaced_stats(draft.catalog, rules).items():
        sets: dict[str, object] = {"amends": frozen.id}
        if unwanted := [key for key in frozen.documents[0].fields if key not in {*own.fields, "key"}]:
            sets["removes"] = unwanted
        files[file] = draft.resave(own.documents[0], edited(own.documents[0], own.schema, sets))
        lines.append(f"{file} gets `amends: {frozen.id}`, so that it still replaces that stat.")
    return draft.with_files(files).with_report(*lines)


def _cannot_be_asked(example: Entry, rules: Rules, catalog: Catalog) -> bool:
    base, name = example.game.base, str(example.fields.get("question")).rpartition("/")[2]
    if not (rule := rules.get(f"{base.id}/questions/{name}")):
        return False
    if rule.id not in catalog.entries:
        return True
    named = example.fields.get("inputs", {}).get("entry")
    kinds = sorted(rule.lost_kinds)
    return bool(named and kinds and catalog.entries.find_id(example.game.id, kinds, str(named)))


def _without_question(draft: Draft, example: Document, schema: Schema) -> bytes:
    """The question stays as a comment, for whoever comes to write it."""
    text = edited(example, schema, {"incomplete": True}, ["question"]).rstrip("\n")
    question = yaml_text.inline(example.fields["question"])
    comment = f"# To run this again, delete `incomplete` and write `question: {question}`."
    return draft.resave(example, f"{text}\n{comment}\n")


def _set_examples_aside(draft: Draft, rules: Rules) -> Draft:
    """A worked example whose question is left out keeps its page, and is not run."""
    failing = {error.file for error in draft.catalog.errors if error.rule == "example-fails"}
    files = {}
    for view in views(draft.catalog):
        for example in (entry for entry in view.entries.values() if entry.kind == "examples"):
            document = example.set_by.get("question")
            if (
                not document
                or document.shipped
                or failing.isdisjoint(each.file for each in example.documents)
            ):
                continue
            if _cannot_be_asked(example, rules, view):
                files[document.file] = _without_question(draft, document, example.schema)
    if not files:
        return draft
    heading = "These worked examples ask what cannot be answered now. They keep their text, and are not run:"
    return draft.with_files(files).with_report(heading, *(f"  {file}" for file in sorted(files)))


def migrate(draft: Draft) -> Draft:
    games = draft.catalog.unmigrated
    if not games:
        return draft
    rules = {rule.id: rule for game in games for rule in _rules_of(draft, game)}
    tried = draft.with_files(_files(draft, rules))
    while _fit_once(rules, tried.catalog):
        tried = draft.with_files(_files(draft, rules))
    tried = tried.with_report(*(line for game in games for line in _game_report(game, rules)))
    return _set_examples_aside(_amend_with_packs_stats(tried, rules), rules)
