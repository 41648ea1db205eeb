"""A photo's GPS position does not stay in the repository, nor get into another."""

import io

import pytest
from PIL import Image, PngImagePlugin

from pictured import at_home, picture
from repository import GEAR, start
from scratch import Project

XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><a exif:GPSLatitude="51,30.1N"/></x:xmpmeta>'
LATITUDE = b"\0\0\x003\0\0\0\x01\0\0\0\x1e"
"""51° 30′, as `at_home` is stored."""


def png_with_text(key, text):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt(key, text, zip=True)
    return picture("PNG", pnginfo=notes)


def raw_profile():
    exif = at_home().tobytes()
    return png_with_text("Raw profile type exif", f"\nexif\n{len(exif)}\n{exif.hex()}\n")


PHOTOS = {
    "exif.jpg": lambda: picture("JPEG", exif=at_home()),
    "progressive.jpg": lambda: picture("JPEG", (900, 700), exif=at_home(), progressive=True),
    "clip.jpg": lambda: picture("JPEG", exif=at_home()) + picture("JPEG", exif=at_home()),
    "xmp.jpg": lambda: picture("JPEG", xmp=XMP),
    "exif.png": lambda: picture("PNG", exif=at_home()),
    "xmp.png": lambda: png_with_text("XML:com.adobe.xmp", XMP.decode()),
    "raw.png": raw_profile,
    "exif.webp": lambda: picture("WEBP", exif=at_home()),
    "xmp.webp": lambda: picture("WEBP", xmp=XMP),
}


def with_photo(project, name, content):
    project.write(f"{GEAR}/net.yaml", f"name: Net\nimage: {name}\n")
    return project.write(f"{GEAR}/{name}", content)


@pytest.mark.parametrize("name", PHOTOS)
def test_check_warns_and_fix_takes_out_only_the_position(project, name):
    before = PHOTOS[name]()
    path = with_photo(start(project), name, before)
    assert [(p["rule"], p["severity"], p["file"]) for p in project.problems()] == [
        ("photo-position", "warning", f"{GEAR}/{name}")
    ]
    assert project.run("check", "--fix", "--strict").exit_code == 0
    after = path.read_bytes()
    old, new = (Image.open(io.BytesIO(content)) for content in (before, after))
    assert new.tobytes() == old.tobytes()
    assert (new.getexif().get_ifd(0x8825), new.info.get("xmp")) == ({}, None)
    assert [new.getexif().get(tag) for tag in (0x112, 0x13B)] == [
        old.getexif().get(t) for t in (0x112, 0x13B)
    ]
    assert LATITUDE in at_home().tobytes()
    assert LATITUDE not in after


def test_a_photo_without_a_position_is_left_as_it_is(project):
    (exif := at_home())[0x8825] = {0: b"\2\2\0\0"}
    path = with_photo(start(project), "net.jpg", before := picture("JPEG", exif=exif))
    assert project.run("check", "--fix", "--strict").exit_code == 0
    assert path.read_bytes() == before


def test_a_copy_of_a_game_gets_its_photos_without_their_positions(project):
    theirs = start(Project(project.root / "theirs"))
    with_photo(theirs, "net.jpg", picture("JPEG", exif=at_home()))
    assert project.run("init", "ours", "--extends", "theirs").exit_code == 0
    ours = Project(project.root / "ours")
    assert ours.problems() == []
    with_photo(theirs, "net.jpg", picture("JPEG", colour="blue", exif=at_home()))
    assert f"update  {GEAR}/net.jpg" in ours.run("update").stdout
    assert ours.problems() == []
    assert "up to date" in ours.run("update").stdout
