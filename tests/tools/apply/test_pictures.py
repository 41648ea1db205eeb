"""A proposal that carries a picture."""

import base64
import io
import json
import os
import random
import re
import textwrap
from itertools import pairwise

import pytest
from PIL import Image

from gearbook.cli import apply_reports
from gearbook.tools.apply.outcome import try_proposal
from pictured import photo, picture
from samples import TEXT

GEAR = "catalog/example/gear"
SPEAR = "propose: example/gear/spear\nwas: {image: spear.png}\n"
ROPE = "propose: example/gear/rope\n"


@pytest.fixture
def project(project):
    """The spear has the only picture, and a credit."""
    for name in ("rope", "torch"):
        (project.root / GEAR / f"{name}.png").unlink()
        project.write(
            f"{GEAR}/{name}.yaml", re.sub(r"(?m)^image.*\n", "", project.read(f"{GEAR}/{name}.yaml"))
        )
    return project


def carrying(content, start=ROPE):
    return f"{start}picture: |\n{textwrap.indent(base64.encodebytes(content).decode(), '  ')}"


def noise(side):
    """A PNG that does not compress: three bytes a pixel."""
    image = Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side))
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def applied(project, proposal, *options):
    result = project.run("apply", "-", *options, input=proposal)
    assert result.exit_code == 0, result.output
    assert project.problems() == []
    return result.output


def pictures_in(project, folder=GEAR):
    return sorted(path.name for path in (project.root / folder).iterdir() if path.suffix != ".yaml")


def test_a_photo_is_written_small_upright_and_bare_in_place_of_the_old_one(project, refused):
    proposal = carrying(photo(), SPEAR)
    assert f"Would delete {GEAR}/spear.png" in refused(proposal, "--dry-run", status=0)
    said = applied(project, proposal)
    written = project.root / GEAR / "spear.webp"
    assert said.splitlines()[:3] == [
        f"Changed {GEAR}/spear.yaml: `image_credit` is taken out, since it was for the old picture.",
        f"Wrote {GEAR}/spear.webp: the picture, 800×1200, {written.stat().st_size:,} bytes.",
        f"Deleted {GEAR}/spear.png: nothing shows it now.",
    ]
    with Image.open(written) as image:
        assert image.size == (800, 1200)
        assert image.getpixel((400, 100))[0] > 200
        assert image.getpixel((400, 1100))[2] > 200
    assert b"Secret" not in written.read_bytes()
    assert pictures_in(project) == ["spear.webp"]
    assert "has this change already" in refused(proposal, status=0)

    assert "now has `image` as `spear.webp`, not `spear.png`" in refused(carrying(picture(), SPEAR))
    unseen = carrying(picture(), "propose: example/gear/spear\n")
    assert "which `was` does not say\n  --> proposal:2:1" in refused(unseen)


def test_of_two_proposals_that_replace_one_picture_the_later_is_a_conflict(project, refused):
    for old, new in pairwise(["spear.png", "spear.webp", "spear-2.webp", "spear-3.webp"]):
        start = SPEAR.replace("spear.png", old)
        applied(project, carrying(picture(size=(40, len(old + new))), start))
        assert pictures_in(project) == [new]
        assert f"now has `image` as `{new}`, not `{old}`" in refused(carrying(picture(colour="blue"), start))


@pytest.mark.parametrize("more", ["sets: {image_credit: CREDIT}\n", ""])
def test_a_credit_that_the_proposal_speaks_of_stays(project, more):
    credit = project.load().entries["example/gear/spear"].fields["image_credit"]
    start = f"propose: example/gear/spear\n{more}was: {{image: spear.png, image_credit: CREDIT}}\n"
    applied(project, carrying(picture(), start.replace("CREDIT", json.dumps(credit))))
    assert project.load().entries["example/gear/spear"].fields["image_credit"] == credit


