"""What a text picked up on its way here, from another encoding or a web page, and would print as it is."""

import re

from gearbook.core.base.markup import CODE, PICTURE
from gearbook.core.base.problems import Mistake
from gearbook.core.base.text_tables import is_in_table
from gearbook.core.base.words import shown

GARBLED = re.compile("[^\0-\x7f]{2,}")
"""A character beyond ASCII comes out of the wrong encoding as several."""
TAGS = (
    "a|b|big|blockquote|br|center|code|del|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|script|small|span|strong"
    "|style|su[bp]|table|tbody|t[dhr]|thead|u|ul"
)
MARKUP = (
    rf"(?P<tag>(?i:</?(?P<name>{TAGS})(?: +[\w-]+=[^<>]{{0,300}})? ?/?>)|<!--)|(?P<entity>&#?\w{{2,8}};)"
    r"|(?P<picture>!)?(?<!\[)\[(?P<words>[^\[\]\n]{0,300})\]\((?P<address>[^\s()]*[./#][^\s()]*)\)"
)
IN_MARKDOWN = rf"\\.|{CODE}|{PICTURE}|{MARKUP}"
INSTEAD = {
    "br": "leave an empty line between two paragraphs",
    "p": "leave an empty line between two paragraphs",
    "b": "write **bold** text between double stars",
    "strong": "write **bold** text between double stars",
    "i": "write *italic* text between stars",
    "em": "write *italic* text between stars",
    "a": "write a link as [words](https://…)",
    "ul": "start each item of a list with `- `",
}


def garbling(text: str) -> Mistake | None:
    if not (runs := GARBLED.findall(text)):
        return None
    from ftfy import fix_encoding  # few texts get this far

    mended = fix_encoding(text)
    if not (run := next((run for run in runs if run not in mended), None)):
        return None
    before, _, after = text.partition(run)
    meant = mended.removeprefix(before).removesuffix(after)
    message = f"{shown(run)} is what UTF-8 looks like after it is opened in another encoding, or code page"
    return Mistake("garbled-text", message, f"type it again; it looks like {shown(meant)}", quote=run)


def markup(text: str, is_markdown: bool) -> Mistake | None:
    import html  # few texts get this far

    for found in re.finditer(IN_MARKDOWN if is_markdown else MARKUP, text, re.M):
        help, address = "take it out; this field is plain text", found["address"]
        if found["tag"]:
            what = "HTML"
            help = INSTEAD.get(str(found["name"]).lower(), "take it out") if is_markdown else help
            if is_markdown and str(found["name"]).lower() == "br" and is_in_table(text, found.start()):
                help = "a table's cell has one line, so write a space or a semicolon"
        elif found["entity"] and not is_markdown and (meant := html.unescape(found[0])) != found[0]:
            what, help = "an HTML entity", f"type {shown(meant) if meant.strip() else 'a space'} in its place"
        elif found["picture"]:
            what = "a picture"
            help = "save it beside this file as a PNG, JPEG or WebP, and name that" if is_markdown else help
        elif address and not is_markdown:
            what = "a Markdown link"
        elif address and not re.match("(?i)https?://|mailto:", address):
            what = "a link to a file"
            help = f"link to an entry as {shown('[[KIND/NAME|' + found['words'] + ']]')}, or to https://…"
        else:
            continue
        message = f"{shown(found[0])} is {what}, which is not shown as one here"
        return Mistake("raw-markup", message, help, quote=found[0])
    return None
