"""`gearbook serve` and `mkdocs serve`, run as their users run them."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

GEARBOOK = ("gearbook", "serve", "--port", "{port}")
MKDOCS = ("mkdocs", "serve", "-a", "127.0.0.1:{port}")
MKDOCS_YML = "site_name: Ours\nsite_dir: build/site\ntheme: gearbook\nplugins: [gearbook]\n"


@contextmanager
def serving(project, command):
    """Yields its `url`, and `wait_for`, which waits until a page has some words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = project.root / "log"
    with log.open("wb") as output:
        program = [sys.executable, "-m", *(arg.format(port=port) for arg in command)]
        server = subprocess.Popen(program, cwd=project.root, stdout=output, stderr=output)

    def wait_for(path, words):
        deadline = time.monotonic() + 120
        while server.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
            with suppress(OSError):
                connection = HTTPConnection("127.0.0.1", port, timeout=60)
                connection.request("GET", path)
                if words in (page := connection.getresponse().read().decode()):
                    return page
        pytest.fail(f"{path} never said {words!r}:\n{log.read_text('utf-8')}")

    try:
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/", wait_for=wait_for)
    finally:
        server.terminate()
        server.wait()
    assert "Traceback" not in log.read_text("utf-8")
