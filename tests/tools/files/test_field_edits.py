import pytest

from gearbook.core.base.problems import Refused, Source
from gearbook.core.reading import entry_files
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files.field_edits import edited
from gearbook.tools.files.text_edits import resaved

OPEN = Schema("", {"type": "object"}, {})


def edit(text, sets, clears=()):
    return edited(entry_files.read(Source("a.yaml", text), "g/k/a", OPEN)[0], OPEN, sets, clears)


LIST = "l:  # all\n  # first\n  - heavy  # errata\n  - thrown (20)  # page 9\n# end\n"
CASES = {
    "a value, in its column": ("a:   +2  # x\nb:   +3\n", {"a": 4}, "a:   4  # x\nb:   +3\n"),
    "an item": (LIST, {"l": ["heavy", "thrown (30)"]}, LIST.replace("20", "30")),
    "a new item": (LIST, {"l": ["heavy", "b", "thrown (20)"]}, LIST.replace("errata", "errata\n  - b")),
    "a new first item": (
        LIST,
        {"l": ["b", "heavy", "thrown (20)"]},
        LIST.replace("- heavy", "- b\n  - heavy"),
    ),
    "an item less": (LIST, {"l": ["thrown (20)"]}, LIST.replace("- heavy  ", "")),
    "a comment moves with its item": (
        LIST,
        {"l": ["thrown (30)", "heavy"]},
        "l:  # all\n  # first\n  - thrown (30)  # page 9\n  - heavy  # errata\n# end\n",
    ),
    "an emptied list": (LIST, {"l": []}, "# all\n# first\n# errata\n# page 9\nl: []\n# end\n"),
    "a list that is not indented": ("l:\n- a\n- b\nm: 1\n", {"l": ["b", "c"]}, "l:\n- b\n- c\nm: 1\n"),
    "brackets": ("l: ['a',  b, c]  # x\n", {"l": ["a", "b", "d,"]}, "l: ['a',  b, \"d,\"]  # x\n"),
    "brackets over lines": ("l: [\n  a,  # x\n  b,\n]\n", {"l": ["a"]}, "l: [\n  a,  # x\n  ]\n"),
    "a cell": (
        "r:\n  - {k: a, n: +1}  # x\n  - k: b\n    n: 2  # y\n",
        {"r": [{"k": "a", "n": 1, "m": 0}, {"k": "b", "n": 3}]},
        "r:\n  - {k: a, n: +1, m: 0}  # x\n  - k: b\n    n: 3  # y\n",
    ),
    "an item's first field": ("r:\n  - k: b\n    m: b\n", {"r": [{"m": "b"}]}, "r:\n  - m: b\n"),
    "text": ("t: |  # x\n  a # b\n\nn: 1\n", {"t": "c\nd\n"}, "# x\nt: |\n  c\n  d\n\nn: 1\n"),
    "beside an anchor": ("a: &w 2  # x\nb: *w\nc: 1\n", {"c": 2}, "a: &w 2  # x\nb: *w\nc: 2\n"),
    "an anchor": ("a: &w 2  # x\nb: *w  # y\n", {"a": 3}, "a: 3  # x\nb: 2  # y\n"),
    "the last alias": ("a: &w\n  - k  # x\nb: *w  # y\n", {"b": ["m"]}, "a:\n  - k  # x\nb: [m]  # y\n"),
    "one alias of two": ("a: &w 2\nb: *w\nc: *w\n", {"b": 3}, "a: &w 2\nb: 3\nc: *w\n"),
    "a new field": ("# x\na: 1\n\n# end", {"b": {"c": [1]}}, "# x\na: 1\nb:\n  c: [1]\n\n# end"),
}


@pytest.mark.parametrize(("old", "sets", "new"), CASES.values(), ids=CASES)
def test_only_what_differs_is_typed_again(old, sets, new):
    assert edit(old, sets) == new


def test_a_cleared_field_leaves_its_comments():
    assert edit("a: 1\nb:  # x\n  - 2  # y\nc: 3\nd: 4\n", {}, ["a", "b", "d"]) == "# x\n# y\nc: 3\n"


def test_what_would_not_read_back_is_refused():
    with pytest.raises(Refused, match="without losing"):
        edit("t: a\n    # It would become part of the text.\n", {"t": "b\nc"})


def test_each_line_keeps_its_own_ending():
    assert resaved(b"a\r\nb\nc\r\nd\n", "a\nb\nc\nd\n", "a\nb\nx\nd\n") == b"a\r\nb\nx\r\nd\n"
