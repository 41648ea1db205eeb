import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

ROPE = "catalog/example/gear/rope.yaml"
PAGE = "/example/gear/rope/"
MKDOCS_YML = "site_name: Ours\nsite_dir: build/site\ntheme: gearbook\nplugins: [gearbook]\n"


def mkdocs(project, *args):
    command = [sys.executable, "-m", "mkdocs", *args]
    return subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8", errors="replace")


@pytest.fixture
def with_mkdocs(starter):
    starter.write("mkdocs.yml", MKDOCS_YML)
    starter.write("docs/ours.md", "# Ours\n")
    return starter


@contextmanager
def serving(project, *args):
    """Yields a function that waits until a page has some words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = project.root / "log"
    with log.open("wb") as output:
        command = [sys.executable, "-m", *(arg.format(port=port) for arg in args)]
        server = subprocess.Popen(command, cwd=project.root, stdout=output, stderr=output)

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
        yield wait_for
    finally:
        server.terminate()
        server.wait()
    assert "Traceback" not in log.read_text("utf-8")


@pytest.mark.parametrize(
    "command", [("gearbook", "serve", "--port", "{port}"), ("mkdocs", "serve", "-a", "127.0.0.1:{port}")]
)
def test_a_server_rebuilds_on_each_edit_and_outlives_mistakes(with_mkdocs, command):
    project = with_mkdocs
    project.edit(ROPE, "weight: 10", "weight: some")
    with serving(project, *command) as wait_for:
        assert f"{ROPE}:4:9" in wait_for(PAGE, "The site cannot be built yet")
        project.edit(ROPE, "weight: some", "weight: 11")
        assert "livereload" in wait_for(PAGE, "11 lb")
        project.edit(ROPE, "weight: 11", "weight: <b>lots")
        page = wait_for(PAGE, "This is the last good version")
        assert ("11 lb" in page, "weight: &lt;b&gt;lots" in page) == (True, True)
        project.edit(ROPE, "weight: <b>lots", "weight: 12")
        assert "last good version" not in wait_for(PAGE, "12 lb")
    assert f"{ROPE}:4:9" in project.read("log")


def test_pages_that_are_made_on_request_are_those_of_a_build(starter):
    starter.run("build", "--out", "ours")
    with serving(starter, "gearbook", "serve", "--port", "{port}") as wait_for:
        for file in ("_rules/example.json", "_decks/example/gear.json", "_assets/files.json"):
            assert wait_for(f"/{file}", "{") == starter.read(f"ours/{file}")
        assert wait_for("/../catalog/example/game.yaml", "<main") == starter.read("ours/404.html")


def test_a_busy_port_is_refused(starter):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = starter.run("serve", "--port", port := busy.getsockname()[1])
    assert result.exit_code == 2
    assert f"port {port} is in use; choose another with --port" in result.stderr


def test_plain_mkdocs_builds_the_same_site_and_keeps_it_when_there_are_errors(with_mkdocs):
    project = with_mkdocs
    done = mkdocs(project, "build", "--strict")
    assert done.returncode == 0, done.stderr
    project.run("build", "--out", "ours")
    assert project.read("build/site/_assets/files.json") == project.read("ours/_assets/files.json")
    assert "Ours</h1>" in project.read("build/site/_manual/ours/index.html")
    (project.root / "docs/ours.md").unlink()
    assert mkdocs(project, "build", "--strict").returncode == 0
    assert not (project.root / "build/site/_manual/ours").exists()
    project.edit(ROPE, "weight: 10", "weight: lots")
    done = mkdocs(project, "build")
    assert done.returncode == 1
    assert f"{ROPE}:4:9" in done.stderr
    assert "10 lb" in project.read(f"build/site{PAGE}index.html")
