"""The entry form proposes what the person did and no more, whatever has happened since."""

import json

import pytest
from playwright.sync_api import expect

import sites
from forms import BOOK, HOUSE, Form, filled
from scratch import Project

ARMY = "_form/#change=twtw/firearms/44-army"
PICKAXE = "_form/#change=twtw/gear/mining-pickaxe"
GUN = "_form/#change=range/guns/colt"
COLT = "catalog/range/guns/colt.yaml"
WHOLE, TEXT = {"type": "integer"}, {"type": "string"}
SHOT = {"type": "object", "properties": {"mode": TEXT, "cost": WHOLE, "harm": WHOLE}}
GUNS = {
    "required": ["ammo"],
    "properties": {
        "ammo": WHOLE,
        "year": WHOLE,
        "weight": {"type": "number", "x-unit": "lb"},
        "tags": {"type": "array", "items": TEXT},
        "reach": {"type": "object", "properties": {"near": WHOLE, "far": WHOLE}},
        "bands": {"type": "array", "items": WHOLE},
        "shots": {"type": "array", "items": SHOT, "x-key": ["mode"]},
        "extras": {"type": "array", "items": SHOT},
    },
}
STATED = {
    "name": "Colt",
    "summary": "A gun of the book.",
    "ammo": 6,
    "year": 1860,
    "tags": ["old", "loud"],
    "reach": {"near": 1, "far": 2},
    "bands": [20, 60],
    "shots": [{"mode": "snap", "cost": 1, "harm": 2}],
    "extras": [{"mode": "club", "cost": 1, "harm": 2}],
}
AMENDED = {
    "amends": "range/guns/colt",
    "summary": "Our table likes this gun.",
    "weight": 3,
    "adds": {"tags": ["fanned"]},
    "reach": {"near": 5, "far": 9},
    "bands": [30, 90],
    "shots": [{"mode": "snap", "cost": 7, "harm": 8}, {"mode": "fan", "cost": 9, "harm": 9}],
    "extras": [{"mode": "club", "cost": 7, "harm": 8}],
}


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """The servers of one site as it was, and as it is after other people's changes."""
    project = Project(tmp_path_factory.mktemp("weeks"))
    project.game("range", guns=GUNS)
    project.game("ours", extends="range")
    project.write(COLT, STATED)
    project.write("catalog/ours/guns/colt.yaml", AMENDED)
    project.write("catalog/range/guns/rifle.yaml", "name: Rifle\nammo: 1\ntags: [long]\n")
    sites.build(project, project.root / "then/rules")
    later = {"ammo": 5, "weight": 2, "tags": ["old", "loud", "lethal"], "reach": {"near": 1, "far": 4}}
    project.write(COLT, {key: value for key, value in (STATED | later).items() if key != "year"})
    assert project.run("rename", "range/guns/rifle", "musket").exit_code == 0
    sites.build(project, project.root / "now/rules")
    with sites.serving(project.root / "then/rules") as then, sites.serving(project.root / "now/rules") as now:
        yield then, now


@pytest.fixture
def then(visit, weeks):
    return lambda address: Form(visit(weeks[0], address))


@pytest.fixture
def now(visit, weeks):
    return lambda address: Form(visit(weeks[1], address.removeprefix(weeks[0].url)))


def store(form, name, text):
    form.page.evaluate(
        "([name, text]) => localStorage.setItem(`gearbook /rules/ ${name}`, text)", [name, text]
    )
    form.page.reload()


def answer(form, name, words):
    form.faults(name).get_by_role("button", name=words).click()


@pytest.mark.parametrize("carrier", ["link", "draft"])
def test_what_has_changed_since_is_shown_and_the_person_decides(then, now, carrier):
    old = then(f"{GUN}&whose=range")
    old.fill({"tags.2": "fistload", "ammo": "7", "year": "1861", "weight": "4", "reach.near": "0"})
    old.fill({"name": "Colt Army"})
    if carrier == "link":
        form = now(old.link())
    else:
        form, name = now(GUN), "draft change=range%2Fguns%2Fcolt"
        store(form, name, old.page.evaluate("(name) => localStorage[`gearbook /rules/ ${name}`]", name))
    expect(form.progress).to_contain_text("5 to decide")
    expect(form.page.get_by_role("button", name="Download it")).to_be_disabled()
    expect(form.faults("tags")).to_contain_text("The entry now has “lethal”.")
    expect(form.faults("ammo")).to_contain_text("It was “6”, and is now “5”.")
    expect(form.faults("weight")).to_contain_text("It was empty, and is now “2 lb”.")
    form.press("Show me")
    expect(form.faults("tags").get_by_role("button", name="Keep both")).to_be_in_viewport()
    form.fill({"tags.3": "worn"})
    answer(form, "tags", "Keep both")
    answer(form, "reach", "Keep both")
    answer(form, "ammo", "Use mine")
    form.page.reload()
    expect(form.progress).to_contain_text("2 to decide")
    answer(form, "year", "Drop my change")
    answer(form, "weight", "Drop my change")
    assert form.proposal["sets"] == {
        "name": "Colt Army",
        "ammo": 7,
        "tags": ["old", "loud", "lethal", "fistload", "worn"],
        "reach": {"near": 0, "far": 4},
    }
    assert form.proposal["was"]["ammo"] == 5


