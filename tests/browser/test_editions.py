"""A site with a second edition, on a phone."""

import re
from functools import partial
from html import unescape

import pytest
from playwright.sync_api import expect

import editions
import sites
from editions import NAME, PIKE
from scratch import Project

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
PICKS = f"{PIKE}&second/gear/pony&{PIKE}~light"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = editions.write(Project(tmp_path_factory.mktemp("edition")))
    sites.build(project, project.root / "rules")
    return project.root / "rules"


@pytest.fixture
def phone(visit, serve, built):
    return partial(visit, serve(built), **PHONE)


def reads(page, selector, texts):
    expect(page.locator(selector).filter(visible=True)).to_have_text(texts, use_inner_text=True)


def test_no_page_but_the_manual_and_the_form_has_the_word_house(built):
    """The form keeps the question for house rules out of sight."""
    pages = [path for path in built.rglob("*.html") if not {"_manual", "_form"} & {*path.parts}]
    assert len(pages) > 20
    for path in pages:
        html = path.read_text("utf-8")
        assert (
            "house"
            not in unescape(re.sub(r'(?s)<script type="application/json".*?</script>', "", html)).lower()
        ), path


@pytest.mark.parametrize(
    ("address", "selector"),
    [
        (f"{PIKE}/?with=light", "h1.edition"),
        ("delve/gear/", ".listing .edition"),
        (f"_compare/#{PICKS}", ".comparison .edition"),
        (f"_cards/#{PICKS}", ".card .edition"),
        (f"_loadout/#{PICKS}", ".figures .edition"),
        (f"_form/#change={PIKE}", "[data-edition]"),
    ],
)
def test_a_scripted_page_names_the_edition_and_never_house(phone, address, selector):
    page = phone(address)
    expect(page.locator(selector).filter(visible=True).first).to_be_visible()
    heard = page.locator("body").aria_snapshot()
    assert NAME in page.locator("main").aria_snapshot()
    assert "house" not in re.sub(r"/url: .*", "", heard).lower()
    expect(page.locator(".house")).to_have_count(0)


def test_titles_columns_and_filters_follow_the_choice(phone):
    page = phone("delve/gear/")
    reads(
        page,
        ".listing thead th",
        [re.compile(each, re.I) for each in ("Name", "Sort", "Load", "Price", "Slots", "Traits")],
    )
    expect(page).to_have_title(re.compile("^Equipment"))
    page.get_by_role("button", name="Filters").click()
    page.get_by_role("checkbox", name="Kit", exact=True).check()
    reads(page, "[data-filtered]", "Sort: Kit.")
    page.get_by_role("button", name="Edition").first.click()
    page.get_by_role("radio", name="The book alone").check()
    page.get_by_role("button", name="Done").click()
    reads(page, "[data-filtered]", "Class: Tool.")
    reads(page, "h1", "Gear")
    reads(
        page,
        ".listing thead th",
        [re.compile(each, re.I) for each in ("Name", "Price", "Weight", "Damage", "Class")],
    )


def test_its_page_of_changes_has_those_to_the_schema(phone):
    page = phone("second/_changes/")
    for words in (
        "Gear is called Equipment.",
        "Weight is called Load.",
        "Sort may also be Steed.",
        "Ann Author",
    ):
        expect(page.locator("main")).to_contain_text(words)
    expect(page.locator("main")).not_to_contain_text("Chalk")


def test_house_rules_beside_an_edition_mark_only_their_own(visit, serve, project):
    editions.add_house_rules(editions.write(project), extends="delve")
    sites.build(project, project.root / "rules")
    page = visit(serve(project.root / "rules"), f"_compare/#{PIKE}~light", **PHONE)
    reads(page, ".comparison .house", ["6 gp"])
    expect(page.locator(".comparison .edition").first).to_have_text("6")
    page.goto(f"_loadout/#{PIKE}")
    expect(page.locator(".figures dd.edition").first).to_have_text("24")
    reads(page, ".figures .house", ["6 gp"])
