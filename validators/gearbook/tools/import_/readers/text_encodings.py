"""From the bytes of a file to import to its text. Nothing is guessed."""

import codecs

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown
from gearbook.core.reading import text_files

MARKS = text_files.MARKS | {codecs.BOM_UTF8: "utf-8"}
ENCODINGS = (
    "Try --encoding cp1252 (Western), with --dry-run to see that the names look right. Others are cp1250 "
    "(Czech, Polish) and cp1251 (Cyrillic). Or save the file again as UTF-8 (a sheet as CSV UTF-8)"
)


def _undecodable(data: bytes, at: int, name: str, encoding: str) -> str:
    """Names the line that has the byte `at`, and shows it."""
    lines = text_files.LINE_END.split(data[:at].decode(encoding, "replace").lstrip("\ufeff"))
    rest = text_files.LINE_END.split(data[at : at + 400].decode(encoding, "replace"))[0]
    start = lines[-1] if len(lines[-1]) <= 40 else f"…{lines[-1][-40:]}"
    return f"line {len(lines)} of {name} is not {encoding} text: {shown(start + rest, 80)}"


def _decoded(data: bytes, name: str, given: str | None) -> str:
    marked = next((encoding for mark, encoding in MARKS.items() if data.startswith(mark)), None)
    encoding = marked or given or "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        help = (
            "Mend that line, or save the file again as UTF-8 (a sheet as CSV UTF-8)" if marked else ENCODINGS
        )
        if given and not marked:
            help = "Try another --encoding, or save the file again as UTF-8 (a sheet as CSV UTF-8)"
        raise Refused(f"{_undecodable(data, error.start, name, encoding)}. {help}") from None
    except (LookupError, UnicodeError):
        raise Refused(f"there is no encoding {shown(encoding)}; try cp1252, cp1250 or cp1251") from None


def decode(data: bytes, name: str, encoding: str | None) -> str:
    """With `\\n` for each line end, and no byte order mark."""
    text = text_files.LINE_END.sub("\n", _decoded(data, name, encoding).lstrip("\ufeff").rstrip("\x1a"))
    if text.count("\0") > 5:  # a stray one is reported at its cell
        raise Refused(
            f"{name} is not a spreadsheet that Gearbook reads; save it as .xlsx, .ods or CSV UTF-8. "
            "If it is UTF-16 text, give --encoding utf-16-le"
        )
    return text