@pytest.mark.parametrize("carrier", ["link", "draft"])
def test_one_that_never_noted_what_was_there_opens_whole_and_asks(now, carrier):
    values = {"tags": ["old", "loud", "fistload"], "ammo": 6, "year": 1861, "source": "p. 9"}
    draft = {"values": values, "whose": "range", "why": "Errata."}
    form = now(filled(GUN, draft) if carrier == "link" else GUN)
    if carrier == "draft":
        store(form, "draft change=range%2Fguns%2Fcolt", json.dumps(draft | {"title": "Change Colt"}))
    expect(form["tags.2"]).to_have_value("fistload")
    expect(form.faults("tags")).to_contain_text("the entry has “lethal”, and lacks “fistload”")
    form.press("Use mine where the entry has nothing")
    expect(form.progress).to_contain_text("2 to decide")
    answer(form, "tags", "Keep both")
    answer(form, "ammo", "Use mine")
    assert form.proposal["sets"] == values | {"tags": ["old", "loud", "lethal", "fistload"]}
    assert form.proposal["why"] == "Errata."


def test_a_link_whose_change_is_in_by_now_says_so_and_undoes_nothing(now):
    form = now(
        filled(GUN, {"values": {"tags": ["old", "lethal"]}, "was": {"tags": ["old"]}, "whose": "range"})
    )
    expect(form.page.locator("[data-landed]")).to_be_visible()
    expect(form.progress).to_have_text("No change yet")


def test_a_link_follows_an_entry_to_its_new_name(then, now):
    old = then("_form/#change=range/guns/rifle&whose=range")
    old.fill({"ammo": "2"})
    assert now(old.link()).proposal == {
        "propose": "range/guns/musket",
        "sets": {"ammo": 2},
        "was": {"ammo": 1},
    }


def test_a_houses_attribute_does_not_follow_mine_into_the_book(games):
    form = Form(games(ARMY))
    form.fill({"attributes.3": "Fistload"})
    form.whose(BOOK).check()
    assert form.proposal["sets"] == {"attributes": ["percussion", "single-action", "fistload"]}
    form.whose(HOUSE).check()
    assert form.proposal["sets"] == {"adds": {"attributes": ["fan-fire", "fistload"]}}


def test_only_what_was_done_moves_to_the_book_and_all_of_it_comes_back(then):
    form = then(f"{GUN}&whose=ours")
    form.fill({"reach.far": "11", "bands.1": "100", "shots.0.harm": "3", "extras.0.harm": "4", "weight": "9"})
    form.fill({"weight": "3", "summary": "Our table likes this gun. It kicks."})
    form.press("Move Tags 2 up")
    form.press("Remove Tags 3")
    house = form.proposal
    form.whose(BOOK).check()
    expect(form.page.locator(".toast").get_by_role("button", name="Undo")).to_have_count(0)
    assert form.proposal["sets"] == {
        "summary": "A gun of the book. It kicks.",
        "tags": ["loud", "old"],
        "reach": {"near": 1, "far": 11},
        "bands": [20, 100],
        "shots": [{"mode": "snap", "cost": 1, "harm": 3}],
        "extras": [{"mode": "club", "cost": 1, "harm": 4}],
    }
    form.page.reload()
    form.whose(HOUSE).check()
    assert form.proposal == house


def test_what_is_done_in_the_book_undoes_nothing_of_the_houses(then):
    form = then(f"{GUN}&whose=range")
    form.fill({"reach.far": "11", "shots.0.harm": "3", "ammo": "7", "tags.2": "worn"})
    form.whose(HOUSE).check()
    assert form.proposal["sets"] == {
        "ammo": 7,
        "adds": {"tags": ["fanned", "worn"]},
        "reach": {"near": 5, "far": 11},
        "shots": [{"mode": "snap", "cost": 7, "harm": 3}, {"mode": "fan", "cost": 9, "harm": 9}],
    }


def test_the_houses_own_row_and_words_stay_behind(then):
    form = then(f"{GUN}&whose=ours")
    form.fill({"shots.1.harm": "1", "summary": "Our table loves this gun."})
    form.whose(BOOK).check()
    expect(form.faults("summary")).to_contain_text("is now “A gun of the book.”")
    answer(form, "summary", "Drop my change")
    assert form.proposal["sets"] == {"shots": [*STATED["shots"], {"mode": "fan", "harm": 1}]}


