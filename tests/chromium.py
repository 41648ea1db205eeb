"""Finding and starting Chromium. Run as a script, it installs one if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

import debian_packages

SHELL = "chromium-headless-shell"
"""Chromium without its windows and tabs, which opens a page in under half the time."""
NAMES = (SHELL, "chromium", "chromium-browser")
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
    paths = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright):
    path = find(playwright)
    assert path, "Chromium is missing; run `python tests/chromium.py` to get it"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def install():
    if shutil.which(SHELL) or debian_packages.install(SHELL, "fonts-liberation"):
        return 0
    with sync_playwright() as playwright:
        if find(playwright):
            return 0
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    sys.exit(install())
