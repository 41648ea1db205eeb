"""Each slip gives one error that names its cause, at the place where it starts."""

import pytest

from samples import places, told

# After a first line of `name: Rope`: the text, the rule, the line, the column, and words of the message.
SLIPS = [
    ("maker: &Sons Ltd", "needs-quotes", 2, 8, "dropped"),
    ("maker: *Special*", "needs-quotes", 2, 8, "quotes"),
    ("maker: @home", "needs-quotes", 2, 8, '"@home"'),
    ('maker: "The" Gun', "needs-quotes", 2, 8, """'"The" Gun'"""),
    ("maker: 'Miner's pick'", "needs-quotes", 2, 8, '''"Miner's pick"'''),
    ("maker: Fulton: the best", "needs-quotes", 2, 14, '"Fulton: the best"'),
    ("maker: “Fulton: best”", "needs-quotes", 2, 15, "straight quotes"),
    ("maker: [draft] rope", "needs-quotes", 2, 8, '"[draft] rope"'),
    ("maker: {{ x }}", "needs-quotes", 2, 9, "quotes"),
    ("text: [[gear/item]]", "needs-quotes", 2, 7, '"[[gear/item]]"'),
    ("maker: >5 ft", "needs-quotes", 2, 8, '">5 ft"'),
    ('maker: "C:\\new"', "needs-quotes", 2, 11, "single quotes"),
    ('maker: "a\\qb"', "needs-quotes", 2, 10, "backslash"),
    ('maker: "\\ud800"', "needs-quotes", 2, 9, "backslash"),
    ("tags:\n  - Note: careful", "needs-quotes", 3, 5, '"Note: careful"'),
    ("tags: [a: b]", "needs-quotes", 2, 8, '"a: b"'),
    ("tags: [a, #b]\nammo: 1", "needs-quotes", 2, 11, "comment"),
    ("text: one\n  and so: two", "needs-quotes", 3, 9, "colon"),
    ("maker: 'Tis good\nammo: 6", "never-closed", 2, 8, "never closed"),
    ('maker: "Rope\nsummary: 6 ft 2"', "never-closed", 2, 8, "never closed"),
    ("tags: [a, b\nammo: 6", "never-closed", 2, 7, "`]`"),
    ("damage:\n  - {type: fire, die: d6", "never-closed", 3, 5, "`}`"),
    ("  ammo: 6\nweight: 2", "bad-indentation", 2, 3, "indentation"),
    ("tags:\n  - a\n    - b", "bad-indentation", 4, 5, "too far"),
    ("tags:\n    - a\n  - b", "bad-indentation", 4, 3, "indentation"),
    ("stats:\nreach: 1\nedge: x", "bad-indentation", 3, 1, "inside `stats`"),
    ("stats:\n  reach: 1\n  ammo: 2", "bad-indentation", 4, 3, "not of `stats`"),
    ("damage:\n  - type: fire\ndie: d6", "bad-indentation", 4, 1, "inside `damage`"),
    ("damage:\n  - type: fire\n  - die: d6", "bad-indentation", 4, 5, "hyphen"),
    ("tags:\n\t- long", "tab-indentation", 3, 1, "tab"),
    ("text: |\n  one\n\ttwo", "tab-indentation", 4, 1, "tab"),
    ("ammo:6\nweight: 2", "missing-space", 2, 5, "space"),
    ("stats:\n  reach:1", "missing-space", 3, 8, "space"),
    ("stats: {reach:1}", "missing-space", 2, 9, "space"),
    ("tags:\n  -a\n  -b", "missing-space", 3, 3, "hyphen"),
    ("tags:\n  • a\n  • b", "bad-syntax", 3, 3, "`•`"),
    ("tags:\n  * a", "bad-syntax", 3, 3, "`*`"),
    ("tags: [a,, b]", "bad-syntax", 2, 10, "comma"),
    ("ammo = 6", "bad-syntax", 2, 6, "colon"),
    ("ammo：6", "bad-syntax", 2, 5, "colon"),
    ("text: |\none two\nammo: 6", "bad-syntax", 3, 1, "indent it"),
    ("// six\nammo: 6", "bad-syntax", 2, 1, "`#`"),
    ("ammo:\xa06\nweight: 2", "invisible-character", 2, 6, "no-break space (U+00A0)"),
    ("stats:\n\xa0\xa0reach: 1", "invisible-character", 3, 1, "U+00A0"),
    ("maker: Fulton\u2009", "invisible-character", 2, 14, "thin space"),
    ("maker: a\u200bb\u200bc", "invisible-character", 2, 9, "1 more"),
    ("maker: soft\xadhyphen", "invisible-character", 2, 12, "soft hyphen"),
    ("maker: a\u202eb", "invisible-character", 2, 9, "U+202E"),
    ("am\u200dmo: 6", "invisible-character", 2, 3, "joiner"),
    ("\ufeffammo: 6", "invisible-character", 2, 1, "byte order mark"),
    ("ammo: 6\n\x1a", "invisible-character", 3, 1, "U+001A"),
    ("maker: Fult\ufffdn", "wrong-encoding", 2, 12, "lost"),
    ("```", "pasted-leftover", 2, 1, "fence"),
    ("=======\nammo: 6", "pasted-leftover", 2, 1, "merge"),
    ("<<<<<<< HEAD\nammo: 6\n=======\nammo: 5\n>>>>>>> main", "merge-conflict", 2, 1, "git"),
    ("maker: !!python/name:builtins.print", "yaml-tag", 2, 8, "tag"),
    ("ammo: 6\nweight: 2\nammo: 5", "repeated-field", 4, 1, "line 2"),
    ("ammo: 6\nname: Tent\nammo: 5", "repeated-field", 3, 1, "line 1"),
    ("ammo: 6\nAmmo: 5", "repeated-field", 3, 1, "another spelling"),
    ("---\nname: Tent", "not-one-entry", 3, 1, "file of its own"),
    ("<<: {ammo: 6}", "unknown-field", 2, 1, "based_on"),
    ("maker: Trap #9", "lost-text", 2, 13, '"Trap #9"'),
    ("maker: #9", "lost-text", 2, 8, '"#9"'),
    ("text: It is\n  #1 in the West", "lost-text", 3, 3, "dropped"),
    ("ranges: [250, 1,500]", "lost-text", 2, 15, "`1,500`"),
    ("text: Best gun\n  #winning", "lost-text", 3, 3, "dropped"),
    ("text: | #1 gun\n  a", "lost-text", 2, 9, "dropped"),
    ("text: |\n  a\n#1 rule is b", "lost-text", 4, 1, "indent it"),
    ("text: |\n  a\n  Ammo: 6", "doubtful-text", 4, 3, "line it up"),
    ("tags:\n- a\n -b", "bad-indentation", 4, 2, "too far"),
    ("tags: [“a, b”, c]", "lost-text", 2, 8, "straight quotes"),
    ("ranges: [1,500,000]", "lost-text", 2, 10, "without commas"),
    ("stats: {reach: 0,8}", "lost-text", 2, 18, "`0.8`"),
    ("bonus: - 1", "needs-quotes", 2, 8, "-1 without a space"),
    ("ranges: [1,000]", "lost-text", 2, 10, "`1,000`"),
    ("tags: [rope (50, hemp)]", "lost-text", 2, 8, "quotes"),
    ("stats: {edge: swords, axes}", "lost-text", 2, 23, '"swords, axes"'),
]

