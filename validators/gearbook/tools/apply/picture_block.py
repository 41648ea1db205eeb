"""A proposal's `picture`, which is cut out before the rest is parsed.

So no message can quote it, and it is read however mail or a chat has wrapped and indented its lines.
"""

import base64
import re
from dataclasses import dataclass

from gearbook.core.base.problems import Problem, Unreadable

MAX_BYTES = 700_000
"""Once decoded. As base64 in a proposal, that is just under the 1 MB of any file."""
SPACES = r"\s\xad\u200b\u2060"
"""With the invisible characters by which a chat breaks up a long word."""
NOT_BASE64 = re.compile(rf"[^A-Za-z0-9+/={SPACES}]|=(?=[{SPACES}]*+[^=])")
FULL_LINES = re.compile(r"(?m)^(?:[> \t]{0,20}[A-Za-z0-9+/]{60,76} ?\n){3}")
RESEND = "it may have been cut or changed on its way, so ask for the proposal as a downloaded file"


@dataclass(frozen=True)
class PictureBlock:
    """`text` is all that follows `picture:` and its bar. `line` and `column` are those of that word."""

    file: str
    line: int
    column: int
    text: str

    def refusal(self, rule: str, message: str, help: str, offset: int = 0) -> Unreadable:
        """At a character of the text, if that is on a line of its own."""
        line, column = self.line + self.text.count("\n", 0, offset), self.column
        if line > self.line:
            column = offset - self.text.rfind("\n", 0, offset)
        return Unreadable(Problem(self.file, line, column, "error", rule, message, help))

    def decode(self) -> bytes:
        if stray := NOT_BASE64.search(self.text):
            help = f"delete any words after the picture; if there are none, {RESEND}"
            if "\n" not in self.text.strip():
                help = "it holds the picture itself; to show a file that is there, put `image` in `sets`"
            raise self.refusal("bad-picture", "`picture` is not base64 here", help, stray.start())
        letters = re.sub(f"[={SPACES}]+", "", self.text)
        size = len(letters) * 3 // 4
        if size > MAX_BYTES:
            message = f"this picture has {size:,} bytes, which is over the limit of {MAX_BYTES:,}"
            raise self.refusal("over-limit", message, "choose it in the site's form, which scales it down")
        if not letters or len(letters) % 4 == 1:  # one letter is less than a byte
            raise self.refusal("bad-picture", "`picture` stops short", RESEND)
        return base64.b64decode(f"{letters}==")


def refuse_astray(text: str, file: str) -> None:
    """Where `cut_out` has left base64 in a text, that is why the text is too long."""
    if found := FULL_LINES.search(text):
        help = "put that line in front of it, indented as `propose` is; take away any `>` of a quoted mail"
        block = PictureBlock(file, text.count("\n", 0, found.start()) + 1, 1, "")
        raise block.refusal("bad-picture", "this looks like a picture, but is not under `picture: |`", help)


def cut_out(text: str, start: int, file: str) -> tuple[str, PictureBlock] | None:
    """The text with empty lines in the picture's place, and the picture. `start` is the line of `propose`."""
    indent = len(text[start:]) - len(text[start:].lstrip(" "))
    bar = r"[|>][-+1-9]{0,2}(?: +#.*)?"
    key = re.compile(rf"(?m)^ {{{indent}}}picture:(?: +{bar}|(?=\s)(?! *[\"'\[{{!&*#]))").search(text, start)
    if not key:
        return None
    next_part = rf"""\n {{0,{indent}}}(?:["']?\w{{1,40}}["']?:\s|#|---|\.\.\.$|\}})"""
    end = re.compile(rf"(?m){next_part}| {{0,3}}(?:```|~~~)|\Z").search(text, key.end())
    assert end
    block = PictureBlock(
        file, text.count("\n", 0, key.start()) + 1, indent + 1, text[key.end() : end.start()]
    )
    return text[: key.end()] + "\n" * block.text.count("\n") + text[end.start() :], block
