"""The catalog as it was at a git revision. Only objects are read, never the working tree or the index."""

import io
import os
import posixpath
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import gearbook
from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, visible
from gearbook.core.catalog import Catalog
from gearbook.core.reading import pictures, text_files
from gearbook.tools.migrate.plan import plan

LINK = b"120000"


def _git(root: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise Refused("comparing revisions needs git, which is not installed") from None


def _output(root: Path, *arguments: str, given: bytes = b"") -> bytes:
    done = _git(root, *arguments, given=given)
    if done.returncode:
        reason = visible(done.stderr.decode(errors="replace").strip().partition("\n")[0])
        raise Refused(f"{root} is not in a git repository that can be read; git says: {reason}")
    return done.stdout


def _object_of(root: Path, name: str) -> str:
    """The id of the git object that a name stands for, or an empty text."""
    return _git(root, "rev-parse", "--verify", "--quiet", name).stdout.decode().strip()


def commit_of(root: Path, revision: str) -> str:
    """The commit that a branch, a tag or the like stands for."""
    shallow = _output(root, "rev-parse", "--is-shallow-repository").strip() == b"true"
    # Git would take a leading `-` for an option, and a leading `^` for "all but".
    is_safe = revision.isprintable() and not revision.startswith(("-", "^"))
    named = _object_of(root, revision) if is_safe else ""
    # In two steps, because `:/words` would take `^{commit}` as more words.
    if named and (commit := _object_of(root, f"{named}^{{commit}}")):
        return commit
    if shallow:
        raise Refused(
            f"this is a shallow clone, and {shown(revision)} is not in the history that it has; "
            "run `git fetch --unshallow`, or in a workflow raise the checkout's `fetch-depth`"
        )
    raise Refused(f"git knows no revision {shown(revision)}; give a branch, a tag or a commit, such as HEAD")


def _write_files(root: Path, commit: str, paths: set[str], folder: Path) -> dict[str, str]:
    """Write the files that a commit has in these paths, and give its links, each with its target."""
    listed = _output(root, "ls-tree", "-r", "-l", "-z", commit, "--", *(f"./{path}" for path in paths))
    blobs, links = [], {}
    for line in listed.split(b"\0")[:-1]:
        about, _, name = line.partition(b"\t")
        (mode, kind, blob, size), file = about.split(), os.fsdecode(name)
        path = folder / file
        # Git lets a tree be crafted with `..` or a drive in it.
        if kind == b"blob" and ".." not in path.parts and path.is_relative_to(folder):
            path.parent.mkdir(parents=True, exist_ok=True)
            most = pictures.MAX_BYTES if PICTURE_FILE.fullmatch(path.name) else text_files.MAX_BYTES
            if size.isdigit() and int(size) > most:
                path.write_bytes(bytes(most + 1))  # all that a reader needs in order to refuse it
            else:
                blobs.append((mode, blob, file))
    stream = io.BytesIO(_output(root, "cat-file", "--batch", given=b"".join(b[1] + b"\n" for b in blobs)))
    for mode, _, file in blobs:
        if not (size := stream.readline().split()[-1]).isdigit():
            raise Refused(f"this clone lacks {visible(file)} as it was then; fetch the revision first")
        content = stream.read(int(size) + 1)[:-1]
        if mode == LINK:
            links[file] = os.fsdecode(content)
        else:
            (folder / file).write_bytes(content)
    return links


def _unpack(root: Path, commit: str, folder: Path) -> None:
    """The catalog, the schemas, and whatever they link to within the project."""
    links, done, wanted = {}, set[str](), {"catalog", "schemas"}
    while paths := wanted - done:
        done |= paths
        for file, target in _write_files(root, commit, paths, folder).items():
            place = posixpath.normpath(posixpath.join(posixpath.dirname(file), target))
            if not place.startswith(("/", "..")) and place.isprintable():
                links[file] = target
                wanted.add(place)
    for file, target in links.items():  # last, so that nothing is written through one
        with suppress(OSError, ValueError):
            (folder / file).symlink_to(target)


def catalog_at(root: Path, commit: str, prepare: Callable[[Path], None]) -> Catalog | None:
    """The project's catalog in a commit, if it had one. Its files are gone again when this returns.

    It is migrated, so that a migration since then is no change. Before that, `prepare` may change its files.
    """
    with TemporaryDirectory(prefix="gearbook-") as folder:
        _unpack(root, commit, Path(folder))
        if not Path(folder, "catalog").is_dir():
            return None
        prepare(Path(folder).resolve())
        catalog = gearbook.load(folder)
        try:
            return plan(catalog).catalog
        except Refused:  # nobody can mend an old revision, and it is compared with its mistakes
            return catalog


def has_lost_games(catalog: Catalog) -> bool:
    """Whether a mistake keeps a whole game, pack or kind from being read."""
    places = (error.file.split("/") for error in catalog.errors)
    return any(top == "schemas" or (rest[1:] and rest[0] not in catalog.all_games) for top, *rest in places)