def test_only_what_was_done_moves_to_another_base(then):
    form = then("_form/#variant=range/guns/colt&whose=range")
    form.fill({"name": "Carbine", "tags.2": "short", "based_on": "Rifle"})
    assert form.proposal["sets"] == {"name": "Carbine", "based_on": "rifle", "adds": {"tags": ["short"]}}


def test_undoing_a_removal_keeps_what_was_typed_since(then):
    form = then(f"{GUN}&whose=range")
    form.press("Remove Tags 1")
    form.fill({"tags.1": "worn"})
    form.press("Undo")
    expect(form.field("tags").locator("input")).to_have_count(3)
    assert sorted(form.proposal["sets"]["tags"]) == ["loud", "old", "worn"]


def test_a_wanted_stat_is_the_books_and_a_house_draft_is_kept_beside_it(games):
    page = games(PICKAXE)
    form = Form(page)
    form.whose(HOUSE).check()
    form.fill({"weight": "8 lb"})
    page.goto("_wanted/")
    page.get_by_role("row", name="Mining Pickaxe").get_by_role("link", name="Price").click()
    expect(form.whose(BOOK)).to_be_checked()
    form.fill({"price": "$1"})
    page.reload()
    assert form.proposal["propose"] == "twtw/gear/mining-pickaxe"
    assert form.proposal["sets"] == {"price": "$1"}
    page.locator("[data-others] a").click()
    expect(form.whose(HOUSE)).to_be_checked()
    assert form.proposal["sets"] == {"weight": "8 lb"}
    page.goto("_wanted/")
    page.get_by_role("row", name="Mining Pickaxe").get_by_role("link", name="Price").click()
    expect(form["price"]).to_have_value("$1")


def test_another_tabs_house_draft_does_not_take_over_a_form_for_the_book(then):
    book = then(f"{GUN}&whose=range")
    page = book.page.context.new_page()
    page.goto(f"{GUN}&whose=ours")
    Form(page).fill({"weight": "8"})
    expect(book.page.locator("[data-others]")).to_be_visible()
    book.fill({"ammo": "7"})
    assert (book.proposal["propose"], book.proposal["sets"]) == ("range/guns/colt", {"ammo": 7})
    page.reload()
    assert Form(page).proposal["sets"] == {"weight": 8}


def test_a_draft_that_changes_nothing_yet_is_not_taken_for_one_that_has_landed(then):
    form = then(f"{GUN}&whose=range")

    def is_still_there():
        form.page.reload()
        expect(form["_why"]).to_have_value("To look up.")
        expect(form.page.locator("[data-landed]")).to_be_hidden()

    form.press("Add to Tags")
    form.fill({"_why": "To look up."})
    is_still_there()
    expect(form["tags.2"]).to_have_value("")
    form.fill({"ammo": "7"})
    form.fill({"ammo": "6"})
    is_still_there()
    form.fill({"weight": "3"})
    form.whose(HOUSE).check()
    expect(form.progress).to_have_text("No change yet")
    is_still_there()
    form.whose(BOOK).check()
    assert form.proposal["sets"] == {"weight": 3}


@pytest.mark.parametrize(
    ("whose", "id", "key", "empty"),
    [
        ("twtw", "gear/mining-pickaxe", "category", "—"),
        ("twtw-house", "firearms/44-army", "class", "—"),
        ("twtw-house", "firearms/44-army", "ammo", ""),
    ],
)
def test_a_required_value_goes_only_when_it_is_said_to_be_unknown(games, project, whose, id, key, empty):
    project.copy("twtw", "twtw-house")
    form = Form(games(f"_form/#change=twtw/{id}&whose={whose}"))
    form.fill({key: empty})
    expect(form.progress).to_have_text("1 to decide")
    answer(form, key, "Put it back")
    expect(form.progress).to_have_text("No change yet")
    form.fill({key: empty})
    answer(form, key, "It is not known")
    expect(form.faults(key)).to_contain_text("will be shown as wanted")
    form.apply(project)
    assert project.load().entries[f"twtw/{id}"].wanted == [key]


def test_a_number_is_taken_only_if_it_has_one_meaning_and_then_that_is_shown(then):
    form = then(f"{GUN}&whose=range")
    unclear = [
        ("weight", text) for text in ("1,250", "1/3", "20/60", "2²", "1,250 lb", "1.23456789012345678")
    ]
    for key, text in [*unclear, ("ammo", "1.000"), ("ammo", "4/2"), ("ammo", "1,000")]:
        form.fill({"weight": "1", key: text})
        expect(form.faults(key).locator(".error"), text).to_be_visible()
        expect(form[key]).to_have_value(text)
    form.fill({"ammo": "6"})
    for text, number in {"1/4": 0.25, "2,5": 2.5, "1½": 1.5, "3 lbs": 3}.items():
        form.fill({"weight": text})
        expect(form.field("weight").locator("[data-reading]")).to_have_text(f"Read as {number} lb.")
        assert form.proposal["sets"] == {"weight": number}
