"""What a text picked up on its way here, from another encoding or a web page, and would print as it is."""

import html
import re
from contextlib import suppress
from typing import NamedTuple

from gearbook.core.base.markup import CODE, PICTURE
from gearbook.core.base.words import shown

MISREAD = {
    "cp1252": "â€|[ÂÃ].|[ÐÑ].[ÐÑ]",
    "cp437": "[─-╿]|ΓÇ",
    "cp850": "[─-╿]|ÔÇ",
    "cp866": "[─-╿]|тА",
    "mac-roman": "√|‚Ä",
    "cp1251": "[РС].[РС]|вЂ",
}
"""The tell-tale signs of UTF-8 that was opened in each of these code pages."""
DOS_LETTER = re.compile("(?<=[a-z])[‚„ƒ†‡ˆ‰¢£¤](?=[a-z])")
TAGS = (
    "a|b|big|blockquote|br|center|code|del|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|script|small|span|strong"
    "|style|su[bp]|table|tbody|t[dhr]|thead|u|ul"
)
MARKUP = (
    rf"(?P<tag>(?i:</?(?P<name>{TAGS})(?: +[\w-]+=[^<>]{{0,300}})? ?/?>)|<!--)|(?P<entity>&#?\w{{2,8}};)"
    r"|(?P<picture>!)?(?<!\[)\[(?P<words>[^\[\]\n]{0,300})\]\((?P<address>[^\s()]*[./#][^\s()]*)\)"
)
IN_PLAIN_TEXT, IN_MARKDOWN = re.compile(MARKUP), re.compile(rf"\\.|{CODE}|{PICTURE}|{MARKUP}", re.M)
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


class Leftover(NamedTuple):
    quote: str
    message: str
    help: str


def garbling(text: str) -> Leftover | None:
    cause = "is what UTF-8 looks like after it is opened in another encoding, or code page"
    for run in re.finditer("[^\0-\x7f]{2,}", text):
        in_word = re.search("[A-Za-z]", text[max(run.start() - 1, 0) : run.end() + 1])
        if re.fullmatch("[─-╿]+", run[0]) and not in_word:  # a drawing
            continue
        for encoding in (each for each, signs in MISREAD.items() if re.search(signs, run[0])):
            with suppress(UnicodeError):
                meant = shown(run[0].encode(encoding).decode())
                return Leftover(run[0], f"{shown(run[0])} {cause}", f"type it again; it looks like {meant}")
    if found := re.search("â€|[ÂÃ][\xa0-\xbf]|ï»¿", text):  # with a part of it lost
        help = "type the accented letter or the quote mark again"
        return Leftover(found[0], f"{shown(found[0])} {cause}", help)
    if found := DOS_LETTER.search(text):
        message = f"{shown(found[0])} is what a letter of a DOS code page looks like in another encoding"
        meant = shown(found[0].encode("cp1252").decode("cp850"))
        return Leftover(found[0], message, f"type it again; it looks like {meant}")
    return None


def markup(text: str, is_markdown: bool) -> Leftover | None:
    for found in (IN_MARKDOWN if is_markdown else IN_PLAIN_TEXT).finditer(text):
        help, address = "take it out; this field is plain text", found["address"]
        if found["tag"]:
            what = "HTML"
            help = INSTEAD.get(str(found["name"]).lower(), "take it out") if is_markdown else help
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
        return Leftover(found[0], f"{shown(found[0])} is {what}, which is not shown as one here", help)
    return None
