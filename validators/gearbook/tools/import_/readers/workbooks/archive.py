"""The files inside a workbook."""

import io
from typing import IO
from xml.etree.ElementTree import Element, parse
from zipfile import ZipFile


def _key(path: str) -> str:
    return path.replace("\\", "/").lstrip("/").lower()


class Archive:
    """Finds a part as spreadsheets do: in any capitals, and with either kind of slash."""

    def __init__(self, data: bytes) -> None:
        self.zip = ZipFile(io.BytesIO(data))
        self.parts = {_key(part.filename): part for part in self.zip.infolist()}
        self.size = sum(part.file_size for part in self.zip.infolist())

    def __contains__(self, path: str) -> bool:
        return _key(path) in self.parts

    def open(self, path: str) -> IO[bytes]:
        return self.zip.open(self.parts[_key(path)])

    def root(self, path: str) -> Element:
        with self.open(path) as stream:
            return parse(stream).getroot()
