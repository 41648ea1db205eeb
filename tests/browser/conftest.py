"""Real Chromium, against built sites served under a sub-path. Any error in a page fails its test."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

import chromium
import sites

expect.set_options(timeout=20_000)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda site: stack.enter_context(sites.serving(site))


@pytest.fixture(scope="session")
def trial_server(tmp_path_factory):
    with sites.serving(sites.shared(tmp_path_factory, "trial")) as server:
        yield server


@pytest.fixture(scope="session")
def shipped_server(tmp_path_factory):
    with sites.serving(sites.shared(tmp_path_factory, "shipped")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, serve):
    """Opens an address on a server as a new reader would. The options are those of a Playwright context.

    It asks for `serve` so that its pages are closed before their server stops, since they fetch scripts late.
    """
    contexts, faults = [], []

    def open_page(server, address="", **options):
        context = browser.new_context(base_url=server.url, **options)
        contexts.append(context)
        context.on("console", lambda note: note.type == "error" and faults.append((note.text, note.location)))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", lambda dialog: (faults.append(f"alert: {dialog.message}"), dialog.dismiss()))
        context.on(
            "request", lambda request: request.url.startswith(server.url) or faults.append(request.url)
        )
        page = context.new_page()
        page.goto(address or "./")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def trial(visit, trial_server):
    return partial(visit, trial_server)


@pytest.fixture
def games(visit, shipped_server):
    return partial(visit, shipped_server)
