"""Nothing that is typed in the entry form is lost."""

import pytest
from playwright.sync_api import expect

import sites
from forms import HOUSE, Form

ADD = "_form/#add=example/gear"


def started(page, name="Épée"):
    form = Form(page)
    form.whose(HOUSE).check()
    form.fill({"name": name, "weight": "2", "traits.0": "Light"})
    return form


@pytest.mark.parametrize("storage", ["", "Storage.prototype.setItem = () => { throw new Error('full') }"])
def test_a_draft_with_a_mistake_survives_a_reload_and_back(trial, storage):
    page = trial()
    page.add_init_script(storage)
    page.goto(ADD)
    form = started(page)
    form.fill({"weight": "a lot"})
    page.reload()
    page.locator("[data-back] a").click()
    page.wait_for_url("**/gear/")
    page.go_back()
    expect(form["weight"]).to_have_value("a lot")
    expect(form.whose(HOUSE)).to_be_checked()
    expect(form.progress).to_have_text("1 mistake")


def test_a_link_fills_in_the_same_form_and_leaves_my_draft_alone(trial):
    theirs = started(trial(ADD))
    link = theirs.link()
    mine = started(trial(ADD), "Sabre")
    mine.page.goto(link)
    expect(mine["name"]).to_have_value("Épée")
    assert mine.text == theirs.text
    mine.fill({"weight": "3"})
    mine.page.reload()
    expect(mine["weight"]).to_have_value("3")
    mine.page.get_by_role("link", name="kept apart").click()
    expect(mine["name"]).to_have_value("Sabre")
    mine.page.goto("_form/")
    expect(mine.page.locator("[data-drafts] li")).to_contain_text(["Add Sabre", "Add Épée"])


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (f"{ADD}&filled=eyJ2YWx1", "This link is cut short"),
        ("_form/#change=example/gear/gone", "“example/gear/gone” is not in this catalog."),
        ("_form/#add=constructor", "is not in this catalog."),
        ("_form/#add=example/tables", "A new table needs a schema"),
    ],
)
def test_what_cannot_be_opened_says_why(trial, asked, words):
    expect(trial(asked).get_by_text(words)).to_be_visible()


def test_a_discarded_draft_and_a_removed_row_can_be_had_back(trial):
    form = started(trial(ADD))
    before = form.text
    form.press("Remove Traits 1")
    assert "traits" not in form.proposal["sets"]
    form.press("Undo")
    form.press("Discard this draft")
    expect(form["name"]).to_have_value("")
    form.press("Undo")
    assert form.text == before


def test_two_tabs_share_a_draft(trial):
    one = started(trial(ADD))
    page = one.page.context.new_page()
    page.goto(ADD)
    Form(page).fill({"price": "2 gp"})
    expect(one["price"]).to_have_value("2 gp")


def test_a_draft_that_is_in_the_catalog_makes_way_for_the_next(tmp_path, serve, visit):
    project, site = sites.trial(tmp_path / "project"), tmp_path / "rules"
    sites.build(project, site)
    form = started(visit(serve(site), ADD))
    form.apply(project)
    sites.build(project, site)
    form.page.route("**/*", lambda route: route.continue_())  # which turns the browser's cache off
    form.page.reload()
    expect(form.page.get_by_text("is in the catalog now")).to_contain_text("Épée")
    expect(form["name"]).to_have_value("")


def test_by_keyboard_alone_on_a_narrow_screen(trial):
    page = trial(f"{ADD}&whose=example-house&at=name", viewport={"width": 360, "height": 640})
    form = Form(page)

    def tab_to(control):
        for _ in range(30):
            if control.evaluate("(control) => control === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    page.keyboard.type("Dart")
    tab_to(page.get_by_role("button", name="Add to Traits"))
    page.keyboard.press("Enter")
    page.keyboard.type("T")
    page.keyboard.press("Tab")
    page.keyboard.type("15\n")
    expect(page.locator(".finishing")).to_be_focused()
    tab_to(page.get_by_role("button", name="Download it"))
    assert form.proposal["sets"] == {"name": "Dart", "traits": ["thrown (15)"]}
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_it_loads_only_when_opened_and_works_offline(tmp_path, serve, visit):
    sites.build(sites.starter(tmp_path / "project"), tmp_path / "rules")
    server = serve(tmp_path / "rules")
    page = visit(server, "example/gear/rope/")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert loaded
    assert not [name for name in loaded if "form/" in name or ".form." in name]
    page.get_by_role("button", name="Save for offline use").click()
    expect(page.locator("[data-offline-status]")).to_contain_text("Saved", timeout=60_000)
    server.stop()
    page.get_by_role("link", name="Suggest a change").click()
    form = Form(page)
    form.whose("The book’s").check()
    form.fill({"weight": "8"})
    assert form.proposal["sets"] == {"weight": 8}
