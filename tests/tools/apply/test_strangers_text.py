"""A proposal is pasted from anywhere, by anyone."""

import os
import re

import pytest
from markdown_it import MarkdownIt

SACK = "propose: example/gear/sack\nsets:\n  name: Säck\n"
FENCED = f"```yaml\n{SACK}```\n"


@pytest.mark.parametrize(
    "pasted",
    [
        FENCED,
        f"Ann <ann@mail.example> wrote:\u200b\n```\nlog\n```\n~~~~\n{SACK}~~~~\nThanks!",
        f"### Proposal\n\n{FENCED}\n### More\n\n_No response_".replace("\n", "\r\n"),
        f"```\n{SACK.strip()}```",
        f"```\n{SACK}",
        f"\ufeff{FENCED}",
        FENCED.encode("utf-16"),
        SACK.encode("utf-16-be"),
        "".join(f"    {line}\n" for line in SACK.splitlines()),
        f"{SACK}why: |\n  ```\n  propose: this\n  ```\n",
        '{"propose": "example/gear/sack", "sets": {"name": "Sa\\u0308ck"}}',
        f"{SACK}clears:\nwas:\n",
    ],
)
def test_as_people_paste_it(project, pasted):
    result = project.run("apply", "-", input=pasted)
    assert result.exit_code == 0, result.output
    assert project.read("catalog/example/gear/sack.yaml") == "name: Säck\n"


@pytest.mark.parametrize(
    ("pasted", "words", "place"),
    [
        ("", "not a proposal", "1:1"),
        ("name: Sack\n", "not a proposal", "1:1"),
        ("https://rules.example/_form/#a", "a link", "1:1"),
        ("propose: example/gear/sack\n", "changes nothing", "1:10"),
        (f"Hello\n\n```\n{SACK}clear: [size]\n```", "did you mean `clears`", "7:1"),
        (f"{SACK}clears: size\n", "wrong form", "4:1"),
        (f"{SACK}clears: [[size]]\n", "wrong form", "4:1"),
        (f"{SACK}  name: Bag\n", "already set", "4:3"),
        (f"{SACK}  text: !!python/name:os.getcwd\n", "tags are not allowed", "4:9"),
        (f'{SACK}  text: "\\ud800"\n', "error", "4:10"),
        (SACK.encode("latin-1"), "UTF-8", "3:10"),
        (FENCED * 2, "a second proposal", "7:1"),
        (f"<!--\n{FENCED}-->", "could hide", "1:1"),
        (f" ```\nshown\n{FENCED}", "could hide", "1:1"),
        (f"<details>\n\n{FENCED}", "could hide", "1:1"),
        (f"```\n{SACK}why: |\n  ```\n  <!--\nclears: [size]\n```", "would end the code fence", "6:1"),
        pytest.param(f"{SACK}why: {'a' * 100_000}", "limit of 100 kB", "1:1", id="long"),
    ],
)
def test_what_is_no_proposal_gets_a_located_error(refused, pasted, words, place):
    said = refused(pasted)
    assert words in said
    assert f"--> proposal:{place}\n" in said


@pytest.mark.parametrize(
    "id",
    [
        *("example/game", "example/./game", "example/gear/../game", "example/../game", "example//game"),
        *("../schemas/x", "/tmp/x", "../../x", "example/gear/..", "example/gear/..\\game", "C:/gear/x"),
        *(
            "example/gear/x.yaml",
            "example/gear/Spear",
            "example/gear/nul",
            "example/gear/.x",
            "example/gear/a b",
        ),
        *("example/tables/new", "example/new/x", "new/gear/x", "twtw/firearms/x", "EXAMPLE/gear/x"),
        "example/gear/" + "x" * 300,
    ],
)
def test_only_an_entrys_place_is_written(project, refused, id):
    project.game("ours", extends="twtw") if id.startswith("twtw") else None
    assert "--> proposal:1:10" in refused(f"propose: {id}\nsets: {{name: X}}")


@pytest.mark.skipif(os.name == "nt", reason="links need rights")
@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("example-house/gear/x.yaml", "catalog/example/game.yaml"),
        ("example-house/gear/x.yaml", "../outside/x.yaml"),
        ("example-house/gear/x.yml", "catalog/example/gear/rope.yaml"),
        ("example-house/traits", "../outside"),
        ("example-house/traits", "schemas"),
    ],
)
def test_no_link_is_followed(project, refused, link, target):
    (project.root.parent / "outside").mkdir()
    (project.root / "catalog" / link).symlink_to(project.root / target)
    assert "is a link" in refused(f"propose: example-house/{link.split('/')[1]}/x\nsets: {{summary: X}}")


@pytest.mark.parametrize("more", ["", "  weight: WORDS\n"])
def test_its_words_stay_text_on_github(project, more):
    words = "@ann fixes #1 GH-2 closes https://code.example/a/b/issues/3 ``` <b> [a](b) ##[error] [skip ci]"
    why = f"{words}\\n```\\n# Big\\n::error::x\\n\\nCo-authored-by: x\\n\\u202e<i>"
    proposal = f'propose: example/gear/x\nwhy: "{why}"\nsets:\n  name: WORDS\n{more}'
    said = project.run(
        "apply", "-", "--format", "markdown", input=proposal.replace("WORDS", f'"{words}"')
    ).stdout
    tokens = MarkdownIt().parse(said)
    headings = ["Not applied"] if more else ["What changes in the game", "Why", "Warnings"]
    assert [token.content for token in tokens if token.type == "inline"] == headings
    assert {token.type for token in tokens} == {"heading_open", "inline", "heading_close", "code_block"}
    assert "@ann fixes #1" in said.replace("\u2060", "")
    assert not re.search(r"(?m)@\w|#\d|GH-\d|issues/\d|##\[|^\s*::|\[skip|^Co-", said)
