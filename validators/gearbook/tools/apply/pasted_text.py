"""Finding a proposal in what was pasted from a chat, a mail or an issue."""

import re
from dataclasses import dataclass
from typing import NoReturn

from gearbook.core.base.problems import Source, Span, Unreadable
from gearbook.core.reading import text_files
from gearbook.tools.apply import picture_block
from gearbook.tools.apply.picture_block import PictureBlock

MAX_TEXT_BYTES = 100_000
"""Without a picture, each line of which counts as one."""
MAX_BYTES = 2_500_000
"""Of all that is pasted. It has room for the largest picture in UTF-16, as PowerShell saves it."""
START = re.compile(r"""(?m)^[ {]*["']?propose["']?:""")
FENCE = re.compile(r"(?m)^(`{3,}|~{3,})[^`\n]*\n")
HIDING = re.compile(r"(?m)<[!?]|</?[A-Za-z][A-Za-z0-9-]*(?=[\s/>])|^ {1,3}(```|~~~)")
"""HTML, or a fence that would turn ours inside out."""


@dataclass(frozen=True)
class Pasted:
    """The proposal alone, on the lines that it had. Those of its `picture` are empty."""

    source: Source
    picture: PictureBlock | None = None


def _stop(source: Source, rule: str, span: Span, message: str, help: str) -> NoReturn:
    raise Unreadable(source.problem(rule, span, message, help, severity="error"))


def _fenced(source: Source) -> Span | None:
    """What is inside the code fence that holds the proposal.

    A maintainer agrees to the text as Markdown shows it, so whatever could show as something else is refused.
    """
    text, at, found = source.text, 0, None
    while opening := FENCE.search(text, at):
        fence, start = f"{opening[1]}+[ \t]*$", opening.end()
        closing = re.compile(f"(?m)^( {{0,3}}){fence}").search(text, start)
        closing = closing or re.compile(rf"(){fence}|\Z").search(text, start)
        assert closing
        at = closing.end()
        first = START.search(text, start, closing.start())
        if not first:
            continue
        if found:
            message = "a second proposal starts here"
            _stop(source, "not-one-entry", first.span(), message, "apply one at a time")
        if closing[1] and text[at:].strip():
            help = "put longer fences round the proposal, each at the start of its line"
            _stop(source, "bad-syntax", closing.span(), "this would end the code fence", help)
        if markup := HIDING.search(text, 0, start):
            message = "this markup could hide the proposal from a reader"
            _stop(source, "raw-markup", markup.span(), message, "delete it")
        found = start, closing.start()
    return found


def _refuse_as_long(file: str) -> NoReturn:
    message = "this proposal is over the limit of 100 kB, and 700 kB for a picture"
    help = "split it, or edit the entry's file itself"
    _stop(Source(file), "over-limit", (0, 0), message, help)


def _proposal_in(whole: str, file: str) -> Source:
    if len(whole.encode()) > MAX_TEXT_BYTES:
        picture_block.refuse_astray(whole, file)
        _refuse_as_long(file)
    start, end = _fenced(Source(file, whole)) or (0, len(whole))
    return text_files.decode(("\n" * whole.count("\n", 0, start) + whole[start:end]).encode(), file)


def source_of(data: bytes, file: str) -> Pasted:
    if len(data) > MAX_BYTES:
        _refuse_as_long(file)
    try:
        whole = text_files.LINE_END.sub("\n", data.decode(text_files.encoding_of(data))).lstrip("\ufeff")
    except UnicodeDecodeError:
        return Pasted(text_files.decode(data, file))  # which says where
    first = START.search(whole)
    if first and (cut := picture_block.cut_out(whole, first.start(), file)):
        rest, picture = cut
        source = _proposal_in(rest, file)
        is_inside_fence = picture.line <= len(source.lines) and source.lines[picture.line - 1].strip()
        if is_inside_fence:
            return Pasted(source, picture)
    return Pasted(_proposal_in(whole, file))
