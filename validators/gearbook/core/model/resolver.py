"""From documents to entries: amendments first, then inheritance."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Problem, Trail
from gearbook.core.base.words import shown
from gearbook.core.model import amendments
from gearbook.core.model.edits import EntryBuilder, Missed
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import EDITS

Modify = Callable[[Entry, Document], Entry]
"""Gives an entry with the modifiers that a file lists."""


class Resolver:
    """Resolves these games. `unread` has the ids of the files that were too broken to be documents."""

    def __init__(
        self, games: Mapping[str, Game], documents: Iterable[Document], unread: Iterable[str]
    ) -> None:
        self.entries = Entries(games)
        self.problems: list[Problem] = []
        self._layers: dict[str, list[Document]] = {}
        self._resolved: dict[str, Entry | None] = {}
        self.withdrawals: dict[str, Document] = {}
        self._has_modifiers = self._is_modified = False
        amending = []
        for document in documents:
            if document.game not in games:
                continue
            if "amends" in document.fields or "amends" in document.faulty:
                amending.append(document)
            else:
                self._layers[document.id] = [document]
        self.entries.known.update(self._layers, (id for id in unread if id.partition("/")[0] in games))
        for document in (*amending, *(own for [own] in self._layers.values())):
            self._check_place(document)
        for [document] in self._layers.values():
            self._note_former_names(document, document.id)
            self._check_shadowing(document)
        self._note_former_kinds()
        for document in sorted(amending, key=lambda document: len(games[document.game].lineage)):
            if "amends" in document.fields:
                self._amend(document)
        for id in sorted(self._layers):
            if entry := self._resolve(id):
                self.entries.current[id] = entry

    def _report(self, document: Document, rule: str, trail: Trail, message: str, help: str) -> None:
        self.problems.append(document.problem(rule, trail, message, help))

    def _edits(self, document: Document) -> frozenset[str]:
        if EDITS.isdisjoint(document.fields):
            return frozenset()
        return self.entries.schema(self.entries.games[document.game], document.id).edits(document.fields)

    def _check_place(self, document: Document) -> None:
        has = document.fields.keys() | document.faulty
        for key in self._edits(document):
            self._has_modifiers |= key == "with"
            if "amends" not in has and (key == "withdrawn" or "based_on" not in has):
                needs = "`amends`" if key == "withdrawn" else "`based_on` or `amends`"
                message = f"{shown(key)} changes another entry, but this file has no {needs}"
                help = "add that, or give the fields themselves"
                if hidden := "based_on" not in has and self._hidden_by(document):
                    help = f"add `amends: {hidden}`"
                elif key == "withdrawn":
                    help = "add that; to be rid of an entry of your own, delete its file"
                self.problems.append(document.problem("misplaced-edit", (key,), message, help, on_key=True))

    def _note_former_names(self, document: Document, id: str) -> None:
        for index, name in enumerate(document.fields.get("formerly", ())):
            former = f"{id.partition('/')[0] if '/' in name else id.rpartition('/')[0]}/{name}"
            owner = former if former in self.entries.known else self.entries.former.get(former)
            if not name.replace("-", "").replace("/", "", 1).isalnum() and name.isascii():
                message = f"{shown(name)} is not a file's name"
                help = "give the NAME alone, or KIND/NAME if it was of another kind"
                self._report(document, "former-name-taken", ("formerly", index), message, help)
            elif owner and (owner != id or former == id):
                message = f"{shown(name)} cannot be a former name, because it finds {owner}"
                self._report(
                    document, "former-name-taken", ("formerly", index), message, "take it off this list"
                )
            else:
                self.entries.former[former] = id

    def _note_former_kinds(self) -> None:
        """Each id, present or former, is also known under the names that its kind had."""
        entries = self.entries
        for game in entries.games.values():
            renamed = (
                (old, kind) for kind in game.equipment for old in game.schemas[kind].shape.former_names
            )
            for old, kind in renamed:
                folder = f"{game.id}/{kind}/"
                for id in [each for each in (*self._layers, *entries.former) if each.startswith(folder)]:
                    former = f"{game.id}/{old}/{id.removeprefix(folder)}"
                    if former not in entries.known:  # another kind may have that name now
                        entries.former.setdefault(former, entries.former.get(id, id))

    def _hidden_by(self, document: Document) -> str | None:
        game, kind, name = document.id.split("/")
        own, key = self.entries.games[game], f"tables/{name}" if kind == "tables" else kind
        base = own.extends if own.extends and own.shares(key, own.extends) else None
        return self.entries.find_id(base.id, [kind], name) if base else None

    def _check_shadowing(self, document: Document) -> None:
        hidden = self._hidden_by(document)
        is_variant = "based_on" in document.fields or self._edits(document)
        if hidden and (not is_variant or document.id.split("/")[1] == "tables"):
            message = f"this is a new entry with the same name as {hidden}, which stays as it is"
            self._report(
                document, "shadowed-entry", (), message, f"to change that one, add `amends: {hidden}`"
            )

    def _was_among(self, id: str, kind: str) -> bool:
        """Whether an entry has moved out of a kind."""
        folder = f"{id.partition('/')[0]}/{kind}/"
        return any(new == id and old.startswith(folder) for old, new in self.entries.former.items())

    def _amend(self, document: Document) -> None:
        game, kind, own_name = document.id.split("/")
        base, name = self.entries.games[game].extends, document.fields["amends"]
        if not base:
            help = "edit the entry itself, or make a variant with `based_on`"
            return self._report(
                document, "bad-amendment", ("amends",), "only a pack can amend an entry", help
            )
        id = self.entries.find_id(base.id, [], name if "/" in name else f"{kind}/{name}")
        if not id:
            help = self.entries.suggest(base.id, [kind], name)
            return self._report(
                document,
                "unknown-reference",
                ("amends",),
                f"there is no {shown(name, 120)} to amend",
                help,
            )
        beneath = {each.id for each in base.lineage}
        if id.partition("/")[0] not in beneath:
            message = f"{id} is not in a game or pack that {game} extends"
            return self._report(
                document, "bad-amendment", ("amends",), message, "change `extends` in game.yaml"
            )
        owner = self.entries.games[id.partition("/")[0]]
        if not owner.shares(kind, self.entries.games[game]) and id.split("/")[1] == kind:
            message = f"this pack's {kind} are a kind of its own, and {id} is not one of them"
            return self._report(document, "bad-amendment", ("amends",), message, "rename this pack's kind")
        help = f"move this file to catalog/{game}/{id.partition('/')[2]}.yaml"
        if id.split("/")[1] != kind and self._was_among(id, kind):
            self._report(document, "former-name", (), f"{id} is no longer among the {kind}", help)
        elif id.split("/")[1] != kind or (kind == "tables" and not id.endswith(f"/{own_name}")):
            return self._report(
                document, "bad-amendment", ("amends",), f"{id} is of another kind than this file", help
            )
        for other in self._layers.get(id, ()):
            if other.game not in beneath:
                self.problems += amendments.conflicts(self.entries, id, document, other)
            elif other.id == id and self.entries.games[game].fields.get("fills_gaps") and not other.shipped:
                self.problems += amendments.hidden_values(self.entries, id, document, other)
        if "withdrawn" in self._edits(document) and document.fields["withdrawn"]:
            self.withdrawals[id] = document
        elif "withdrawn" in self._edits(document):
            self.withdrawals.pop(id, None)
        if id in self._layers:
            self._layers[id].append(document)
            self._note_former_names(document, id)

    def _resolve(self, id: str) -> Entry | None:
        """An entry and the chain of bases under it. This is a loop, since a chain may be of any length."""
        chain: dict[str, Document | None] = {}
        below: str | None = id
        while below and below not in self._resolved:
            if below in chain:
                self._circle([*chain][[*chain].index(below) :], chain[below])
                break
            layers = self._layers.get(below, [])
            setter = chain[below] = next((d for d in reversed(layers) if "based_on" in d.fields), None)
            below = self._base_of(below, setter) if setter else None
        base = self._resolved.get(below or "")
        for each, setter in reversed(chain.items()):
            layers = self._layers.get(each, [])
            whole = layers and (base or not setter) and not any("based_on" in d.faulty for d in layers)
            base = self._resolved[each] = self._merge(each, layers, base) if whole else None
        return self._resolved[id]

    def _base_of(self, id: str, document: Document) -> str | None:
        kind, name = id.split("/")[1], document.fields["based_on"]
        found = self.entries.find_id(document.game, [kind], name, skip=id) or self.entries.find_id(
            document.game, [kind], name
        )
        games = self.entries.games
        lineage = [game.id for game in games[document.game].lineage]
        if (
            found
            and found.partition("/")[0] in lineage
            and games[found.partition("/")[0]].shares(kind, games[document.game])
            and (kind != "tables" or found.endswith(id[id.rindex("/") :]))
        ):
            return found
        message = f"there is no {shown(name)} among this game's {kind} to be based on"
        self._report(
            document,
            "unknown-reference",
            ("based_on",),
            message,
            self.entries.suggest(document.game, [kind], name),
        )
        return None

    def _circle(self, ids: list[str], document: Document | None) -> None:
        assert document
        names = " → ".join(id.rpartition("/")[2] for id in [*ids[:10], ids[0]])
        message = f"this is based on itself: {names}"
        self._report(
            document, "circular-reference", ("based_on",), message, "let one of them stand on its own"
        )

    def _merge(
        self, id: str, layers: list[Document], base: Entry | None, modify: Modify | None = None
    ) -> Entry:
        entry = merged(self.entries, id, layers, base, modify, self._missed)
        is_whole = modify or not any("with" in self._edits(document) for document in layers)
        if (
            base
            and is_whole
            and "name" not in entry.faulty
            and entry.set_by.get("name") is base.set_by.get("name")
        ):
            message = f"this variant has no `name`, so it is called {shown(base.name)} too"
            self._report(layers[0], "unnamed-variant", (), message, "give it a name of its own")
        return entry

    def _missed(self, rule: str, origin: Origin, message: str, help: str) -> None:
        """A game's own removal is judged without its packs, and one after a modifier with that applied."""
        games, document = self.entries.games, origin.document
        is_judged = games[document.game].extends or not any(game.extends for game in games.values())
        if is_judged and (self._is_modified or not self._has_modifiers):
            self._report(document, rule, origin.trail, message, help)

    def modify(self, modify: Modify) -> set[str]:
        """Resolve again whatever rests on a `with`, now that formulas can run. Gives the changed ids."""
        done: dict[str, Entry] = {}
        self._is_modified = True
        if not self._has_modifiers:
            return set()
        for id, old in self._resolved.items():
            layers = self._layers.get(id, [])
            if old and (((base := old.based_on) and base.id in done) or any(map(self._edits, layers))):
                done[id] = self._merge(id, layers, base and done.get(base.id, base), modify)
        changed = {id for id, entry in done.items() if entry.fields != self.entries.current[id].fields}
        self.entries.replace(done.values())
        return changed


