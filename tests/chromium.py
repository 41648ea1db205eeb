"""Finding and starting Chromium. Run as a script, it installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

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


def install_from_debian():
    """Ubuntu's package is only a pointer to a snap, so it is not tried there."""
    with suppress(OSError, subprocess.CalledProcessError):
        if platform.freedesktop_os_release()["ID"] == "debian":
            apt = ["sudo", "-n"] * (os.geteuid() != 0) + [
                "env",
                "DEBIAN_FRONTEND=noninteractive",
                "apt-get",
                "-qq",
            ]
            subprocess.run([*apt, "update"], check=False)
            subprocess.run(
                [*apt, "install", "--no-install-recommends", "chromium", "fonts-liberation"], check=True
            )
            return True
    return False


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find(started)
    if not found and not install_from_debian():
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
