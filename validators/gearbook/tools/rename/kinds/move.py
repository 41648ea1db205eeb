"""The plan for moving an entry to another kind."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from gearbook.core.base.markup import picture_file
from gearbook.core.base.problems import Problem, Refused
from gearbook.core.base.words import is_name, listing, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.checks.pictures import named
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import FORMULA_KINDS
from gearbook.core.reading.documents import Document
from gearbook.tools.diff.differences import compare
from gearbook.tools.files.file_names import file_name, refuse_taken
from gearbook.tools.files.mentions import Mention, in_files, with_withdrawn
from gearbook.tools.files.new_problems import new_under_other_names
from gearbook.tools.files.text_edits import Edit
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import path_of
from gearbook.tools.rename import linked_files, name_edits, pictures
from gearbook.tools.rename.guards import quotes, refuse_built_in, refuse_hidden_mentions
from gearbook.tools.rename.kinds import guards, split
from gearbook.tools.rename.plan import Plan, new_contents, outcome_of, views_of, with_every_amendment

MISFITS = ("unknown-field", "missing-field", "wrong-type", "not-allowed")


@dataclass(frozen=True)
class _Move:
    """`is_split` says that the kind is new, and starts as a copy of the entry's."""

    views: list[Catalog]
    entry: Entry
    kind: str
    name: str
    is_split: bool

    @property
    def catalog(self) -> Catalog:
        return self.views[0]

    @property
    def id(self) -> str:
        return f"{self.entry.game.id}/{self.kind}/{self.name}"

    def refusal(self, cause: str, help: str) -> Refused:
        return Refused(f"{self.entry.id} cannot move to {self.kind}: {cause}", help)

    def refuse_parting(self) -> None:
        """A variant and its base are of one kind."""
        help = "give the variant its own fields in place of `based_on` first"
        for view in self.views:
            for each in with_withdrawn(view).values():
                if each.based_on and each.id == self.entry.id and each.based_on.kind != self.kind:
                    raise self.refusal(f"its base, {each.based_on.id}, would be left behind", help)
                if each.based_on and each.based_on.id == self.entry.id and each.kind != self.kind:
                    raise self.refusal(f"its variant {each.id} would be left behind", help)

    def refuse_rivals(self) -> None:
        for game in self.catalog.all_games.values():
            if self.entry.game in game.lineage:
                refuse_taken(self.catalog.home_of(game.id), game, self.kind, self.name, but_by=self.entry)

    def _target(self, file: str) -> str:
        """A file that is named after the entry takes its new name."""
        path = PurePosixPath(file)
        stem = self.name if path.stem == self.entry.slug else path.stem
        return f"{path.parent.parent}/{self.kind}/{stem}{path.suffix}"

    @cached_property
    def pictures(self) -> dict[str, str]:
        """Those beside its files that they show, each with its new place."""
        found = {}
        for document in self.entry.documents:
            game = self.catalog.all_games[document.game]
            for *_, address in named(game, document):
                file = picture_file(document.file, address)
                if (
                    file in game.pictures
                    and PurePosixPath(file).parent == PurePosixPath(document.file).parent
                ):
                    found[file] = self._target(file)
        return found

    def _images_of_others(self) -> set[str]:
        """An `image` is always beside its entry, so these pictures have to stay too."""
        others = (each for each in self.catalog.documents if each not in self.entry.documents)
        images = ((each.file, each.fields.get("image")) for each in others)
        return {picture_file(file, image) for file, image in images if isinstance(image, str)}

    def files(self) -> tuple[dict[str, str], dict[str, bytes | None]]:
        """Those that move; and the pictures that are copied, or deleted since their copy is there already."""
        moved = {document.file: self._target(document.file) for document in self.entry.documents}
        others: dict[str, bytes | None] = {}
        staying = self._images_of_others()
        for file, target in self.pictures.items():
            content, there = path_of(self.catalog.root, file).read_bytes(), path_of(self.catalog.root, target)
            if there.is_file() and there.read_bytes() == content:
                if file not in staying:
                    others[file] = None
            elif file in staying and not there.exists():
                others[target] = content
            else:
                moved[file] = target
        return moved, others

    def _spelling(self, document: Document, mention: Mention) -> str:
        """What a mention of the entry becomes."""
        is_related = not mention.kinds and mention.form == "field" and mention.trail != ("amends",)
        if mention.kinds and self.kind not in mention.kinds and not self.is_split:
            key = next(step for step in reversed(mention.trail) if isinstance(step, str))
            help = f"add {shown(self.kind)} to the `x-ref` of that field, or take the entry out of it"
            if mention.trail == ("inputs", "entry"):
                help = f"add {shown(self.kind)} to a `from` of its question"
            cause = f"{document.file} names it in {shown(key)}, which holds only {listing(mention.kinds)}"
            raise self.refusal(cause, help)
        if "/" in mention.name:
            return mention.respelt(self.id)
        entries = self.catalog.home_of(document.game).entries
        finds_other = entries.find_id(document.game, [*mention.kinds], self.name) not in (None, self.entry.id)
        if finds_other or (is_related and document.id.split("/")[1] != self.kind):
            return f"{self.kind}/{self.name}"
        return self.name

    def in_documents(self) -> Iterator[tuple[Document, Edit]]:
        yield from name_edits.for_former_kind(self.entry, self.kind, self.name)
        for document, mention in in_files(self.views):
            is_related = not {"requires", "excludes"}.isdisjoint(mention.trail[:2])
            if document.shipped:
                continue
            if mention.id == self.entry.id:
                name = self._spelling(document, mention)
            elif document in self.entry.documents and is_related and "/" not in mention.name:
                name = mention.id.partition("/")[2]
            else:
                continue
            if name != mention.name:
                yield from ((document, edit) for edit in name_edits.respelt(document, mention, name))

    def refuse_side_effects(self, after: Catalog, moved: dict[str, str]) -> None:
        before, own = self.catalog, set(moved.values())
        sources = {target: file for file, target in moved.items()}
        for each in _new_problems(before, after, moved):
            place = f"{sources.get(each.file, each.file)}:{each.line}"
            if each.file in own and each.rule in MISFITS:
                schema = self.entry.game.schemas.get(self.kind, self.entry.schema).file
                raise self.refusal(f"at {place}, {each.message}", f"change that file, or {schema}, first")
            if each.file not in own or each.severity == "error":
                raise self.refusal(f"then at {place}, {each.message}", each.advice)
        help = (
            f"make the rules behind that hold for {shown(self.kind)} too, in their `for` and their formulas"
        )
        own_id = f"catalog/{self.id}.yaml"
        for rule, file in guards.changed_verdicts(before, after, moved, self._new_id):
            if file not in (*own, own_id):
                raise self.refusal(f"that would change what the check {shown(rule)} says of {file}", help)
        for change in compare(before, after).changes:
            if self.is_split and change.id.split("/")[1] in FORMULA_KINDS:
                continue  # it is for the new kind too
            values = [
                each
                for each in change.derived
                if self.name == self.entry.slug or not quotes(each.before, self.entry)
            ]
            if change.id == self.id:
                values = [each for each in values if each.path[0] in self._lasting_stats(after)]
            for value in (*change.fields, *values):
                where = f" with {change.under} chosen" if change.under else ""
                whose = change.former_id or change.id
                raise self.refusal(f"that would change {shown(value.titles[0])} of {whose}{where}", help)

    def _new_id(self, id: str) -> str:
        return self.id if id == self.entry.id else id

    def _lasting_stats(self, after: Catalog) -> set[str]:
        """The keys of the stats that both kinds have, with any pack."""
        sides = []
        for views, id in ((self.views, self.entry.id), (views_of(after), self.id)):
            selves = ((view, view.entries[id]) for view in views if id in view.entries)
            sides.append({stat.name for view, each in selves for stat in view.stats(each.game, each.kind)})
        return sides[0] & sides[1]

    def notes(self, after: Catalog) -> Iterator[str]:
        """What comes and goes with the kind."""
        was, now = _rules_of(self.catalog, self.entry.id), _rules_of(after, self.id)
        for verb, one, other in (("gains", now, was), ("loses", was, now)):
            for noun in one:
                if names := sorted(one[noun] - other[noun]):
                    plural = "s" if names[1:] else ""
                    yield f"it {verb} the {noun}{plural} {listing(names, 'and', 20)}"


