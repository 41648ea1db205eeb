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

from gearbook_site.serve.save_endpoint import ADDRESS, SCRIPT, Save, SaveEndpoint
from gearbook_site.settings import CONFIG_FILES, Settings

SOURCES = ("catalog", "schemas", *CONFIG_FILES)
"""What a site is made from, besides its `docs_dir`."""
NO_EPOCH = b'<div data-epoch=""'
"""Where the form's page takes the number of the build that it is from."""


def watch_project(
    server: LiveReloadServer,
    root: Path,
    sources: Callable[[], Iterable[str]],
    scandir: Callable[[str], Iterable[os.DirEntry[str]]] = os.scandir,
) -> None:
    """Rebuild when any of the `sources` changes, in place of what the server watched.

    A watch on each would miss one that is made later, and end with one that is removed. So the watch is on
    the root, and is shown nothing there but the way to them.
    """

    def listed(folder: str) -> Iterable[os.DirEntry[str]]:
        inside = os.path.join(folder, "").casefold()
        paths = [os.path.join(os.path.abspath(root / source), "").casefold() for source in sources()]
        ahead = {path.removeprefix(inside).split(os.sep)[0] for path in paths if path.startswith(inside)}
        if not ahead or inside.startswith(tuple(paths)):
            return scandir(folder)
        return [entry for entry in scandir(folder) if entry.name.casefold() in ahead]

    server.observer = PollingObserverVFS(os.stat, listed, polling_interval=0.2)  # type: ignore[arg-type, assignment]
    server.watch(str(root))


def reload_error_pages(server: LiveReloadServer, page: Callable[[int], bytes | None]) -> None:
    """MkDocs leaves its script out of them, so they would stay after the page had come to be."""

    def reloading(code: int) -> bytes:
        epoch = server._visible_epoch
        return server._inject_js_into_html(page(code) or b"Error %d" % code, epoch)  # type: ignore[no-any-return, no-untyped-call]

    server.error_handler = reloading


def spare_the_form(server: LiveReloadServer) -> None:
    """A reload loses what is typed during it, so the form asks for changes itself: see `live-catalog.js`."""
    with_script = server._inject_js_into_html

    def inject(content: bytes, epoch: int) -> bytes:
        if NO_EPOCH in content:
            return content.replace(NO_EPOCH, b'<div data-epoch="%d"' % epoch, 1)
        return with_script(content, epoch)  # type: ignore[no-any-return, no-untyped-call]

    server._inject_js_into_html = inject  # type: ignore[method-assign]


class Server(LiveReloadServer):
    """`find` gives a file's content, or None. Only one of it, `rebuild` and `save` runs at a time."""

    allow_reuse_address = os.name != "nt"  # on Windows, that would share a port that is in use
    docs_dir = Settings.docs_dir

    def __init__(
        self,
        root: Path,
        rebuild: Callable[[], None],
        find: Callable[[str], bytes | None],
        port: int,
        save: Save | None = None,
    ) -> None:
        turn = threading.RLock()

        def in_turn(work: Callable[..., Any]) -> Callable[..., Any]:
            def locked(*arguments: Any) -> Any:
                with turn:
                    return work(*arguments)

            return locked

        super().__init__(in_turn(rebuild), "127.0.0.1", port, os.devnull)
        # Looking for changes waits its turn too, or it would take a third of the time of a rebuild.
        watch_project(self, root, lambda: (*SOURCES, self.docs_dir or "docs"), in_turn(os.scandir))
        self.build_delay = 0.05
        self.find: Callable[[str], bytes | None] = in_turn(find)
        self.save_endpoint = SaveEndpoint(in_turn(save), port) if save else None
        reload_error_pages(self, lambda code: self.find("404.html"))
        spare_the_form(self)
        # Now, so that a busy port is reported before the first build and not after it.
        super().server_bind()
        self.server_activate()

    def server_bind(self) -> None:
        """Already done."""

    def _serve_request(self, environ: Any, start_response: Any) -> Iterable[bytes] | None:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if re.fullmatch("/livereload/[0-9]+/[0-9]+", path):
            return super()._serve_request(environ, start_response)
        if path == ADDRESS and self.save_endpoint:
            return self.save_endpoint.respond(environ, start_response)
        file = f"{path[1:]}index.html" if path.endswith("/") else path[1:]
        epoch = self._visible_epoch  # read first, so that a page that is out of date reloads
        if (content := self.find(file)) is None:
            if self.find(f"{file}/index.html") is None:
                return None
            start_response("302 Found", [("Location", f"{quote(path)}/")])
            return []
        if file.endswith(".html"):
            if self.save_endpoint:
                content = content.replace(b"</head>", SCRIPT + b"</head>", 1)
            content = self._inject_js_into_html(content, epoch)  # type: ignore[no-untyped-call]
        headers = [("Content-Type", self._guess_type(file))]  # type: ignore[no-untyped-call]
        if file.startswith("_form/"):  # in a frame, another site could trick a press on Save
            headers.append(("X-Frame-Options", "SAMEORIGIN"))
        start_response("200 OK", headers)
        return [content]
