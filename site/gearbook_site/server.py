"""MkDocs' reloading server, on localhost only."""

import os
from collections.abc import Callable
from pathlib import Path

from mkdocs.livereload import LiveReloadServer


class Server(LiveReloadServer):
    allow_reuse_address = os.name != "nt"  # on Windows, that would share a port that is in use

    def __init__(self, rebuild: Callable[[], None], port: int, folder: Path) -> None:
        super().__init__(rebuild, "127.0.0.1", port, str(folder))
        self.error_handler = lambda code: (folder / "404.html").read_bytes()
        # Now, so that a busy port is reported before the first build and not after it.
        super().server_bind()
        self.server_activate()

    def server_bind(self) -> None:
        """Already done."""

    def watch_existing(self, *paths: Path | None) -> None:
        """Watching a path again does no harm, and picks up a folder that is new."""
        for path in paths:
            if path and path.exists():
                self.watch(str(path))
