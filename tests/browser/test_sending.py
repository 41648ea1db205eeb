"""The ways to send a proposal: by hand, as an issue on GitHub, and Save under `gearbook serve`."""

from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect
from ruamel.yaml import YAML

import pictured
import previews
import sites
from forms import Form
from pages import figure
from scratch import REPO

ROPE = "catalog/example/gear/rope.yaml"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
CHANGE = "_form/#change=example/gear/rope&whose=example"
ADD = "_form/#add=example/gear&whose=example"


@pytest.fixture
def starter(tmp_path):
    return sites.starter(tmp_path / "project")


def lighter(page, **more):
    form = Form(page)
    form.fill({"weight": "7", "source": "p. 9"} | more)
    return form


def signed_in(address):
    return f"https://code.example/login?return_to={quote(address, safe='')}"


def test_without_a_repository_it_is_copied_and_says_what_to_do(starter, serve, visit):
    assert starter.run("build").exit_code == 0
    page = visit(serve(starter.root / "build/site"), CHANGE, **CLIPBOARD)
    panel = page.locator("[data-sending]")
    expect(panel.get_by_role("button", name="Copy the proposal")).to_be_disabled()
    expect(panel.get_by_text("to whoever keeps this site")).to_be_visible()
    expect(panel.get_by_text("Save", exact=True)).to_be_hidden()
    expect(panel).not_to_contain_text("GitHub")
    lighter(page).press("Copy the proposal")
    expect(page.locator(".toast")).to_contain_text("The proposal is copied.")
    result = starter.run("apply", "-", input=page.evaluate("navigator.clipboard.readText()"))
    assert "Rope: Weight 10 lb → 7 lb" in result.output


def test_where_the_clipboard_is_closed_the_text_is_selected(trial):
    page = trial(CHANGE)
    page.evaluate("delete Navigator.prototype.clipboard")
    lighter(page).press("Copy the proposal")
    expect(page.get_by_label("The proposal", exact=True)).to_be_focused()


def test_the_link_to_github_fills_in_our_issue_form_or_falls_back_to_pasting(trial):
    page = trial(CHANGE, **CLIPBOARD)
    link = page.get_by_role("link", name="Send it on GitHub")
    expect(link).to_be_disabled()
    form, sizes = lighter(page), []
    for letters in range(0, 900, 30):
        form.fill({"_why": "(a+b&c#)!" + "ж" * letters})
        address = link.get_attribute("href")
        query = dict(parse_qsl(urlsplit(address).query))
        assert address.startswith(f"{sites.REPO_URL}/issues/new?")
        assert len(signed_in(address)) <= 8191
        if "proposal" not in query:
            break
        sizes.append(len(signed_in(address)))
        template = YAML(typ="safe").load(REPO / ".github/ISSUE_TEMPLATE" / query.pop("template"))
        assert query == {"title": "Change Rope", template["body"][-1]["id"]: form.text}
    assert sizes[-1] > 8191 - 300
    expect(page.get_by_text("too long to travel in a link")).to_be_visible()
    page.evaluate("addEventListener('click', (event) => event.preventDefault())")  # so that it stays here
    link.click()
    expect(page.locator(".toast")).to_contain_text("The proposal is copied.")
    assert page.evaluate("navigator.clipboard.readText()") == form.text


@pytest.fixture
def served(starter, browser):
    with (
        previews.serving(starter, previews.GEARBOOK) as server,
        browser.new_page(base_url=server.url) as page,
    ):
        server.wait_for("/", "Example")
        yield page


def test_save_writes_the_file_and_leads_to_the_entry(starter, served):
    assert served.goto(ADD).headers["x-frame-options"] == "SAMEORIGIN"
    form = lighter(served, name="Silk Cord")
    served.get_by_role("button", name="Save", exact=True).dblclick()
    for _ in range(2):
        expect(served.locator("h1")).to_have_text("Silk Cord")
        expect(served.locator(".toast")).to_contain_text("Wrote catalog/example/gear/silk-cord.yaml.")
        expect(served.locator(".toast")).to_contain_text("Silk Cord: added; Weight 7 lb")
        with served.expect_event("load"):
            starter.write("docs/ours.md", f"# {_}\n")
    assert starter.read("catalog/example/gear/silk-cord.yaml") == "name: Silk Cord\nweight: 7\nsource: p. 9\n"
    served.goto("_form/#add=example/gear")
    expect(form["name"]).to_have_value("")
    expect(served.locator(".toast")).not_to_contain_text("Wrote")


def test_save_shows_the_entry_or_what_stops_it(starter, served):
    sites.house_pack(starter)
    served.goto("./")
    served.get_by_role("switch").uncheck()
    served.goto("_form/#change=example/gear/torch&whose=example-house")
    form = lighter(served)
    form.choose_picture(pictured.photo())
    form.press("Save")
    expect(served.locator("h1")).to_have_text("Torch")
    expect(served.locator(".toast")).to_contain_text("Your choice of packs would hide it")
    expect(figure(served, "Weight").locator("visible=true")).to_have_text("7 lb")
    expect(served.locator(".portrait img:visible")).to_have_js_property("naturalHeight", 360)
    assert Image.open(starter.root / "catalog/example-house/gear/torch.webp").size == (800, 1200)
    served.get_by_role("button", name="Use mine").click()
    expect(served.get_by_role("switch")).not_to_be_checked()

    starter.write("catalog/example/gear/rag.yaml", "name: [Rag\n")
    notice = served.locator("[data-problems]")
    expect(notice).to_be_visible()
    for address, more, file in [(CHANGE, {}, ROPE), (ADD, {"name": "Net"}, "catalog/example/gear/net.yaml")]:
        served.goto(address)
        lighter(served, **more).press("Save")
        expect(notice).to_contain_text(f"Your change is saved, in {file}.")
        expect(notice).to_contain_text("catalog/example/gear/rag.yaml:")
    starter.write("catalog/example/gear/rag.yaml", "name: Rag\nweight: 1\n")
    expect(served.locator("h1")).to_have_text("Net")
    expect(served.locator(".toast")).to_contain_text("Wrote catalog/example/gear/net.yaml.")


def test_a_refusal_or_a_lost_server_leaves_the_draft(starter, served):
    # With an error, the server keeps showing the last good pages, so this form is out of date.
    starter.write("catalog/example/gear/rag.yaml", "name: [Rag\n")
    starter.edit(ROPE, "weight: 10", "weight: 11")
    served.goto(CHANGE)
    expect(served.get_by_text("This is the last good version")).to_be_visible()
    form, answer = lighter(served), served.locator("[data-sending] [data-answer]")
    form.press("Save")
    expect(answer).to_contain_text("now has `weight` as `11`, not `10`")
    served.route("**/_save", lambda route: route.abort())
    form.press("Save")
    expect(answer).to_contain_text("Is gearbook serve still running?")
    expect(form["weight"]).to_have_value("7")
    assert "weight: 11" in starter.read(ROPE)
