"""The browser's Markdown parser, held to `display/prose.py` by one set of texts."""

import json
import re
import subprocess
from dataclasses import asdict
from html import escape, unescape
from types import SimpleNamespace
from urllib.parse import unquote

import tabled
from gearbook.display import prose
from gearbook_site.pages.templates import THEME
from sites import MARKUP

TEXTS = [
    "One line\nand the next.  \nAfter a break.\\\nAnother.\n\n\nA second paragraph.\n",
    "*a* _b_ **c** __d__ ***e*** *f **g** h* **i*j*k** *l**m**n* **o",
    "2*3*4, 2 * 3 * 4, snake_case_name, _a_b, **(a)**b, a**, *“q”*",
    r"\*not\* \[[gear/rope]] \a \\ &amp; &lt;b&gt; &#215; &#xD7; &nonsense; R&D",
    "`*a*` `` a`b `` ` ` `open, `[[gear/rope]]`, `a\nb`",
    "[[gear/rope]], [[ gear/rope | *a* rope ]], [[gear/none]], [[gear/none|words]], [[]], **[[gear/rope]]s**",
    '[a *b*](https://a.example/x_(y)?q=1&amp;r "T") [c](<http://a.example/a b>) [m](mailto:a@b.example)',
    "<https://a.example/_a_> <a@b.example> https://a.example ![b](https://b.example/b.png) ![c](c.png)",
    "[a [b](https://b.example)](https://a.example) [[[gear/rope]]](https://a.example) [a] (b) [a](",
    "[a](javascript:alert(1)) [b](JavaScript:x) [c](&#106;avascript:x) [d](data:,x) [e](//a.example)",
    "<javascript:alert(1)> [f](<javascript:x>) [g]( \njavascript:x) [h](../a) <script>alert(1)</script>",
    MARKUP,
    "# One\n## Two *a* ##\n###### Six\n####### Seven\n#1 in line\n\nSet\n===\nOff\n---\n\n---\n* * *",
    "Then:\n- a\n- b\nlazy\n  - c\n  - d\n    1. e\n+ other\n\nAfter.",
    "1. a\n\n2. b\n\n   more\n7) c\n8) d\n\nIt is\n10. no list, nor is\n-1 or 1.5",
    "- a\n\n  b\n- c\n-\n- - d\n\n* a\n\t* tabbed\n\n3. from three",
    "> A *quote*\nlazy\n>\n> - a\n> > deeper\n\n> another\n# Head",
    "```yaml\na: *b*\n\n  <i>\n```\n~~~\nopen\n",
    "a\n    no code\n\n    code\n\n    more\n\nb",
    "a | b\n:-|-:\n1 | 2 | 3 | | 4\nshort\n- list\n\n| | |\n|-|-|\n| x | y |\n\n| only |\n|---|",
    "| a | b |\n|---|\n| 1 | 2 |\n\n- item\n| a |\n|:-:|\n| 1 |\n\n> | a |\n> |-|\n> | 1 |",
    tabled.BEANS.partition("text: |\n")[2].replace("\n  ", "\n").strip(),
]
SCRIPT = f"""
    import {{ json }} from "node:stream/consumers";
    import {{ parseMarkdown }} from "{(THEME / "assets/engine/markdown/blocks.js").as_uri()}";
    import {{ plainWords }} from "{(THEME / "assets/engine/markdown/prose.js").as_uri()}";
    const find = (id) => !id.endsWith("none") && /^[\\w-]+[/][\\w/-]+$/.test(id) && {{ id, name: "Name" }};
    const trees = (await json(process.stdin)).map((text) => parseMarkdown(text, find));
    console.log(JSON.stringify(trees.map((nodes) => [nodes, plainWords(nodes)])));
"""


def as_html(node):
    """What `sections/prose.js` makes of a node, written as markdown-it writes it."""
    if isinstance(node, str):
        return escape(node)
    tag, inner = node["tag"], "".join(map(as_html, node["children"]))
    if node.get("isTight"):
        return inner
    attributes = {key: node[key] for key in ("href", "entry", "title") if key in node}
    if node.get("start", 1) != 1:
        attributes["start"] = node["start"]
    if node.get("alignment"):
        attributes["style"] = f"text-align:{node['alignment']}"
    opening = tag + "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<{tag} />" if tag in ("br", "hr") else f"<{opening}>{inner}</{tag}>"


def as_it_looks(html):
    html = re.sub(r'<code class="[^"]*">', "<code>", html)
    html = re.sub(r"\n?(</?(?:[pou]l?|li|h.|br /|hr /|pre|blockquote|t[a-z]+)(?: [^>]*)?>)\n?", r"\1", html)
    return re.split(r"(<[^>]*>)", unquote(html.replace("\n", " ")))


def link(target, label, _):
    if target.endswith("none") or not re.fullmatch(r"[\w-]+/[\w/-]+", target):
        return None
    words = label.strip() or "Name"
    return SimpleNamespace(rendered=f'<a entry="{target}">{escape(words)}</a>', words=words)


def in_the_browser(texts):
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    done = subprocess.run(command, input=json.dumps(texts).encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def assert_alike(text, nodes, plain):
    tokens = prose.parse(text, link)
    html = prose.MARKDOWN.renderer.render(tokens, prose.MARKDOWN.options, {})
    ours, theirs = ([*map(unescape, as_it_looks(each))] for each in ("".join(map(as_html, nodes)), html))
    assert ours == theirs, text
    assert plain["text"] == prose.plain_words(tokens), text
    tables = [asdict(block) for block in prose._plain_blocks(tokens) if not isinstance(block, str)]
    assert [each for each in plain.get("blocks", []) if isinstance(each, dict)] == json.loads(
        json.dumps(tables)
    )


def test_it_gives_the_same_markup_and_words(shipped):
    typed = (each for entry in shipped.entries.values() for each in entry.marked)
    real = {text for _, shape, text in typed if shape.is_markdown}
    assert len(real) > 100
    texts = [*TEXTS, *sorted(real)]
    for text, (nodes, plain) in zip(texts, in_the_browser(texts), strict=True):
        assert_alike(text, nodes, plain)


def test_what_is_nested_without_end_keeps_its_words():
    texts = [
        "> " * 3000 + "end",
        "- " * 3000 + "end",
        "[" * 3000 + "end",
        "*a " * 3000 + "end" + " a*" * 3000,
    ]
    assert ["end" in plain["text"] for _, plain in in_the_browser(texts)] == [True] * len(texts)
