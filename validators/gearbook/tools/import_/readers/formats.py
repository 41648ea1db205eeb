"""Which reader a file goes to. What is in it decides, not the end of its name."""

from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.tools.import_.readers import csv_files
from gearbook.tools.import_.sheets import MAX_BYTES, Sheet, over_limit

ZIP = b"PK\x03\x04"
UNSUPPORTED = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")
"""How some other files start. The first is an .xls workbook, or one with a password."""


def read_sheet(path: Path, name: str, kind: str, sheet: str | None, encoding: str | None) -> Sheet:
    """`name` is what messages call the file. `sheet` chooses among a workbook's."""
    if path.is_dir():
        raise Refused(f"{name} is a folder; name one spreadsheet in it")
    if not path.exists():
        raise Refused(f"there is no file {name}")
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise over_limit(name, f"{MAX_BYTES // 10**6} MB")
    if data.startswith(ZIP):
        from gearbook.tools.import_.readers.workbooks import workbook

        return workbook.read(data, name, sheet, kind)
    if data.startswith(UNSUPPORTED):
        raise Refused(
            f"{name} is not a spreadsheet that Gearbook reads; "
            "save it as .xlsx, .ods or CSV, with no password"
        )
    if sheet is not None:
        raise Refused(f"{name} is not a workbook, so it has no sheets to choose from; leave out --sheet")
    return csv_files.read(data, name, encoding)
