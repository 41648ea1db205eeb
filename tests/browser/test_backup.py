"""What is the reader's can be saved to a file and read back, and the site can go on a Home Screen."""

import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from sites import MARKUP

GEAR = "example/gear"
OWN, DRAFT = f"own {GEAR}/_pike", "draft add=example%2Fgear"
EMPTY = {"gearbook_backup": 1, "loadouts": {}, "drafts": {}, "homebrew": {}}


def things(name, weight):
    """A loadout, a draft and an own entry, under the same keys whatever they hold."""
    fields = {"name": "Pike", "weight": weight}
    return {
        "loadout": f"{GEAR}/_pike={weight}&{GEAR}/rope",
        DRAFT: json.dumps({"values": {"name": name}, "title": name, "later": [1]}),
        OWN: json.dumps({"game": "example", "home": "example", "fields": fields, "link": f"#add={GEAR}"}),
    }


def having(trial, kept):
    page = trial("_backup/")
    for key, text in kept.items():
        page.evaluate("([key, text]) => localStorage.setItem(`gearbook /rules/ ${key}`, text)", [key, text])
    page.reload()
    return page


def storage(page):
    kept = {
        key.removeprefix("gearbook /rules/ "): text
        for key, text in page.evaluate("({...localStorage})").items()
    }
    return {key: text for key, text in kept.items() if key != "in-use"}


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    return download.value.path().read_bytes()


def read(page, content, outcome):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Read a file back").click()
    with TemporaryDirectory() as folder:  # Playwright takes seconds to send a long buffer
        Path(folder, "mine.json").write_bytes(content)
        chooser.value.set_files(Path(folder, "mine.json"))
        expect(page.locator("[data-outcome]")).to_contain_text(outcome)


def test_all_of_it_reaches_another_browser_as_it_was(trial):
    mine = things(MARKUP, 3) | {"loadout 1 a": "_name=%3Cb%3E%C3%89", "loadout 2 b": f"{GEAR}/rope&_name=Ann"}
    file, other = saved(having(trial, mine)), trial("_backup/")
    read(other, file, "Added 3 loadouts, 1 draft and 1 entry of your own.")
    read(other, file, "All that it has is here already.")
    assert storage(other) == mine
    other.goto("_form/")
    expect(other.locator("[data-drafts] a")).to_have_text([MARKUP])
    other.goto("_loadout/")
    expect(other.locator("[data-open] option")).to_have_text(["Ann", "<b>É", "My loadout"])


def test_where_the_file_has_another_version_the_reader_gets_both_and_only_once(trial):
    file, mine = saved(having(trial, things("Theirs", 3))), things("Mine", 5)
    page = having(trial, mine)
    read(page, file, "Added 1 loadout, 1 draft and 1 entry of your own.")
    after = storage(page)
    assert mine.items() <= after.items()
    read(page, file, "All that it has is here already.")
    assert storage(page) == after
    page.goto("_form/")
    expect(page.locator("[data-drafts] a")).to_have_text(["Mine", "Theirs"])
    page.get_by_role("link", name="Theirs").click()
    expect(page.locator("[data-input=name] input")).to_have_value("Theirs")
    page.goto("_loadout/")
    expect(page.locator(".load li").first).to_contain_text("Weight 5 lb")
    page.get_by_label("Your loadouts").select_option(label="My loadout 2")
    expect(page.locator(".load li a")).to_have_text(["Pike 2", "Rope"])
    expect(page.locator(".load li").first).to_contain_text("Weight 3 lb")


def test_a_bad_or_huge_file_is_refused_whole(trial):
    mine = things("Mine", 5)
    page, good = having(trial, mine), {"loadout 1": f"{GEAR}/torch"}
    script = things("", 1)[OWN].replace("#add", "javascript:")
    for content, why in [
        (b"\x89PNG\x00\xff", "It is not a backup"),
        (b" " * 20_000_001, "larger than 20 MB"),
        (json.dumps(EMPTY).encode()[:-9], "cut short"),
        (EMPTY | {"gearbook_backup": 2}, "newer version"),
        (EMPTY | {"drafts": []}, "“drafts” are missing"),
        (EMPTY | {"loadouts": good | {"scheme": "dark"}}, "“scheme” cannot be read"),
        (EMPTY | {"loadouts": good, "drafts": {"draft <b>": "{}"}}, "“draft <b>” cannot be read"),
        (EMPTY | {"homebrew": {OWN: script}}, "_pike” cannot be read"),
        (EMPTY | {"loadouts": {f"loadout {n}": "a" for n in range(5001)}}, "more than 5,000"),
        (EMPTY | {"loadouts": good | {"loadout 2": "a" * 6_000_000}}, "no room"),
    ]:
        read(page, content if isinstance(content, bytes) else json.dumps(content).encode(), why)
        assert storage(page) == mine


def test_the_browser_is_asked_once_to_keep_what_is_stored(trial):
    page = trial()
    page.add_init_script("navigator.storage.persist = async () => (sessionStorage.asked += '!')")
    page.evaluate("sessionStorage.asked = ''")
    page.goto(f"{GEAR}/rope/")
    page.get_by_label("Colours").select_option("dark")
    assert page.evaluate("sessionStorage.asked") == ""
    for name in ("rope", "torch"):
        page.goto(f"{GEAR}/{name}/")
        page.get_by_role("button", name="Add to loadout").click()
        assert page.evaluate("sessionStorage.asked") == "!"


def test_an_empty_home_screen_app_says_how_to_carry_loadouts_over(trial):
    page = trial("_loadout/")
    expect(page.locator("[data-status]")).to_contain_text("Nothing here yet")
    expect(page.get_by_role("link", name="carry them over")).to_be_hidden()
    page.add_init_script("navigator.standalone = true")
    page.reload()
    page.get_by_role("link", name="carry them over").click()
    expect(page.locator("main ol")).to_contain_text("Add to Home Screen")


@pytest.mark.parametrize("address", ["", f"{GEAR}/rope/"])
def test_the_manifest_is_right_under_a_sub_path_and_kept_offline(trial, trial_server, address):
    page, root = trial(address), trial_server.url
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert [found["manifest"][key] for key in ("id", "startUrl", "scope")] == [root] * 3
    icons = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in json.loads(found["data"])["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512"]
    for icon, sizes in icons.items():
        image = Image.open(io.BytesIO(page.request.get(icon).body()))
        assert (image.format, f"{image.width}x{image.height}", image.has_transparency_data) == (
            "PNG",
            sizes,
            False,
        )
    offline = page.request.get("_assets/files.json").json()
    assert {each.removeprefix(root) for each in (found["url"], *icons)} <= offline.keys()
