"""The tutorial, followed as it is written."""

import re
import shlex

from scratch import REPO, Project

BLOCKS = re.compile(r"(?:`(?P<file>[^`\n]+)`:\n\n)?^```(?P<type>\w+)\n(?P<text>.*?)^```", re.M | re.S)


def test_the_tutorial_leads_to_a_site(tmp_path):
    place, results = Project(tmp_path), []
    for block in BLOCKS.finditer((REPO / "site/docs/own-game.md").read_text(encoding="utf-8")):
        lines = block["text"].splitlines()
        if block["type"] == "csv":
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
                assert results[-1].exit_code == ("more.csv" in arguments), results[-1].output
    assert "7 lb" in place.read("build/site/lanternfall/gear/lamplighters-kit/index.html").replace(
        "\xa0", " "
    )
    assert "You strike first." in place.read("build/site/lanternfall/weapons/index.html")
