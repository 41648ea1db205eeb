import pytest

HEAD = "| Name | Weight |\n|---|---|\n"
MARKET = f"# Market\n## Tools\n{HEAD}| Saw | 5 |\n\n## Transport\n{HEAD}| Cart | 30 |\n"


def one_cell(heading, cell):
    return f"# Gear\n\n| Name | {heading} |\n|---|---|\n| Rope | {cell} |\n"


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("**20** _feet_ `long`", "20 feet long"),
        ("[near](x.md) or [far](https://example.com 'a')", "near or far"),
        ("[near][1]", "near"),
        ("[[Rules/Range|near]], [[Range\\|far]], [[Rules/Reach]]", "near, far, Reach"),
        ("near[^1] &amp;&nbsp;far", "near & far"),
        ("near<br>far<BR />", "near\nfar"),
        ("near \\| far \\*", "near | far *"),
        ("2*3*4", "2*3*4"),
        ("<varies> <span class='a'>by</span> ==size==", "<varies> by size"),
        ("20<sup>1</sup>", "20¹"),
        ("~~10~~ 20", "20"),
        ("![icon](a.png) 5 ![yards](y.png) <!-- or 6 -->", "5 yards"),
    ],
)
def test_marks_are_no_part_of_a_value(trial, cell, words):
    assert trial.imported(one_cell("**Range**", cell) + "\n[1]: x.md\n")["rope"]["range"] == words


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("**Long**, `thin` \\*", "**Long**, `thin` \\*"),
        ("One<br><b>Two</b>", "One\n\n**Two**"),
        ("[a](https://example.com) [b](x.md)", "[a](https://example.com) b"),
        ("[[Light]], [[traits/big|huge]], [[Fire|hot]]", "[[traits/light|Light]], [[traits/big|huge]], hot"),
    ],
)
def test_a_markdown_field_keeps_what_a_page_can_show(trial, cell, text):
    assert trial.imported(one_cell("Text", cell))["rope"]["text"] == text


@pytest.mark.parametrize(
    "text",
    [
        f"---\ntitle: a | b | c\n---\n# A\n{HEAD}| Saw | 5 |",
        "> [!note]\n> | Name | Weight |\n> |---|---|\n> | Saw | 5 |\n>\n> Or so.",
        "# A\n- Tools:\n\n  | Name | Weight |\n  |---|---|\n  | Saw | 5 |\n- More",
        f"```\n{HEAD}| Awl | 1 |\n```\n{HEAD}| Saw | 5 |",
        f"# A\n<!--\n{HEAD}| Awl | 1 |\n-->\n{HEAD}<!-- | Awl | 1 | -->\n| Saw | 5 | |",
        "# A\nName | Weight\n--- | ---\nSaw | 5\nHaggle if you dare.",
        "# A\n| | |\n|-|-|\n| **Name** | **Weight** |\n| Saw | 5 |",
        "# A\n| | Weight |\n|-|-|\n| Saw | 5 |",
    ],
)
def test_a_table_is_found_wherever_a_page_shows_one(trial, text):
    assert trial.imported(text) == {"saw": {"name": "Saw", "weight": 5}}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEAD}| Saw | 5 | 6 |", "line 5 of a.md has 3 cells under 2 headings, so `6`"),
        (
            f"{HEAD}| Saw | 5 |\n\n| Awl | 1 |",
            "line 7 of a.md looks like a row, but the table above has ended",
        ),
        (
            f"{HEAD}| Saw | 5 |\n| Name | Price |\n|---|---|\n| Awl | 1 |",
            "line 6 of a.md starts another table",
        ),
        ("| Name | Weight |\n|---|\n| Saw | 5 |", "line 3 of a.md looks like a row, but is in no table"),
        ("<table>\n<tr><td>Saw</td></tr></table>", "line 3 of a.md starts an HTML table"),
        ("Nothing.", "a.md has no table"),
        (">" * 30 + " deep", "line 3 of a.md is nested deeper than the limit"),
        (HEAD + "| a | 1 |\n" * 20_000, "over the limit of 20,000 rows"),
        ("| a " * 300, "line 3 of a.md is over the limit of 200 columns"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_no_whole_table_is_refused_at_its_line(trial, text, said):
    trial.write("a.md", f"# Gear\n\n{text}\n")
    before, result = trial.files(), trial.run("import", "a.md", "trial/gear")
    assert (result.exit_code, trial.files()) == (2, before)
    assert said in result.stderr


def test_a_mistake_is_at_its_line_and_column(trial):
    said = trial.refused(f"---\na: b\n---\n# A\n<!--\n-->\n{HEAD}| Saw | ~~5~~ |\n")
    assert "`5` is struck out\n  --> sheet, line 9, column B (Weight)" in said


def test_what_is_not_read_is_named(trial):
    said = trial.load_sheet(f"# A\n{HEAD}| Saw | 5[^a] |\nSee below.\n\n<table>\n\nOr:\n\n| a | b |\n").stderr
    for note in ("under a table: line 5.", "not read: line 7.", "have bars: line 11.", "not read: line 4."):
        assert note in said


def test_several_tables_are_named_and_chosen(trial):
    said = trial.refused(MARKET, status=2)
    assert "`Tools` (line 3) and `Transport` (line 8)" in said
    assert "did you mean `Tools`?" in trial.refused(MARKET, "--sheet", "Tols", status=2)
    assert list(trial.imported(MARKET, "--sheet", "transport")) == ["cart"]
    assert "1 new" in trial.load_sheet(MARKET, "--sheet", "3").stdout


def test_the_table_named_after_the_kind_is_the_default(empty):
    result = empty.load_sheet(MARKET, to="new/tools")
    assert "Read `Tools` (line 3), not `Transport` (line 8)." in result.stderr


def test_a_caption_tells_apart_the_tables_under_one_heading(trial):
    text = f"# A\n**Table- Tools**\n\n{HEAD}| Saw | 5 |\n\n**Carts**\n{HEAD}| Cart | 30 |\n"
    assert list(trial.imported(text, "--sheet", "Tools")) == ["saw"]


@pytest.mark.parametrize("subheading", ["| **Ranged** |", "| *Ranged* | – |", "| **Ranged** | **Weight** |"])
def test_a_lone_cell_that_stands_out_is_a_subheading(trial, subheading):
    text = f"# A\n{HEAD}| Club | 2 |\n| Rock | |\n| Mace | 4 |\n{subheading}\n| Sling | 1 |\n"
    assert sorted(trial.imported(text)) == ["club", "mace", "rock", "sling"]


def test_where_all_names_are_bold_one_alone_is_an_entry(trial):
    text = f"# A\n{HEAD}| **Club** | 2 |\n| **Rock** | |\n| **Mace** | 4 |\n"
    assert sorted(trial.imported(text)) == ["club", "mace", "rock"]


def test_a_sheet_with_bars_keeps_its_quotes(trial):
    assert trial.imported('Name|Range\n---|---\nRope|"a|b"\n')["rope"]["range"] == "a|b"
