"""Finding and starting Chromium. Run as a script, it installs one if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

import debian_packages

NAMES = ("chromium", "chromium-browser")
# The tests use only their own server, and these keep the browser from calling anyone else.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find(playwright):
    """The one on PATH, or else Playwright's own."""
    return next(
        (
            path
            for path in (*map(shutil.which, NAMES), playwright.chromium.executable_path)
            if path and Path(path).exists()
        ),
        None,
    )


def launch(playwright):
    path = find(playwright)
    assert path, "Chromium is missing; run `python tests/chromium.py` to get it"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find(started)
    if not found and not debian_packages.install("chromium", "fonts-liberation"):
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
