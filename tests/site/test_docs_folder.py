"""Of a project's own files, the site has only the pages of a named folder and the pictures that they show."""

import io
import re
import sys

import pytest
from PIL import Image

from gearbook_site import settings
from gearbook_site.pages import docs_folder
from previews import GEARBOOK, MKDOCS, MKDOCS_YML, serving

SECRET = "The butler did it"
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs links")


def photo(colour):
    exif = Image.Exif()
    exif[0x10E], exif[0x8825] = SECRET, {1: "N", 2: (51.0, 30.0, 0.0)}
    Image.new("RGB", (40, 30), colour).save(stream := io.BytesIO(), "JPEG", exif=exif)
    return stream.getvalue()


def leaks(folder):
    return [path for path in folder.rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()]


def published(project):
    return docs_folder.read(project.root, settings.read(project.root))


def test_a_folder_that_nobody_named_is_not_published(starter):
    starter.write("docs/plot.md", f"# {SECRET}\n")
    starter.write("docs/home.jpg", photo("red"))
    result = starter.run("build")
    assert (result.exit_code, leaks(starter.root / "build")) == (0, [])
    assert result.stderr.startswith("note: docs/ is not published; `docs_dir: docs`")


@pytest.mark.parametrize("command", [GEARBOOK, MKDOCS])
def test_nor_is_it_served(starter, command):
    starter.write("mkdocs.yml", MKDOCS_YML)
    starter.write("docs/plot.md", f"# {SECRET}\n")
    with serving(starter, command) as server:
        server.wait_for("/example/gear/rope/", "10 lb")
        for path in ("/_manual/plot/", "/plot.md", "/plot/"):
            assert SECRET not in server.wait_for(path, "There is no such page")


def test_a_named_folder_gives_its_pages_and_their_pictures_without_metadata(starter):
    starter.write("mkdocs.yml", "docs_dir: docs\n")
    starter.write(
        "docs/town/inn.md",
        """
        # The Inn

        [![Its sign](../art/the%20sign.jpg)](../art/the%20sign.jpg) [Prices](prices.csv) [Home](home.jpg)
        ![A plan](plan.svg) ![Gone](gone.png) ![Above](../../above.jpg) `![code](home.jpg)`
        """,
    )
    for file, colour in (
        ("docs/art/the sign.jpg", "red"),
        ("docs/town/home.jpg", "blue"),
        ("above.jpg", "tan"),
    ):
        starter.write(file, photo(colour))
    for file in ("prices.csv", "plan.svg", "inn.md.bak"):
        starter.write(f"docs/town/{file}", SECRET)
    before = {*(starter.root / "catalog").rglob("*.png")}
    result, site = starter.run("build"), starter.root / "build/site"
    page = starter.read("build/site/_manual/town/inn/index.html")
    [(link, address)] = re.findall(r'<a href="([^"]*)"><img src="([^"]*)" alt="Its sign"', page)
    with Image.open(site / "_manual/town/inn" / address) as shown:
        assert (link, shown.size, dict(shown.getexif())) == (address, (40, 30), {})
    assert "</a> Prices Home\nA plan Gone Above <code>" in page
    assert (leaks(site), len([*site.glob("_pictures/*")])) == ([], 2 * len(before) + 1)
    assert result.stderr.splitlines() == [
        f"note: docs/town/inn.md {words}"
        for words in (
            "cannot show town/plan.svg: only a PNG, JPEG or WebP can be shown",
            "cannot show town/gone.png: there is no such file",
            "cannot show ../above.jpg: it leads outside the folder",
            "links to town/prices.csv, which is not published, so the link is left as words",
            "links to town/home.jpg, which is not published, so the link is left as words",
        )
    ]


def test_what_is_hidden_excluded_or_exported_there_is_no_page(starter):
    starter.write("mkdocs.yml", "docs_dir: docs\nexclude_docs: |\n  gm/\n  !gm/x\ndraft_docs: _*.md\n")
    starter.write("docs/ours.md", "![a](.private/a.jpg) ![b](gm/b.jpg)\n")
    for file in (".plot.md", ".private/plot.md", "gm/plot.md", "deep/_next.md"):
        starter.write(f"docs/{file}", SECRET)
    for file in (".private/a.jpg", "gm/b.jpg"):
        starter.write(f"docs/{file}", photo("red"))
    assert starter.run("export", "--format", "markdown", "--output", "docs/vault").exit_code == 0
    found = published(starter)
    assert ([*found.pages], found.pictures) == (["ours.md"], {})


@needs_links
def test_a_link_is_followed_only_to_what_could_be_published_itself(starter):
    starter.write("mkdocs.yml", "docs_dir: docs\n")
    starter.write("docs/ours.md", "![a](gm/a.jpg) ![b](b.jpg)\n")
    starter.write("gm/a.jpg", photo("red"))
    for file in ("gm/plot.md", "docs/.plot.md"):
        starter.write(file, SECRET)
    links = {"gm": "../gm", "b.jpg": "../gm/a.jpg", "out.md": "../gm/plot.md", "hid.md": ".plot.md"}
    for name, target in (links | {"same.md": "ours.md", "loop.md": "loop.md"}).items():
        (starter.root / "docs" / name).symlink_to(target)
    found = published(starter)
    assert ([*found.pages], found.pictures) == (["ours.md", "same.md"], {})
    assert "docs/out.md is not published: it leads outside the folder" in found.notes


def test_the_projects_own_folder_gives_only_the_pages_at_its_top(starter):
    starter.write("mkdocs.yml", "docs_dir: .\n")
    for file in ("welcome.md", "gm/plot.md", "venv/lib/LICENSE.md", "catalog/README.md"):
        starter.write(file, "# Words\n")
    assert [*published(starter).pages] == ["welcome.md"]


@pytest.mark.parametrize(
    ("named", "out"), [("", "docs"), ("docs", "docs"), ("docs", "docs/site"), (".", "build/site")]
)
def test_a_build_does_not_publish_the_one_before(starter, named, out):
    starter.write("mkdocs.yml", f"docs_dir: {named}\n")
    records = []
    for _ in range(2):
        assert starter.run("build", "--out", out).exit_code == 0
        records.append(starter.read(f"{out}/.gearbook-site"))
    assert records[0] == records[1]


@pytest.mark.parametrize("key", ["repo_url", "site_url"])
def test_an_address_with_a_login_is_refused_and_not_repeated(starter, key):
    starter.write("mkdocs.yml", f"{key}: https://me:secret@code.example/us/rules\n")
    result = starter.run("build")
    assert (result.exit_code, "secret" in result.output) == (2, False)
    assert "mkdocs.yml:1:11: this address has a login" in result.stderr
