"""The offline copy: its date, updates that are cut short, and addresses that it lacks."""

import json
import re
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sites

ROPE = "catalog/example/gear/rope.yaml"
MARCH = "Saved for offline use on 3 March 2025."
APRIL = "Saved for offline use on 4 April 2025."
BEHIND = f"{MARCH} A newer version could not be saved; your next visit with a connection tries again."


class Host:
    """A site that is published again, on a connection that can fail."""

    def __init__(self, folder, serve, monkeypatch):
        self.project, self.site = sites.starter(folder / "project"), folder / "rules"
        self.day, self.asked, self.unreachable = datetime(2025, 3, 3, 12, tzinfo=UTC), [], None
        send = sites.Handler.do_GET

        def send_or_hang_up(handler):
            if not (self.unreachable and re.search(self.unreachable, handler.path)):
                self.asked.append(handler.path)
                # Two builds may fall in one second, and the clock here is not the files'.
                del handler.headers["If-Modified-Since"]
                send(handler)

        monkeypatch.setattr(sites.Handler, "do_GET", send_or_hang_up)
        monkeypatch.setattr(sites.Handler, "date_time_string", lambda *_: format_datetime(self.day, True))
        sites.build(self.project, self.site)
        self.server = serve(self.site)

    def publish(self, old, new):
        self.project.edit(ROPE, old, new)
        sites.build(self.project, self.site)
        self.day = datetime(2025, 4, 4, 12, tzinfo=UTC)


@pytest.fixture
def host(tmp_path, serve, monkeypatch):
    return Host(tmp_path, serve, monkeypatch)


@pytest.fixture
def page(browser, host):
    """Failed requests are expected here, so only a script's error is a fault."""
    faults = []
    with browser.new_context(base_url=host.server.url, timezone_id="UTC") as context:
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.goto("./")
        yield page
    assert not faults


def says(page, words):
    expect(page.locator("[data-offline-status]")).to_have_text(words, timeout=60_000)


def save(page):
    page.get_by_role("button", name="Save for offline use").dblclick()
    says(page, MARCH)


def test_an_interrupted_update_leaves_a_dated_copy_says_so_and_goes_on_later(host, page):
    save(page)
    host.publish("weight: 10", "weight: 11")
    host.unreachable = "_decks/example/gear.json"
    page.goto("example/gear/torch/")
    says(page, BEHIND)

    host.unreachable = "."
    page.goto("example/gear/rope/")
    expect(page.locator("main")).to_contain_text("10 lb")
    says(page, BEHIND)

    host.unreachable, host.asked = None, []
    page.goto("./")
    says(page, APRIL)
    assert "/rules/example/gear/rope/" not in host.asked
    host.unreachable = "."
    page.goto("example/gear/rope/")
    expect(page.locator("main")).to_contain_text("11 lb")
    says(page, APRIL)
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_failed_update_is_forgotten_when_its_version_is_withdrawn(host, page):
    save(page)
    host.publish("weight: 10", "weight: 11")
    host.unreachable = "files.json"
    page.reload()
    says(page, BEHIND)
    host.publish("weight: 11", "weight: 10")
    page.reload()
    says(page, MARCH)


def test_a_first_save_that_fails_or_is_cleared_away_can_be_made_again(host, page):
    host.unreachable = "gear/rope"
    page.get_by_role("button", name="Save for offline use").click()
    says(page, "It could not be saved. Try again.")
    host.unreachable = None
    save(page)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    says(page, "The offline copy is gone.")
    save(page)


def test_a_copy_that_the_released_worker_saved_has_a_date_and_updates(host, page):
    released = Path(__file__).with_name("released-worker.js").read_bytes()
    (host.site / "offline-worker.js").write_bytes(released)
    save(page)
    host.unreachable = "."
    page.goto("example/gear/rope/")
    says(page, MARCH)

    host.publish("weight: 10", "weight: 11")
    host.unreachable = None
    page.goto("./")
    says(page, APRIL)
    host.unreachable = "."
    page.goto("example/gear/rope")
    expect(page.locator("main")).to_contain_text("11 lb")


def test_offline_every_address_gets_an_answer(host, page):
    save(page)
    assert page.goto("example/gear/%E0%A4%A/").status == 404
    expect(page.locator("body")).not_to_contain_text("offline copy")
    host.unreachable = "."

    page.goto("example/gear?q=rope#_main")
    expect(page).to_have_url(f"{host.server.url}example/gear/?q=rope#_main")
    expect(page.locator(".listing tbody tr")).to_have_count(1)
    for file in ("_data/catalog.json", "_data/schemas/example/gear.schema.json"):
        assert page.goto(file).json() == json.loads((host.site / file).read_bytes())
    for address in ("example/gear/roap/", "a/b/c/d", "%E0%A4%A", "sitemap.xml"):
        assert page.goto(address).status == 404
        expect(page.locator("h1")).to_have_text("This page is not in your offline copy")
        page.get_by_role("link").click()
        expect(page).to_have_url(host.server.url)
        says(page, MARCH)
