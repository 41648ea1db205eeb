"""Which reader a file goes to.

A workbook is told by what is in it. Text is told by the end of its name, or failing that by how it looks.
"""

import re
from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.tools.import_.readers import csv_files, text_encodings
from gearbook.tools.import_.readers.records import json_nodes, record_lists, yaml_nodes
from gearbook.tools.import_.readers.table_choice import Wanted
from gearbook.tools.import_.sheets import MAX_BYTES, Sheet, over_limit

ZIP = b"PK\x03\x04"
UNSUPPORTED = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")
"""How some other files start. The first is an .xls workbook, or one with a password."""
SUFFIXES = {
    "csv": (".csv", ".tsv"),
    "markdown": (".md", ".markdown", ".mdx"),
    "json": (".json", ".jsonl", ".ndjson"),
    "yaml": (".yaml", ".yml"),
}
JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
YAML_START = re.compile(r"(?:(?:#.*|---)?\n)*+(?:[\w ]+:\n *+)?(?:- [&{]|(?:- |(?<= ))\w[\w ]*:\s)")
TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-:|> ]+$", re.M)
MARKDOWN_MARK = re.compile(r"^#+ |^>|^```|\*\*\w|\]\(|\[\[[^\W\d]", re.M)


def _format_of(text: str, suffix: str) -> str:
    """Lines with bars and no other sign of Markdown are CSV, where a cell may be in quotes."""
    named = next((format for format, suffixes in SUFFIXES.items() if suffix in suffixes), None)
    if named == "markdown" and text.strip() and not TABLE_RULE.search(text):
        has_only_bars = all("|" in line for line in text.split("\n") if line.strip())
        return "csv" if has_only_bars and not MARKDOWN_MARK.search(text) else named
    if named:
        return named
    if JSON_START.match(text):
        return "json"
    if TABLE_RULE.search(text) and MARKDOWN_MARK.search(text):
        return "markdown"
    return "yaml" if YAML_START.match(text[:10_000]) else "csv"


def _load(path: Path, name: str) -> bytes:
    if path.is_dir():
        raise Refused(f"{name} is a folder; name one spreadsheet in it")
    if not path.exists():
        raise Refused(f"there is no file {name}")
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise over_limit(name, f"{MAX_BYTES // 10**6} MB")
    return data


def read_sheet(path: Path, name: str, wanted: Wanted, encoding: str | None) -> Sheet:
    """`name` is what messages call the file."""
    data = _load(path, name)
    if data.startswith(ZIP):
        from gearbook.tools.import_.readers.workbooks import workbook

        return workbook.read(data, name, wanted.title, wanted.kind)
    if data.startswith(UNSUPPORTED):
        raise Refused(
            f"{name} is not a spreadsheet that Gearbook reads; "
            "save it as .xlsx, .ods or CSV, with no password"
        )
    text = text_encodings.decode(data, name, encoding)
    match _format_of(text, path.suffix.lower()):
        case "markdown":
            from gearbook.tools.import_.readers.markdown import tables

            return tables.read(text, name, wanted)
        case "json":
            return record_lists.read(json_nodes.parse(text, name), text, name, wanted)
        case "yaml":
            return record_lists.read(yaml_nodes.parse(text, name), text, name, wanted)
    if wanted.title is not None:
        raise Refused(f"{name} is not a workbook, so it has no sheets to choose from; leave out --sheet")
    return csv_files.read(text, name)