def _new_problems(before: Catalog, after: Catalog, moved: dict[str, str]) -> list[Problem]:
    return [each for each in new_under_other_names(before, after, moved) if each.rule != "former-name"]


def _rules_of(catalog: Catalog, id: str) -> dict[str, set[str]]:
    view = catalog.home_of(id.partition("/")[0])
    entry, rulebook = with_withdrawn(view)[id], view.rulebook
    questions = (each for each in view.questions.values() if each.entry.game.base is entry.game.base)
    return {
        "stat": {stat.name for stat in view.stats(entry.game, entry.kind)},
        "check": {each.rpartition("/")[2] for each in rulebook.checks(entry)},
        "question": {each.entry.slug for each in questions if entry.kind in each.kinds},
        "modifier": {each.entry.slug for each in rulebook.modifiers(entry)},
    }


def _refuse_request(entry: Entry, kind: str, name: str) -> None:
    game = entry.game
    if entry.documents[0].shipped:
        raise Refused(f"{entry.id} comes with Gearbook, so it cannot be moved")
    is_built_in = kind not in game.equipment and (kind in game.schemas or kind == "tables")
    if entry.kind not in game.equipment or is_built_in:
        message = f"an entry cannot move from {shown(entry.kind)} to {shown(kind)}"
        raise Refused(message, f"only equipment moves, between {listing(game.equipment, 'and')}")
    if not is_name(name):
        message = f"{shown(name)} is not made of lower-case letters, digits and hyphens only"
        raise Refused(
            message, f"write {game.id}/{kind}/{slug(name) or entry.slug}, and give a new title after"
        )
    file_name(name)  # which refuses one that some system cannot have


