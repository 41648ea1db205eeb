"""The theme's own files: scripts, styles, and what saves the site for offline use."""

import hashlib
import json

from gearbook_site.browser import manifest
from gearbook_site.pages.templates import THEME
from gearbook_site.routes import spreadsheets
from gearbook_site.site import Site

STYLES = "base frame pages stat-blocks tables margins finding forms workings compare dice print"
"""The parts of the style sheet, in the order in which they override each other."""
FORMER_NAMES = "_assets/pages/common/former-names.js"
NOT_SAVED = (
    "404.html",
    "sitemap.xml",
    "_assets/files.json",
    "offline-worker.js",
    ".nojekyll",
    spreadsheets.FOLDER,
)
"""What a reader who saves the site for offline use does without."""


def add_files(site: Site) -> None:
    """The offline worker comes last, since it names every other file."""
    files, planned, templates = site.files, site.files.planned, site.templates
    for path in (THEME / "assets").rglob("[!.]*.*"):
        planned[f"_{path.relative_to(THEME).as_posix()}"] = path.read_bytes
    offered = json.dumps(site.choices.offered(), separators=(",", ":")).encode()
    first = (THEME / "assets/pages/frame/before-paint.js").read_bytes()
    planned["_assets/pages/frame/before-paint.js"] = lambda: first.replace(b'"__GAMES__"', offered)
    former = planned.pop(FORMER_NAMES)
    if site.former_names:
        names = json.dumps(site.former_names, separators=(",", ":")).encode()
        planned[FORMER_NAMES] = lambda: former().replace(b'"__FORMER__"', names)
    site.add_json(manifest.FILE, manifest.manifest, site.settings.site_name)
    styles = [THEME / f"styles/{name}.css" for name in STYLES.split()]
    planned["_assets/site.css"] = lambda: b"\n".join(path.read_bytes() for path in styles)
    if site.settings.site_url:
        pages = sorted(file.removesuffix("index.html") for file in planned if file.endswith("index.html"))
        planned["sitemap.xml"] = lambda: (
            templates.get_template("pages/sitemap.xml").render(pages=pages).encode()
        )
    missing = templates.get_template("pages/missing.html")
    planned["404.html"] = lambda: missing.render(offline=False).encode()
    planned["_assets/unsaved.html"] = lambda: missing.render(offline=True).encode()

    def digest(file: str) -> str:
        return hashlib.sha256(files[file]).hexdigest()[:12]

    def saved() -> dict[str, str]:
        return {file: digest(file) for file in sorted(files) if not file.startswith(NOT_SAVED)}

    site.add_json("_assets/files.json", saved)
    worker = (THEME / "offline-worker.js").read_bytes()
    planned["offline-worker.js"] = lambda: worker.replace(
        b"__EDITION__", digest("_assets/files.json").encode()
    )
    planned[".nojekyll"] = bytes  # or GitHub Pages would leave out the folders that start with `_`
