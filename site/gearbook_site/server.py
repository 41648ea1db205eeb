"""MkDocs' reloading server, on localhost only, for files that are made when they are asked for."""

import os
import re
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS


class Server(LiveReloadServer):
    """`find` gives a file's content, or None. It is never called twice at once, or during a `rebuild`."""

    allow_reuse_address = os.name != "nt"  # on Windows, that would share a port that is in use

    def __init__(self, rebuild: Callable[[], None], find: Callable[[str], bytes | None], port: int) -> None:
        turn = threading.RLock()

        def in_turn(work: Callable[..., Any]) -> Callable[..., Any]:
            def locked(*arguments: str) -> Any:
                with turn:
                    return work(*arguments)

            return locked

        super().__init__(in_turn(rebuild), "127.0.0.1", port, os.devnull)
        # Looking for changes waits its turn too, or it would take a third of the time of a rebuild.
        self.observer = PollingObserverVFS(os.stat, in_turn(os.scandir), polling_interval=0.2)  # type: ignore[assignment]
        self.build_delay = 0.05
        self.find: Callable[[str], bytes | None] = in_turn(find)
        self.error_handler = lambda code: self.find("404.html")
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

    def _serve_request(self, environ: Any, start_response: Any) -> Iterable[bytes] | None:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if re.fullmatch("/livereload/[0-9]+/[0-9]+", path):
            return super()._serve_request(environ, start_response)
        file = path[1:] + "index.html" * path.endswith("/")
        epoch = self._visible_epoch  # read first, so that a page that is out of date reloads
        if (content := self.find(file)) is None:
            if self.find(f"{file}/index.html") is None:
                return None
            start_response("302 Found", [("Location", f"{quote(path)}/")])
            return []
        if file.endswith(".html"):
            content = self._inject_js_into_html(content, epoch)  # type: ignore[no-untyped-call]
        start_response("200 OK", [("Content-Type", self._guess_type(file))])  # type: ignore[no-untyped-call]
        return [content]
