"""The Gearbook that is running, packed as a wheel again. That takes no network and no build tool."""

import hashlib
import io
from base64 import urlsafe_b64encode
from importlib import metadata, resources
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gearbook.core.base.shipped import SHIPPED

TAG = "py3-none-any"
ABOUT = f"Wheel-Version: 1.0\nGenerator: gearbook\nRoot-Is-Purelib: true\nTag: {TAG}\n"


def _contents() -> dict[str, bytes]:
    """By folder, because the record of an editable install does not list its files."""
    folders = {name: Path(str(resources.files(name))) for name in ("gearbook", "gearbook_site")}
    folders |= {f"gearbook/shipped/{name}": SHIPPED / name for name in ("catalog", "schemas", "site/docs")}
    paths = {
        f"{name}/{path.relative_to(folder).as_posix()}": path
        for name, folder in folders.items()
        for path in folder.rglob("*")
    }
    return {
        file: paths[file].read_bytes()
        for file in sorted(paths)
        if paths[file].is_file() and "/." not in file and "/__pycache__/" not in file
    }


def _recorded(file: str, content: bytes) -> str:
    digest = urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f'"{file}",sha256={digest},{len(content)}\n'


def wheel() -> tuple[str, bytes]:
    """Its file's name and its bytes."""
    installed, files = metadata.distribution("gearbook"), _contents()
    stem = f"gearbook-{installed.version}"
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        if text := installed.read_text(name):
            files[f"{stem}.dist-info/{name}"] = text.encode()
    files[f"{stem}.dist-info/WHEEL"] = ABOUT.encode()
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join([*map(_recorded, files, files.values()), f"{record},,\n"]).encode()
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        for file, content in files.items():
            archive.writestr(ZipInfo(file), content, ZIP_DEFLATED)  # undated, so git sees only real changes
    return f"{stem}-{TAG}.whl", stream.getvalue()