@pytest.mark.parametrize(
    ("name", "sets", "entry"),
    [
        ("spear", "amends: example/gear/spear", "example/gear/spear"),
        ("копьё", "name: Копьё, based_on: spear", "example-house/gear/копьё"),
    ],
)
def test_an_amendment_or_a_variant_gets_a_picture_of_its_own(project, name, sets, entry):
    start = f"propose: example-house/gear/{name}\nsets: {{{sets}}}\n"
    said = applied(project, carrying(picture("JPEG"), start))
    assert not re.search(r"Image credit The Gearbook[^→\n]*$", said, re.MULTILINE), "that is for spear.png"
    entries = project.load().entries
    assert entries.picture(entries[entry]).item.file == f"catalog/example-house/gear/{name}.webp"
    assert pictures_in(project) == ["spear.png"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("gear/pike.yaml", "name: Pike\nbased_on: rope\nimage: spear.webp\n"),
        ("rules/grip.yaml", "name: Grip\ntext: '![Grip](../gear/spear.webp)'\n"),
        ("gear/pike.yaml", "name: [Pike\nimage: spear.webp\n"),
        ("gear/pike.yaml", "name: Pike\nbased_on: rope\nimag: spear.webp\n"),
        ("gear/spear.yaml", "name: Spear\nbased_on: rope\nimage: spear.webp\ntext: '![Grip](spear.webp)'\n"),
    ],
)
def test_a_picture_that_something_else_may_show_stays(project, file, text):
    old = project.write(f"{GEAR}/spear.webp", picture("WEBP", colour="blue"))
    project.edit(f"{GEAR}/spear.yaml", "spear.png", "spear.webp")
    project.write(f"{GEAR}/Spear-2.WEBP", picture("WEBP"))
    project.write(f"catalog/example/{file}", text)
    result = project.run("apply", "-", input=carrying(picture(), SPEAR.replace("png", "webp")))
    assert result.exit_code == 0, result.output
    assert "image: spear-3.webp" in project.read(f"{GEAR}/spear.yaml")
    assert old.read_bytes() == picture("WEBP", colour="blue")


@pytest.mark.parametrize(("others", "left"), [("", []), ("image: spear.png\n", ["spear.png"])])
def test_a_picture_that_is_taken_away_is_deleted_unless_another_entry_shows_it(project, others, left):
    project.write(f"{GEAR}/pike.yaml", f"name: Pike\nbased_on: rope\n{others}")
    said = applied(project, f"{SPEAR}clears: [image]\n")
    assert pictures_in(project) == left
    assert (f"Deleted {GEAR}/spear.png: nothing shows it now." in said) == (not left)


@pytest.mark.skipif(os.name == "nt", reason="links need rights")
@pytest.mark.parametrize(
    ("link", "name", "to"),
    [(os.symlink, "spear", "pike"), (os.symlink, "pike", "spear"), (os.link, "spear", "pike")],
)
def test_a_linked_picture_is_neither_overwritten_nor_left_leading_nowhere(project, link, name, to):
    link(project.write(f"{GEAR}/{to}.webp", picture("WEBP")), project.root / GEAR / f"{name}.webp")
    project.write(f"{GEAR}/pike.yaml", "name: Pike\nbased_on: rope\nimage: pike.webp\n")
    project.edit(f"{GEAR}/spear.yaml", "spear.png", "spear.webp")
    result = project.run("apply", "-", input=carrying(picture(colour="blue"), SPEAR.replace("png", "webp")))
    assert f"Wrote {GEAR}/spear-2.webp" in result.output
    assert (project.root / GEAR / "pike.webp").read_bytes() == picture("WEBP")


def test_where_any_field_is_allowed_an_image_may_be_a_stat(project, refused):
    project.game(spells={"properties": {"school": TEXT}, "additionalProperties": True})
    project.write("catalog/trial/spells/mirage.yaml", "name: Mirage\nimage: an oasis\n")
    start = "propose: trial/spells/mirage\nwas: {image: an oasis}\n"
    assert "`image` is `an oasis` in" in refused(carrying(picture(), start))
    applied(project, carrying(picture(), f"{start}clears: [image]\n"))
    assert project.read("catalog/trial/spells/mirage.yaml") == "name: Mirage\nimage: mirage.webp\n"


def test_no_file_is_written_if_one_cannot_be(project):
    (project.root / GEAR / "spear.png").chmod(0o444)
    before = project.read(f"{GEAR}/spear.yaml")
    assert "is read-only" in project.run("apply", "-", input=carrying(picture(), SPEAR)).output
    assert (project.read(f"{GEAR}/spear.yaml"), pictures_in(project)) == (before, ["spear.png"])


