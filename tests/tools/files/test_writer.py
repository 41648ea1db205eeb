import errno
import os
import signal
import sys
from pathlib import Path

import pytest

from gearbook.core.base.problems import Refused
from gearbook.tools.files import writer
from repository import snapshot

CHANGES = {"a.yaml": b"new a", "deep/er/b.yaml": b"new b", "c.yaml": None, "d.yaml": b"new d"}
AFTER = {"a.yaml": b"new a", "deep": False, "deep/er": False, "deep/er/b.yaml": b"new b", "d.yaml": b"new d"}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "root"
    root.mkdir()
    for name in "acd":
        (root / f"{name}.yaml").write_bytes(name.encode())
    return root


def write(root, *arguments):
    writer.Writer(root, ["."]).write(*arguments)


def strike(monkeypatch, owner, name, number, blow):
    """Call `blow` before the `number`th call of a function. The list that is returned says if it came."""
    real, calls, came = getattr(owner, name), [], []

    def struck(*args):
        calls.append(args)
        if len(calls) == number:
            came.append(True)
            blow(*args)
        return real(*args)

    monkeypatch.setattr(owner, name, struck)
    return came


def test_files_are_written_made_and_deleted_with_nothing_left_over(root):
    write(root, CHANGES)
    assert snapshot(root) == AFTER


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_full_disk_changes_nothing(root, monkeypatch, number):
    def fill(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(root)
    strike(monkeypatch, writer, "_write", number, fill)
    with pytest.raises(Refused, match=r"yaml cannot be written \(No space left on device\), so nothing was"):
        write(root, CHANGES)
    assert snapshot(root) == before


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_file_that_another_program_holds_open_undoes_the_rest(root, monkeypatch, number):
    def hold(*paths):
        raise PermissionError(errno.EACCES, "Access is denied")

    before = snapshot(root)
    strike(monkeypatch, os, "replace", number, hold)
    with pytest.raises(Refused, match="Access is denied"):
        write(root, CHANGES)
    assert snapshot(root) == before


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_an_interruption_at_any_step_changes_nothing(root, monkeypatch, name, number):
    before, handler = snapshot(root), signal.getsignal(getattr(signal, name))
    strike(monkeypatch, os, "replace", number, lambda *_: signal.raise_signal(getattr(signal, name)))
    with pytest.raises(KeyboardInterrupt):
        write(root, CHANGES)
    assert snapshot(root) == before
    assert signal.getsignal(getattr(signal, name)) == handler


def test_an_interruption_while_tidying_up_is_too_late_to_matter(root, monkeypatch):
    came = strike(monkeypatch, os, "remove", 1, lambda *_: signal.raise_signal(signal.SIGINT))
    write(root, CHANGES)
    assert (came, snapshot(root)) == ([True], AFTER)


def test_a_kill_at_any_step_leaves_every_entry_whole_and_in_its_place(root, monkeypatch):
    real, moments = os.replace, []

    def watched(*paths):
        real(*paths)
        moments.append(snapshot(root))

    monkeypatch.setattr(os, "replace", watched)
    write(root, {"c.yaml": None, "a.yaml": b"new a", "moved.yaml": b"c"})
    assert len(moments) == 3
    for moment in moments:
        assert moment["a.yaml"] in (b"a", b"new a")
        assert b"c" in (moment.get("c.yaml"), moment.get("moved.yaml"))


def test_a_failure_to_undo_says_where_the_original_is(root, monkeypatch):
    real, calls = os.replace, []

    def dying(*paths):
        calls.append(paths)
        if len(calls) > 1:
            raise OSError(errno.EIO, "Input/output error")
        real(*paths)

    monkeypatch.setattr(os, "replace", dying)
    with pytest.raises(Refused, match=r"a\.yaml could not be put back; the original is ") as refused:
        write(root, CHANGES)
    assert Path(str(refused.value).rpartition(" is ")[2]).read_bytes() == b"a"


@pytest.mark.parametrize("name", ["c.yaml", "d.yaml"])
def test_a_read_only_file_stops_all_of_it(root, name):
    before = snapshot(root)
    (root / name).chmod(0o444)
    with pytest.raises(Refused, match=f"{name} is read-only, so nothing was changed"):
        write(root, CHANGES)
    assert snapshot(root) == before


@pytest.mark.parametrize(
    ("file", "reason"),
    [("../out.yaml", "leads outside"), (".", "is a folder"), ("a.yaml/x.yaml", "cannot be written")],
)
def test_a_path_that_cannot_be_a_file_of_the_project_is_refused(root, file, reason):
    before = snapshot(root.parent)
    with pytest.raises(Refused, match=reason):
        write(root, {"d.yaml": b"new d", file: b"x"})
    assert snapshot(root.parent) == before


@posix
def test_modes_and_links_stay(root):
    (root / "a.yaml").chmod(0o640)
    (root / "link.yaml").symlink_to("a.yaml")
    write(root, {"link.yaml": b"new"})
    assert (root / "link.yaml").is_symlink()
    assert ((root / "a.yaml").read_bytes(), (root / "a.yaml").stat().st_mode & 0o777) == (b"new", 0o640)


@posix
def test_a_link_out_of_the_project_is_not_written_through(root):
    (root / "out").symlink_to(root.parent)
    with pytest.raises(Refused, match="leads outside the project"):
        write(root, {"out/x.yaml": b"x"})


def test_a_name_with_its_accents_apart_is_the_same_file(root):
    (root / "e\u0301pe\u0301e.yaml").write_bytes(b"old")
    write(root, {"épée.yaml": b"new"})
    assert [path.read_bytes() for path in root.glob("*p*")] == [b"new"]


@posix
def test_a_hard_link_stays_and_is_put_back_with_a_move_that_fails(root, monkeypatch):
    def hold(*paths):
        raise PermissionError(errno.EACCES, "Access is denied")

    (root / "twin.yaml").hardlink_to(root / "a.yaml")
    before, edits = snapshot(root), {"a.yaml": b"new a", "c.yaml": b"new c"}
    moved = {"a.yaml": "x.yaml", "c.yaml": "y.yaml"}
    strike(monkeypatch, os, "replace", 3, hold)
    with pytest.raises(Refused, match=r"c\.yaml cannot be written"):
        write(root, edits, moved)
    assert snapshot(root) == before
    write(root, edits, moved)
    assert snapshot(root) == {"x.yaml": b"new a", "twin.yaml": b"new a", "y.yaml": b"new c", "d.yaml": b"d"}


@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_edit_between_two_swaps_stays_and_the_rest_is_put_back(root, monkeypatch, number):
    before = snapshot(root)
    strike(monkeypatch, os, "replace", number, lambda *_: (root / "c.yaml").write_bytes(b"x"))
    with pytest.raises(Refused, match=r"c\.yaml was changed while this command ran, so nothing was changed"):
        write(root, CHANGES)
    assert snapshot(root) == before | {"c.yaml": b"x"}


def test_undoing_never_goes_over_a_later_edit(root, monkeypatch):
    def edit(*_):
        (root / "a.yaml").write_bytes(b"mine")
        (root / "c.yaml").write_bytes(b"mine")

    strike(monkeypatch, os, "replace", 3, edit)
    with pytest.raises(Refused, match=r"a\.yaml could not be put back"):
        write(root, CHANGES)
    assert (root / "a.yaml").read_bytes() == b"mine"


def test_a_file_that_was_deleted_or_never_seen_is_not_written(root):
    guarded = writer.Writer(root, ["a.yaml"])
    (root / "a.yaml").unlink()
    for file in ("a.yaml", "d.yaml"):
        with pytest.raises(Refused, match="was changed while"):
            guarded.write({file: b"new"})
    assert snapshot(root) == {"c.yaml": b"c", "d.yaml": b"d"}
