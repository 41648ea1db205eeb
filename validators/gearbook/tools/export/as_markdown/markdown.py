"""Text as Obsidian's Markdown, in which it says what it does on the site and no more."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent
from urllib.parse import quote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from gearbook.display.prose import alignment

SIGNS = re.compile(r"[\\*_`\[\]<>#|$~^]|&(?=#?\w+;)|%(?=%)|(?<=%)%|=(?==)|(?<==)=")
"""Those of Markdown, and those of Obsidian's tags, maths, comments and highlights."""
OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+](?:[- ]|$)|=))")
DASHES = {"": "---", "left": ":---", "center": ":---:", "right": "---:"}
JOINER = "\u2060"


def escaped(text: str) -> str:
    """On one line."""
    return SIGNS.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))


def paragraph(markdown: str) -> str:
    return OPENS_A_BLOCK.sub(r"\1\\", markdown.strip())


def link(path: str, words: str) -> str:
    """Nothing can be escaped within its brackets, so words that need it stand before them."""
    label = escaped(words).strip()
    return f"{label} [[{path}|↗]]" if "\\" in label else f"[[{path}|{label}]]"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], alignments: Sequence[str] = ()) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(re.sub(r"(?<!\\)((?:\\\\)*)\|", r"\1\\|", cell) for cell in cells) + " |"

    dashes = [DASHES[each] for each in alignments] or ["---"] * len(headings)
    return "\n".join(map(line, [headings, dashes, *rows]))


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _unrun(code: str) -> str:
    """Templater runs `<% … %>`, and Dataview a span that starts with `=` or `$=`."""
    return re.sub(r"^\s*(?=\$?=)|(?<=<)(?=%)", rf"\g<0>{JOINER}", code)


def code(text: str) -> str:
    """It names no language, for Obsidian and its plugins run some."""
    return f"{(fence := _ticks(text, 3))}\n{_unrun(text).rstrip()}\n{fence}"


def _inline(node: SyntaxTreeNode) -> str:
    inner = "".join(map(_inline, node.children))
    match node.type:
        case "text":
            return re.sub("!$", r"\\!", escaped(node.content))  # before a link, it would make a picture
        case "em" | "strong":
            return f"{(stars := '*' * len(node.markup))}{inner}{stars}"
        case "link":
            return f"[{inner}]({quote(str(node.attrs['href']), safe='%/:=&?~#+!@,;')})"
        case "code_inline":
            return f"{(ticks := _ticks(node.content, 1))} {_unrun(node.content)} {ticks}"
        case "softbreak" | "hardbreak":
            return " "
        case "html_inline":
            return node.content
    return inner


def _table(node: SyntaxTreeNode) -> str:
    """A cell cannot hold another table, so one that it embeds comes after."""
    rows, embedded = [row for part in node.children for row in part.children], []

    def piece(inner: SyntaxTreeNode) -> str:
        if not inner.meta.get("embed"):
            return _inline(inner)
        embedded.append(inner.content.strip())
        return "(see below)"

    headings, *body = (
        ["".join(map(piece, cell.children[0].children)) for cell in row.children] for row in rows
    )
    alignments = [alignment(token) for token in rows[0].to_tokens() if token.type == "th_open"]
    return "\n\n".join([table(headings, body, alignments), *embedded])


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "paragraph":
            return paragraph(_inline(node))
        case "heading":
            return f"{'#' * int(node.tag[1])} {_inline(node)}"
        case "fence" | "code_block":
            return code(node.content)
        case "table":
            return _table(node)
        case "hr":
            return "***"
        case "bullet_list" | "ordered_list":
            return "\n".join(map(_block, node.children))
    inner = "\n\n".join(map(_block, node.children))
    if node.type == "list_item":
        mark = f"{node.info}{node.markup} "
        return mark + indent(inner, " " * len(mark)).lstrip()
    return indent(inner, "> ", lambda _: True) if node.type == "blockquote" else inner


def from_tokens(tokens: Sequence[Token]) -> str:
    """A catalog's text, whose links to entries are Markdown already."""
    return _block(SyntaxTreeNode(tokens))
