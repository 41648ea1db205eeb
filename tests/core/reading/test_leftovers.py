import pytest

from samples import places, told


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(("text", "meant"), [("Épée", "Épée"), ("Schlüssel", "ü"), ("Miner’s", "’")])
def test_text_opened_in_another_code_page_is_given_back(gear, encoding, text, meant):
    garbled = text.encode().decode(encoding)
    fields, [problem] = gear(f"name: A {garbled}\n")
    assert (fields["name"], problem["rule"]) == (f"A {garbled}", "garbled-text")
    assert problem["help"] == f"type it again; it looks like `{meant}`"


@pytest.mark.parametrize(
    ("garbled", "meant"), [("Меч".encode().decode("cp1251"), "Меч"), ("Ã‰pÃ©e", "Épée"), ("╨£╨╡╤ç", "Меч")]
)
def test_so_is_other_garbling(gear, garbled, meant):
    assert [p["help"] for p in gear(f"name: {garbled}\n")[1]] == [f"type it again; it looks like `{meant}`"]


@pytest.mark.parametrize(
    ("typed", "place", "words"),
    [
        ("text: |\n  Hits hard.\n  And<BR/>often.", (4, 6), "empty line"),
        ('text: A <a href="x.html">rule</a>.', (2, 9), "[words](https://…)"),
        ("text: See [the rule](light.md).", (2, 11), "`[[KIND/NAME|the rule]]`"),
        ("text: See ![it](https://example.org/a.png).", (2, 11), "a picture"),
        ("summary: Block &amp; tackle", (2, 16), "type `&` in its place"),
        ("summary: A <i>fine</i> one", (2, 12), "plain text"),
        ("tags: [a, 'b [c](https://example.org)']", (2, 14), "plain text"),
    ],
)
def test_markup_that_would_print_raw_is_pointed_at(gear, typed, place, words):
    [problem] = gear(f"name: Club\n{typed}\n")[1]
    assert (places([problem]), problem["severity"]) == ([("raw-markup", *place)], "warning")
    assert words in told(problem)


@pytest.mark.parametrize(
    "typed",
    [
        "text: If a<b and c>d, use `<br>` or \\<b>; see [it](https://example.org), <https://example.org>.",
        "text: Block &amp; tackle, which Markdown reads.",
        "summary: R&D; Str <13> [x](2)",
        "summary: Её сон, РОСТ, √2, ÔTEZ, „Maß“",
        "text: |\n  ┌──┐\n  └─┘",
    ],
)
def test_what_only_looks_so_is_left_in_peace(gear, typed):
    assert gear(f"name: Club\n{typed}\n")[1] == []