def _has_credit_of_another(builder: EntryBuilder) -> bool:
    """Whether it has a picture of its own, and inherits the `image_credit` of the one that this hides."""
    name, giver = builder.fields.get("image"), builder.set_by.get("image_credit")
    if not (giver and isinstance(name, str) and PICTURE_FILE.fullmatch(name)):
        return False
    return giver is not builder.set_by["image"] and "image" in giver.fields


def merged(
    entries: Entries,
    id: str,
    layers: list[Document],
    base: Entry | None,
    modify: Modify | None = None,
    missed: Missed = lambda *_: None,
) -> Entry:
    """An entry from its own file and its amendments, over the entry that it is based on."""
    game = entries.games[id.partition("/")[0]]
    schema, first = entries.schema(game, id), layers[0]
    if not (base or layers[1:] or first.faulty or "amends" in first.fields or schema.edits(first.fields)):
        return Entry(id, dict(first.fields), game, schema, (first,), dict.fromkeys(first.fields, first))
    start = replace(base, id=id, game=game) if base else Entry(id, {}, game, schema, (), {})
    builder = EntryBuilder(
        entries, replace(start, schema=schema, documents=tuple(layers), based_on=base), missed
    )
    builder.drop("formerly")
    if base and base.also_called is not None:
        builder.drop("also_called")
    for document in layers:
        edits = schema.edits(document.fields)
        if "with" in edits and modify and (base or document is not first):
            builder = EntryBuilder(entries, modify(builder.entry(), document), missed)
        builder.lay(document, edits)
    if _has_credit_of_another(builder):
        builder.drop("image_credit")
    if "formerly" in builder.fields:  # an old address must keep working, whatever a pack adds
        builder.fields["formerly"] = [name for each in layers for name in each.fields.get("formerly", ())]
    return builder.entry()
