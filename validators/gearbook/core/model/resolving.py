"""From documents to entries: amendments first, then inheritance."""

from collections.abc import Iterable, Mapping

from gearbook.core.base.problems import Problem, Trail
from gearbook.core.base.words import shown
from gearbook.core.files.documents import Document
from gearbook.core.model.entries import Entries, Entry, Game


class Resolver:
    """Resolves these games. `unread` has the ids of the files that were too broken to be documents."""

    def __init__(
        self, games: Mapping[str, Game], documents: Iterable[Document], unread: Iterable[str]
    ) -> None:
        self.entries = Entries(games)
        self.problems: list[Problem] = []
        self._layers: dict[str, list[Document]] = {}
        self._resolved: dict[str, Entry | None] = {}
        amendments = []
        for document in documents:
            if document.game not in games:
                continue
            if "amends" in document.fields or "amends" in document.faulty:
                amendments.append(document)
            else:
                self._layers[document.id] = [document]
        self.entries.known.update(self._layers, (id for id in unread if id.partition("/")[0] in games))
        for [document] in self._layers.values():
            self._note_former_names(document, document.id)
            self._check_shadowing(document)
        for document in sorted(amendments, key=lambda document: len(games[document.game].lineage)):
            if "amends" in document.fields:
                self._amend(document)
        for id in sorted(self._layers):
            if entry := self._resolve(id):
                self.entries.current[id] = entry

    def _report(self, document: Document, rule: str, trail: Trail, message: str, help: str) -> None:
        self.problems.append(document.problem(rule, trail, message, help))

    def _note_former_names(self, document: Document, id: str) -> None:
        for index, name in enumerate(document.fields.get("formerly", ())):
            former = f"{id.rpartition('/')[0]}/{name}"
            owner = former if former in self.entries.known else self.entries.former.get(former)
            if "/" in name or (not name.replace("-", "").isalnum() and name.isascii()):
                message = f"{shown(name)} is not a file's name"
                self._report(
                    document, "former-name-taken", ("formerly", index), message, "give the NAME alone"
                )
            elif owner and (owner != id or former == id):
                message = f"{shown(name)} cannot be a former name, because it finds {owner}"
                self._report(
                    document, "former-name-taken", ("formerly", index), message, "take it off this list"
                )
            else:
                self.entries.former[former] = id

    def _check_shadowing(self, document: Document) -> None:
        game, kind, name = document.id.split("/")
        base = self.entries.games[game].extends
        hidden = base and self.entries.find_id(base.id, [kind], name)
        if hidden and ("based_on" not in document.fields or kind == "tables"):
            message = f"this is a new entry with the same name as {hidden}, which stays as it is"
            self._report(
                document, "shadowed-entry", (), message, f"to change that one, add `amends: {hidden}`"
            )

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
        schemas = [self.entries.games[owner].schemas.get(kind) for owner in (game, id.partition("/")[0])]
        if schemas[0] is not schemas[1] and id.split("/")[1] == kind:
            message = f"this pack's {kind} are a kind of its own, and {id} is a rule"
            return self._report(document, "bad-amendment", ("amends",), message, "rename this pack's kind")
        if id.split("/")[1] != kind or (kind == "tables" and not id.endswith(f"/{own_name}")):
            help = f"move this file to catalog/{game}/{id.partition('/')[2]}.yaml"
            return self._report(
                document, "bad-amendment", ("amends",), f"{id} is of another kind than this file", help
            )
        for other in self._layers.get(id, ()):
            for key in (
                sorted(other.fields.keys() & document.fields.keys() - {"amends"})
                if other.game not in beneath
                else ()
            ):
                message = f"{shown(key)} of {id} is also set by {other.file}"
                help = "set it in one place" + ", or let one pack extend the other" * (other.game != game)
                self._report(document, "conflicting-amendments", (key,), message, help)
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
            and games[found.partition("/")[0]].schemas.get(kind) is games[document.game].schemas.get(kind)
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

    def _merge(self, id: str, layers: list[Document], base: Entry | None) -> Entry:
        if base and not any("name" in d.fields or "name" in d.faulty for d in layers):
            message = f"this variant has no `name`, so it is called {shown(base.name)} too"
            self._report(layers[0], "unnamed-variant", (), message, "give it a name of its own")
        return merged(self.entries.games[id.partition("/")[0]], id, layers, base)


def merged(game: Game, id: str, layers: list[Document], base: Entry | None) -> Entry:
    """An entry from its own file and its amendments, over the entry that it is based on."""
    _, kind, name = id.split("/")
    set_by = {key: d for key, d in base.set_by.items() if key != "formerly"} if base else {}
    if base and base.also_called is not None:
        del set_by["also_called"]
    faulty = set(base.faulty if base else ())
    for document in layers:
        set_by |= dict.fromkeys(document.fields, document)
        faulty = (faulty - document.fields.keys()) | document.faulty
    set_by = {key: document for key, document in set_by.items() if key != "amends" and key not in faulty}
    fields = {key: document.fields[key] for key, document in set_by.items()}
    if "formerly" in fields:  # an old address must keep working, whatever a pack adds
        fields["formerly"] = [name for document in layers for name in document.fields.get("formerly", ())]
    schema = game.schemas[f"tables/{name}" if kind == "tables" else kind]
    return Entry(id, fields, game, schema, tuple(layers), set_by, frozenset(faulty), base)