def plan_move(catalog: Catalog, entry: Entry, kind: str, name: str, processes: int = 1) -> Plan:
    _refuse_request(entry, kind, name)
    guards.require_sound_schemas(catalog, entry.game)
    views = views_of(catalog)
    entry = with_every_amendment(entry, views)
    refuse_hidden_mentions(views, entry)
    move = _Move(views, entry, kind, name, is_split=kind not in entry.game.schemas)
    schemas = split.new_schemas(catalog, entry, kind) if move.is_split else {}
    move.refuse_parting()
    move.refuse_rivals()
    if name != entry.slug:
        refuse_built_in(catalog, entry)
    moved, copies = move.files()
    guards.refuse_links_and_rivals(catalog, moved)

    # Only the entry's own files show a copy. All others go on showing the picture that stays.
    gone = moved | {file: target for file, target in move.pictures.items() if file in copies}
    edits = defaultdict[str, list[Edit]](list, {file: [] for file in moved})
    for document, edit in (*move.in_documents(), *pictures.readdressed(catalog, gone, move.pictures)):
        edits[document.file].append(edit)
    if move.is_split:
        for file, edit in split.edits(views, entry, kind):
            edits[file].append(edit)
    aliases = linked_files.find_aliases(catalog.root)
    linked_files.refuse_shared(entry.documents[0].file, aliases)
    linked_files.refuse_stranding(catalog.root, moved, aliases)
    changes = {**new_contents(catalog.root, edits, aliases), **copies, **schemas}
    after = catalog_after(catalog.root, outcome_of(changes, moved), processes=processes)
    move.refuse_side_effects(after, moved)

    notes = [*move.notes(after)]
    if schemas:
        notes.append(f"{shown(kind)} is a new kind, with the fields and the rules of {shown(entry.kind)}")
    for each in _new_problems(catalog, after, moved):
        notes.append(f"`gearbook check` will warn at {each.file}:{each.line}: {each.message}")
    return Plan(move.id, entry.name, changes, moved, notes)
