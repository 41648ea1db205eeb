"""Only the pages of `gearbook serve` itself can save."""

import json
import shutil
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import previews
import sites

ROPE = "catalog/example/gear/rope.yaml"
PROPOSAL = "propose: example/gear/rope\nsets: {summary: Hemp.}\n"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    project = sites.starter(tmp_path_factory.mktemp("saving") / "project")
    with previews.serving(project, previews.GEARBOOK) as server:
        server.wait_for("/", "Example")
        host = urlsplit(server.url).netloc

        def ask(method, path="/_save", body=None, **headers):
            connection = HTTPConnection(host, timeout=120)
            connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items() if v})
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace"), response.headers

        token = json.loads(ask("GET")[1])["token"]

        def save(body, **headers):
            status, text, _ = ask(
                "POST", body=body, **{"Origin": f"http://{host}", "Gearbook_Token": token} | headers
            )
            return status, json.loads(text)

        yield SimpleNamespace(project=project, ask=ask, save=save, token=token, port=host.partition(":")[2])


@pytest.mark.parametrize(
    "headers",
    [
        {"Gearbook_Token": None},
        {"Gearbook_Token": "guéss"},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example:PORT", "Origin": "http://other.example:PORT"},
        {"Host": "localhost.other.example:PORT", "Origin": "http://localhost.other.example:PORT"},
    ],
)
def test_anyone_else_is_refused(served, headers):
    before = served.project.read(ROPE)
    status, answer = served.save(
        PROPOSAL, **{k: v and v.replace("PORT", served.port) for k, v in headers.items()}
    )
    assert (status, served.project.read(ROPE)) == (403, before)
    assert "can save" in answer["said"]


def test_the_token_is_only_for_its_own_pages(served):
    for method, headers in [
        ("GET", {"Host": f"other.example:{served.port}"}),
        ("GET", {"Origin": "https://other.example"}),
        ("OPTIONS", {"Origin": "https://other.example"}),
    ]:
        status, text, answered = served.ask(method, **headers)
        assert (status, served.token in text, answered["Access-Control-Allow-Origin"]) == (403, False, None)
    assert served.ask("GET", Host=f"localhost:{served.port}")[2]["Cache-Control"] == "no-store"
    offline = json.loads(served.ask("GET", "/_assets/files.json")[1])
    assert not [
        file
        for file in offline
        if file.startswith("_save") or served.token in served.ask("GET", f"/{file}")[1]
    ]


def test_the_page_is_there_as_soon_as_it_is_saved(served):
    status, answer = served.save("propose: example/gear/sack\nsets: {name: Sack, weight: 1}\n")
    assert (status, answer["page"], answer["said"]) == (
        200,
        "example/gear/sack",
        "Wrote catalog/example/gear/sack.yaml.",
    )
    assert answer["effects"][0].startswith("Sack: added; Weight 1 lb")
    assert served.ask("GET", "/example/gear/sack/")[0] == 200


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("propose: example/gear/rope\nsets: {weight: 1}\nwas: {weight: 99}", "now has `weight`"),
        ("propose: example/../game\nsets: {name: X}", "no schema"),
        pytest.param("#" * 200_000, "over the limit", id="long"),
    ],
)
def test_it_refuses_what_apply_refuses(served, body, words):
    _, answer = served.save(body)
    assert (answer["page"], answer["said"]) == ("", "Nothing was written: 1 error.")
    assert words in answer["problems"][0]["message"]


def test_nothing_is_saved_into_a_project_that_needs_a_migration(served):
    before = served.project.read(ROPE)
    served.project.game("grunt", **{"tables/dice": {"properties": {"rows": {"type": "array"}}}})
    try:
        _, answer = served.save(PROPOSAL)
    finally:
        for top in ("catalog", "schemas"):
            shutil.rmtree(served.project.root / top / "grunt")
    assert ("run `gearbook migrate` first" in answer["said"], served.project.read(ROPE)) == (True, before)