WHOLE_FILES = [
    (b"", "empty-file", 1, 1, "empty"),
    (b"# nothing yet\n---\n", "empty-file", 1, 1, "empty"),
    (b"- name: Rope\n", "not-one-entry", 1, 1, "list"),
    (b"rope:\n  name: Rope\n", "not-one-entry", 1, 1, "top of the file"),
    (b"name:Rope\nammo:6\n", "missing-space", 1, 5, "space"),
    (b"```yaml\nname: Rope\n```\n", "pasted-leftover", 1, 1, "fence"),
    (b"+name: Rope\n+ammo: 6\n", "pasted-leftover", 1, 1, "diff"),
    (b"> name: Rope\n> ammo: 6\n", "pasted-leftover", 1, 1, "quoted message"),
    (b"1 name: Rope\n2 ammo: 6\n", "pasted-leftover", 1, 1, "numbered"),
    (b"%YAML 1.3\n---\nname: Rope\n", "pasted-leftover", 1, 1, "delete it"),
    ("ammo: 6\r\nname: Miner’s\r\n".encode("cp1252"), "wrong-encoding", 2, 12, "UTF-8"),
    (b"{\\rtf1\\ansi name: Rope}", "wrong-encoding", 1, 1, "plain text"),
]


@pytest.mark.parametrize(("text", "rule", "line", "column", "words"), SLIPS + WHOLE_FILES)
def test_a_slip(gear, text, rule, line, column, words):
    _, problems = gear(text if isinstance(text, bytes) else f"name: Rope\n{text}\n")
    assert places(problems) == [(rule, line, column)]
    assert words in told(problems[0])


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("tags: [what?, http://x.example/y, 1:30]", {"tags": ["what?", "http://x.example/y", "1:30"]}),
        ("maker: &brand Fulton\nsummary: *brand", {"maker": "Fulton", "summary": "Fulton"}),
        ("maker: Fulton  # the best\nammo: 6 #chambered", {"maker": "Fulton", "ammo": 6}),
        ("maker: No.#9 at 100%!", {"maker": "No.#9 at 100%!"}),
        ("maker: 10\xa0gp, 👨\u200d👩\u200d👧 ❤\ufe0f", {"maker": "10\xa0gp, 👨\u200d👩\u200d👧 ❤\ufe0f"}),
        ("ranges: [100,200,300]", {"ranges": [100, 200, 300]}),
        ("ammo:\t6\t\n---", {"ammo": 6}),
        ("text: |\n  ```\n  a: #b\n  ```\n  • c", {"text": "```\na: #b\n```\n• c\n"}),
        ('maker: "two\n  lines: wide"', {"maker": "two lines: wide"}),
    ],
)
def test_what_only_looks_like_a_slip(gear, text, fields):
    assert gear(f"name: Rope\n{text}\n") == ({"name": "Rope"} | fields, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("free: " + "x" * 1_000_000, "1 MB", id="size"),
        pytest.param("free: " + "[" * 900_000, "32", id="brackets"),
        pytest.param("free:\n" + "".join(" " * n + " a:\n" for n in range(500)), "32", id="indentation"),
        pytest.param(
            "free:\n- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(40)),
            "32",
            id="alias chain",
        ),
        pytest.param(
            "free:\n- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9)),
            "100,000",
            id="aliases",
        ),
        pytest.param(f"free: [&a {'x' * 500_000}{', *a' * 1000}]", "100,000", id="aliases of a long text"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(gear, project, text, words):
    _, [problem] = gear(f"name: Rope\n{text}\n")
    assert (problem["rule"], words in problem["message"]) == ("over-limit", True)
    assert len(project.run("check").output) < 1000


def test_a_flood_of_problems_stops_at_a_stated_limit(gear):
    _, problems = gear("name: Rope\n" + "".join(f"k{n}: 1\n" for n in range(5000)))
    assert len(problems) < 1010
    assert any("limit of 1,000 problems" in problem["message"] for problem in problems)


def test_no_message_echoes_a_huge_value(gear, project):
    _, problems = gear(f"name: Rope\nammo: {'x' * 50_000}\n{'k' * 900}: 1\ngrip: {'y' * 50_000}\n")
    assert len(problems) == 3
    assert len(project.run("check").output) < 2000
