"""The tutorial, followed as it is written."""

import re
import shlex

from scratch import REPO, Project

BLOCKS = re.compile(r"(?:`(?P<file>[^`\n]+)`:\n\n)?^```(?P<type>\w+)\n(?P<text>.*?)^```", re.M | re.S)


def followed(page, folder, typed, failing):
    """Blocks of the `typed` types are saved, and only the command that has the word `failing` fails."""
    place, results = Project(folder), []
    for block in BLOCKS.finditer((REPO / "site/docs" / page).read_text(encoding="utf-8")):
        lines = block["text"].splitlines()
        if block["type"] in typed:
            place.write(block["file"], block["text"])
        elif block["type"] == "yaml":
            assert place.read(block["file"]) == block["text"]
        elif block["type"] == "text":
            assert [line for line in results[-1].output.splitlines() if line in lines] == lines
        for program, *arguments in map(shlex.split, lines) if block["type"] == "sh" else ():
            if program == "cd":
                place = Project(place.root / arguments[0])
            else:
                results.append(place.run(*arguments))
                assert results[-1].exit_code == (failing in arguments), results[-1].output
    return place


def test_the_chapter_on_rules_gives_a_stat_a_check_and_a_calculator(tmp_path):
    place = followed("own-rules.md", tmp_path, ("yaml", "json"), "check")
    assert place.problems() == []
    page = place.read("build/site/example/gear/spear/index.html")
    assert "7 sp 5 cp" in page
    assert 'data-question="example/haggle"' in page


def test_the_tutorial_leads_to_a_site(tmp_path):
    place = followed("own-game.md", tmp_path, ("csv",), "more.csv")
    assert "7 lb" in place.read("build/site/lanternfall/gear/lamplighters-kit/index.html").replace(
        "\xa0", " "
    )
    assert "You strike first." in place.read("build/site/lanternfall/weapons/index.html")


def test_the_chapter_on_house_rules_gives_a_pack_a_modifier_and_a_choice(tmp_path):
    place = followed("house-rules.md", tmp_path, ("yaml", "json"), None)
    catalog = place.load()
    spear = catalog.entries["example/gear/spear"]
    assert (spear["traits"], "price" in spear, catalog.derived(spear)["slots"]) == (
        ["thrown (20)", "light"],
        False,
        3,
    )
    assert (catalog.entries["example/gear/rope"]["price"], "example/gear/glow-rod" in catalog.entries) == (
        "1 gp",
        False,
    )
    assert "Siege" in place.read("build/site/example/gear/rope/index.html")
