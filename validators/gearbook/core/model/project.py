"""Games and packs: each one's `game.yaml`, and the files in its folders."""

import re
from collections.abc import Collection, Iterator

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Unreadable
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import listing, nearest, shown, slug, suggestion
from gearbook.core.model.families import related
from gearbook.core.model.games import BOOK_KINDS, CHANGES, FORMULA_KINDS, Game
from gearbook.core.model.kinds import Kinds
from gearbook.core.reading import entry_files, pictures, text_files
from gearbook.core.reading.documents import Document
from gearbook.core.reading.entry_files import Found
from gearbook.core.reading.folders import Folders, Item

FORMAT = 1
GAME_FILE = re.compile(r"(?i)game\.ya?ml")
LIKE_CHANGES = re.compile(r"(?i)change(s|log)(\.md|\.txt)*")


class Project:
    """The games of a project, and the shipped ones that its packs extend. None stands for a broken one.

    `folders` and `kinds` share one list of problems.
    With `only`, it has just those games or packs, and the ones that could bear on them.
    """

    def __init__(self, folders: Folders, kinds: Kinds, only: Collection[str] = ()) -> None:
        self.root, self.kinds = folders.root, kinds
        self.problems = problems = kinds.problems
        self.games: dict[str, Game | None] = {}
        self._own, self._shipped = folders, Folders(SHIPPED, problems)
        self._folders: dict[str, Item] = {}
        self._contents: dict[str, list[Item]] = {}
        self._changes: dict[str, str] = {}
        for item in self._own.top("catalog"):
            if not item.is_folder:
                help = "move it to catalog/GAME/KIND/"
                self._own.stray(item, "this file is in no game's folder, so it is not read", help)
            elif self._folders.setdefault(id := self._own.name_of(item, item.name), item) is not item:
                self._own.stray(item, f"another folder is the game {shown(id)} too", "make the two one")
        self._known = {*self._folders, *(item.name for item in self._shipped.top("catalog"))}
        for id in self._folders:
            self._open(id)
        in_use = {
            item.name
            for id, items in self._contents.items()
            for item in items
            if id in self._folders or item.name not in FORMULA_KINDS
        }
        schemas = self._own.top("schemas")
        opened = {id: game for id, game in self.games.items() if game}
        if only and opened.keys() >= {*only} and len(opened) == len(self.games):
            wanted = related(Folders(self.root), opened, only)
            schemas = [item for item in schemas if item.name in wanted or item.name not in opened]
            self.games = {id: opened[id] for id in opened if id in wanted}
        self.kinds.read(self._own, schemas, trusted=False)
        shipped = [
            item for item in self._shipped.top("schemas") if item.name in self.games.keys() - self._folders
        ]
        self.kinds.read(self._shipped, shipped, trusted=True)
        self.kinds.give_to(filter(None, self.games.values()), in_use)

    def _open(self, id: str) -> None:
        """A game and all that it extends. This is a loop, since a chain may be of any length."""
        chain: dict[str, Document | None] = {}
        below: str | None = id
        while below and below not in self.games:
            document = chain[below] = self._read(below)
            below = self._base(document, chain) if document and "extends" in document.fields else None
        base = self.games.get(below or "")
        for each, document in reversed(chain.items()):
            whole = document and (base or "extends" not in document.fields)
            changes = self._changes.get(each)
            base = Game(each, document, base, {}, changes=changes) if document and whole else None
            self.games[each] = base
            _ = base and (
                base.lineage,
                base.optional,
                base.is_house,
                base.notation,
            )  # from the bottom up, they never recurse far
            if base and base.is_house and base.fields.get("house") is False:
                self._refuse_edition(base)

    def _refuse_edition(self, pack: Game) -> None:
        own = next(game for game in pack.lineage if not game.is_house)
        message = f"the authors' own pack cannot rest on {shown(pack.lineage[1].id)}, which is house rules"
        help = f"write `extends: {own.id}`, or delete this line"
        self.problems.append(pack.document.problem("not-allowed", ("house",), message, help, True))

    def _read(self, id: str) -> Document | None:
        shipped = id not in self._folders
        folders = self._shipped if shipped else self._own
        folder = self._folders.get(id) or Item(str(SHIPPED / "catalog" / id), f"catalog/{id}", True)
        items = folders.within(folder)
        if not (item := next((item for item in items if GAME_FILE.fullmatch(item.name)), None)):
            help = "add one, with `format: 1`, `name` and `license`"
            if like := nearest(id, self._folders.keys() - {id}):
                help += f", or move this to catalog/{like}/"
            if near := next((item for item in items if item.name.lower().startswith("game.")), None):
                help = "rename this file to game.yaml"
            folders.stray(near or folder, f"{folder.file}/ has no game.yaml, so nothing in it is read", help)
            return None
        changes = next((other for other in items if other.name == CHANGES and not other.is_folder), None)
        if changes:
            self._read_changes(id, changes)
        self._contents[id] = [other for other in items if other not in (item, changes)]
        document, problems = entry_files.load(item, f"{id}/game", self.kinds.of_game_file, shipped)
        if document and (format := document.fields.get("format", 0)) > FORMAT:
            message = f"this is catalog format {format}, and this Gearbook reads up to format {FORMAT}"
            self.problems.append(document.problem("newer-format", ("format",), message, "upgrade Gearbook"))
            return None
        self.problems += problems
        if document and "extends" not in {*document.fields, *document.faulty}:
            for key in {"optional", "fills_gaps", "house"} & document.fields.keys():
                message, help = f"only a pack can have {shown(key)}", "add `extends`, or delete this line"
                self.problems.append(document.problem("not-allowed", (key,), message, help, True))
        return document if document and "extends" not in document.faulty else None

    def _read_changes(self, id: str, item: Item) -> None:
        try:
            text = text_files.load(item.path, item.file).text
        except Unreadable as unreadable:
            self.problems += unreadable.problems
            return
        if text.strip():
            self._changes[id] = text

    def _base(self, document: Document, waiting: Collection[str]) -> str | None:
        name: str = document.fields["extends"]
        if name in waiting:
            rule, help = "circular-reference", "let one of them extend a game"
            message = f"these packs extend each other in a circle: {' → '.join((*waiting, name))}"
        elif name not in self._known:
            rule, help = "unknown-reference", suggestion(name, sorted(self._known - {document.game}))
            message = f"there is no game {shown(name)} to extend"
            if "/" in name or "\\" in name:
                help = "for a game in another folder, start with `gearbook init DIR --extends FOLDER`"
        else:
            return name
        self.problems.append(document.problem(rule, ("extends",), message, help))
        return None

    def files(self, game: Game) -> Iterator[Found]:
        folders = self._shipped if game.document.shipped else self._own
        kinds = self.kinds.names(game)
        unknown = [
            item for item in self._contents[game.id] if item.is_folder and not nearest(item.name, kinds)
        ]
        if set(kinds) == {*BOOK_KINDS, *FORMULA_KINDS} and (
            first := next((f for item in unknown for f in folders.below(item)), None)
        ):
            kind = first.file.split("/")[2]
            help = f"add schemas/{game.id}/{kind}.schema.json; or, for a pack, `extends` in game.yaml"
            folders.stray(
                first, f"{game.id} has no schemas and extends no game, so its entries are not read", help
            )
            return
        found: list[Item] = []
        for folder in self._contents[game.id]:
            if not folder.is_folder and PICTURE_FILE.fullmatch(folder.name):
                found.append(folder)
            elif not folder.is_folder:
                help = f"move it to a folder of catalog/{game.id}/: {listing(kinds)}"
                help = "keep one game.yaml" if GAME_FILE.fullmatch(folder.name) else help
                help = f"rename it to {CHANGES}" if LIKE_CHANGES.fullmatch(folder.name) else help
                folders.stray(folder, f"{shown(folder.name)} is in no kind's folder, so it is not read", help)
            elif folder.name in kinds:
                yield from self._of_kind(game, folder, folders, found)
            elif folder.name in game.former_kinds:
                yield from self._of_former_kind(game, folder, folders, found)
            else:
                meant, message = nearest(folder.name, kinds), f"{game.id} has no kind {shown(folder.name)}"
                help = f"did you mean {shown(meant)}?" if meant else f"its kinds are {listing(kinds, 'and')}."
                help += f" For a new kind, add schemas/{game.id}/{slug(folder.name)}.schema.json"
                folders.stray(folder, f"{message}, so this folder is not read", help)
                if not meant:
                    continue
                for item in folders.within(folder):
                    yield Found(f"{game.id}/{meant}/{item.name.partition('.')[0]}")
        game.pictures.update({item.file: pictures.read(item) for item in found})

    def _of_former_kind(
        self, game: Game, folder: Item, folders: Folders, found: list[Item]
    ) -> Iterator[Found]:
        kind = game.former_kinds[folder.name]
        help = f"move what is in {folder.file}/ to catalog/{game.id}/{kind}/"
        if first := next(folders.below(folder), None):
            message = f"{shown(folder.name)} is a former name of the kind {shown(kind)}"
            folders.report("former-name", first.file, message, help)
        present = (each for each in self._contents[game.id] if each.is_folder and each.name == kind)
        taken = {name for each in present for name in Folders(folders.root).entries(each, [])}
        for name, file in folders.entries(folder, found).items():
            if file and name in taken:
                message = f"catalog/{game.id}/{kind}/ has {shown(name)} too, and both would be the same entry"
                folders.report("duplicate-entry", file.file, message, "delete one, or rename it")
            else:
                yield Found(f"{game.id}/{kind}/{name}", file, game.schemas[kind], game.document.shipped)

    def _of_kind(self, game: Game, folder: Item, folders: Folders, found: list[Item]) -> Iterator[Found]:
        for name, file in folders.entries(folder, found).items():
            kind = f"tables/{name}" if folder.name == "tables" else folder.name
            if file and kind not in game.schemas and kind not in game.broken_kinds:
                meant = nearest(name, [each[7:] for each in game.schemas if each.startswith("tables/")])
                help = f"add schemas/{game.id}/{kind}.schema.json"
                help = f"did you mean {shown(meant)}? If not, {help}" if meant else help
                if game.extends:
                    help = f"a file that amends a table has that table's name. For a new table, {help}"
                folders.stray(file, f"the table {shown(name)} has no schema, so it is not read", help)
                yield Found(f"{game.id}/tables/{meant or name}")
            yield Found(
                f"{game.id}/{folder.name}/{name}", file, game.schemas.get(kind), game.document.shipped
            )
