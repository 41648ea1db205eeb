"""A picture is decoded and encoded once, and the cache can only ever cost time."""

import io
import os
from collections import Counter

import pytest
from PIL import Image

from gearbook.core.base.problems import Refused
from gearbook.core.reading import picture_cache, pictures
from gearbook.tools.export import pictures as published
from gearbook_site.builder import plan
from gearbook_site.settings import Settings
from pictured import at_home, picture

FILE = "catalog/trial/gear/cup.png"
RED, BLUE = (picture(size=(400, 200), colour=colour) for colour in ("red", "blue"))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(picture_cache.VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache/pictures"


@pytest.fixture
def game(project):
    project.game(gear={"type": "object"})
    project.write("catalog/trial/gear/cup.yaml", "name: Cup\nimage: cup.png\n")
    project.write(FILE, RED)
    return project


@pytest.fixture
def work(monkeypatch):
    """How often Pillow has opened a picture, and saved one."""
    counts = Counter()

    def count(owner, name):
        def counted(*arguments, **options):
            counts[name] += 1
            return original(*arguments, **options)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, counted)

    count(Image, "open")
    count(Image.Image, "save")
    return counts


def loaded(game):
    """As a new process would."""
    pictures._unchanged.cache_clear()
    return game.load()


def built(game):
    """The pictures of its site, as `build` and `serve` get them."""
    files = plan(loaded(game), Settings())
    return {file: files[file] for file in files if file.startswith("_pictures/")}


def test_a_second_build_opens_and_encodes_nothing(game, work):
    first = built(game)
    assert work == {"open": 3, "save": 2}
    work.clear()
    assert (built(game), work) == (first, {})


def test_another_picture_under_the_same_name_replaces_the_old(game):
    red = built(game)
    game.write(FILE, BLUE)
    blue = built(game)
    assert (len(blue), red.keys() & blue.keys()) == (2, set())
    assert all(Image.open(io.BytesIO(webp)).getpixel((5, 5))[2] > 200 for webp in blue.values())


def test_other_settings_encode_it_again(game, work, monkeypatch):
    built(game)
    monkeypatch.setattr(published, "QUALITY", 10)
    built(game)
    assert work["save"] == 4


def test_a_picture_that_nothing_shows_is_not_published(game):
    assert built(game)
    game.write("catalog/trial/gear/cup.yaml", "name: Cup\n")
    assert built(game) == {}


def test_one_that_changes_after_its_check_is_not_cached_under_the_old_name(game):
    files = plan(loaded(game), Settings())
    game.write(FILE, BLUE)
    with pytest.raises(Refused, match="has changed since it was checked"):
        files[next(file for file in files if file.startswith("_pictures/"))]


def test_a_file_that_is_cut_later_does_not_pass(game):
    assert loaded(game).problems == []
    game.write(FILE, RED[: len(RED) // 2])
    assert [[problem.rule for problem in loaded(game).problems] for _ in range(2)] == [["bad-picture"]] * 2


def test_a_photos_position_is_warned_of_every_time_and_never_cached(game, cache):
    game.write(FILE, picture(exif=at_home()))
    assert [[problem.rule for problem in loaded(game).problems] for _ in range(2)] == [["photo-position"]] * 2
    built(game)
    assert [path for path in cache.iterdir() if b"Artist" in path.read_bytes()] == []


@pytest.mark.parametrize("damage", ["emptied", "cut", "swapped"])
def test_a_damaged_cache_is_made_again(game, cache, work, damage):
    first = built(game)
    paths = list(cache.iterdir())
    records = [path.read_bytes() for path in paths]
    for n, path in enumerate(paths):
        path.write_bytes({"emptied": b"", "cut": records[n][:-1], "swapped": records[n - 1]}[damage])
    assert (built(game), built(game), work["save"]) == (first, first, 4)


def test_a_cache_that_cannot_be_written_only_costs_time(game, cache, work):
    cache.parent.write_text("a file, where the folder would be")
    assert (built(game) == built(game), work["save"]) == (True, 4)


def test_nothing_is_left_in_the_project(game):
    before = set(game.root.rglob("*"))
    built(game)
    assert set(game.root.rglob("*")) == before


def test_only_its_own_long_unused_records_are_deleted(game, cache):
    cache.mkdir(parents=True)
    unused, recent, foreign = cache / ("0" * 64), cache / ("1" * 64), cache / "notes.txt"
    for path in (unused, recent, foreign):
        path.touch()
    for path in (unused, foreign):
        os.utime(path, (0, 0))
    built(game)
    assert [path.exists() for path in (unused, recent, foreign)] == [False, True, True]
