"""How long `gearbook serve` takes from a saved file to the changed page."""

import socket
import statistics
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path


def _wait_for(port: int, words: str) -> None:
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
            connection.request("GET", "/metaforce/weapons/sword/")
            if words in connection.getresponse().read().decode():
                return
        time.sleep(0.05)
    raise TimeoutError(f"the page never said {words!r}")


def seconds_to_show_an_edit(root: Path, program: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    file, times = root / "catalog/metaforce/weapons/sword.yaml", []
    text = file.read_text(encoding="utf-8")
    with subprocess.Popen(
        [program, "serve", f"--port={port}"], cwd=root, stdout=subprocess.DEVNULL
    ) as server:
        try:
            _wait_for(port, "Sword")
            for number in range(7):
                time.sleep(1)
                start = time.perf_counter()
                file.write_text(text.replace("name: Sword", f"name: Sword Mark {number}"), encoding="utf-8")
                _wait_for(port, f"Sword Mark {number}")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
            file.write_text(text, encoding="utf-8")
    return statistics.median(times)