def test_as_mail_chat_and_editors_pass_it_on(project):
    catalog, text = project.load(), carrying(noise(9))
    head, data = text.split("|\n")
    pastes = [
        f"Ann wrote:\n```yaml\n{text}```\nThanks!",
        f"```\n{text.strip()}```",
        text.replace("\n", " \r\n"),
        text.replace("\n", "\n\n"),
        text.replace("\n  ", "\n"),
        text.replace("\n  ", "\n\xa0\xa0"),
        text.replace("\n  ", "\n\t"),
        textwrap.indent(text, "    "),
        f"{head}|\n{textwrap.fill(data, 30)}",
        head + ">-\n" + data.replace("A", "A\u200b"),
        head + "".join(data.split()).rstrip("="),
        f"{text}why: It had none.\n",
        f"{text}# the end\n",
        json.dumps({"propose": "example/gear/rope", "picture": data}),
    ]
    wanted = try_proposal(catalog, text.encode(), "proposal").changes
    assert [*wanted] == [f"{GEAR}/rope.yaml", f"{GEAR}/rope.webp"]
    for pasted in pastes:
        outcome = try_proposal(catalog, pasted.encode(), "proposal")
        assert (outcome.problems, outcome.changes) == ([], wanted), pasted


def test_the_word_in_a_chat_is_no_picture(project):
    applied(project, f"```\n{ROPE}sets: {{notes: [a]}}\n```\npicture: to follow\n")
    assert pictures_in(project) == ["spear.png"]


def test_the_largest_fits_even_in_utf_16_and_no_report_holds_it(project):
    content = noise(480).ljust(700_000, b"\0")
    pasted = carrying(content).replace("\n", "\r\n").encode("utf-16")
    outcome = try_proposal(project.load(), pasted, "proposal")
    answer = apply_reports.for_browser(outcome)
    assert answer.keys() >= {"page", "said", "effects", "problems"}
    for report in (apply_reports.as_text(outcome), apply_reports.as_markdown(outcome, False), str(answer)):
        assert "rope.webp: the picture, 480×480" in report
        assert len(report) < 1000


def test_a_bad_one_gets_a_located_error_without_its_data(project):
    catalog, good = project.load(), carrying(noise(9))
    lines = good.splitlines(keepends=True)
    cases = [
        (good.replace(lines[4], f"  ab…{lines[4][5:]}"), "not base64", (5, 5)),
        (f"{good}Thanks, Ann\n", "not base64", None),
        (f"{ROPE}picture: rope.png\n", "put `image` in `sets`", (2, 1)),
        ("".join(lines[:2]), "stops short", (2, 1)),
        ("".join(lines[:4]), "may have been cut", (2, 1)),
        (carrying(picture("GIF")), "not a whole PNG, JPEG or WebP", (2, 1)),
        (carrying(b"<svg onload='x'/>" * 9), "not a whole PNG, JPEG or WebP", (2, 1)),
        (carrying(bytes(700_001)), "700,001 bytes, which is over the limit of 700,000", (2, 1)),
        (carrying(bytes(2_000_000)), "700 kB for a picture", (1, 1)),
        (carrying(picture(size=(5001, 5000), mode="1", colour=0)), "25 million pixels", (2, 1)),
        (good.replace(ROPE, f"{ROPE}sets: {{image: a.png}}\n"), "and by `picture` too", (2, 8)),
        (good.replace(ROPE, f"{ROPE}sets: {{wieght: 1}}\n"), "`wieght` is not a field", (2, 8)),
        (f"{ROPE}sets: {{\npicture: AAAA\n}}\n", "inside another value", (3, 1)),
        (good + good.removeprefix(ROPE), "already set", (len(lines) + 1, 1)),
        (textwrap.indent(carrying(bytes(90_000)), "> "), "not under `picture: |`", (3, 1)),
        (f"{ROPE}picture: [a]\n", "wrong form", (2, 1)),
    ]
    for pasted, words, place in cases:
        outcome = try_proposal(catalog, pasted.encode(), "proposal")
        [problem], said = outcome.problems, apply_reports.as_text(outcome)
        assert words in said
        assert place in (None, (problem.line, problem.column)), said
        assert not outcome.changes
        assert not re.search(r"[A-Za-z0-9+/]{24}", said + str(apply_reports.for_browser(outcome))), said
