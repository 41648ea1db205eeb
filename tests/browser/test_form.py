"""The entry form: which file it writes, and what it puts there."""

import json
import re

import pytest
from playwright.sync_api import expect

import sites
from forms import BOOK, HOUSE, Form

GEAR = "example/gear"
NO_SIZE = """\
name: A complete net has no size
for: gear
when: not incomplete and name == 'Net' and not known(size)
message: a net has a size
help: give it one
fails: {name: Net, weight: 2}
passes: {name: Net, weight: 2, size: small}
"""


@pytest.fixture
def form(trial):
    return lambda asked, **options: Form(trial(f"_form/#{asked}", **options))


@pytest.fixture
def starter(tmp_path):
    return sites.starter(tmp_path / "project")


@pytest.fixture
def form_in(serve, visit):
    def opened(project, asked):
        sites.build(project, project.root / "rules")
        return Form(visit(serve(project.root / "rules"), f"_form/#{asked}"))

    return opened


def test_whose_number_it_is_decides_the_file(trial):
    page = trial(f"{GEAR}/rope/")
    page.get_by_role("link", name="Suggest a change").click()
    form = Form(page)
    form.fill({"weight": "7"})
    expect(form.progress).to_have_text("1 to fill in")
    form.whose(HOUSE).check()
    assert form.proposal == {
        "propose": "example-house/gear/rope",
        "sets": {"weight": 7},
        "was": {"weight": 4},
    }
    form.whose(BOOK).check()
    form.fill({"source": "p. 9", "_why": "The errata."})
    expect(form.faults("weight")).to_contain_text("will not see this. That pack has its own value, 4 lb.")
    assert form.proposal == {
        "propose": f"{GEAR}/rope",
        "sets": {"weight": 7, "source": "p. 9"},
        "was": {"weight": 10},
        "why": "The errata.",
    }


def test_a_new_amendment_says_only_what_differs(form):
    form = form(f"change={GEAR}/spear&whose=example-house")
    expect(form["price"]).to_have_value("1 gp 5 sp")
    expect(form.field("traits.0")).to_contain_text("throw")
    form.fill({"size": "—", "traits.0.bracket": "30", "traits.1": "Light", "weight": "2"})
    form.press("Undo for Weight")
    assert form.proposal == {
        "propose": "example-house/gear/spear",
        "sets": {
            "amends": f"{GEAR}/spear",
            "removes": ["size"],
            "adds": {"traits": ["thrown (30)", "light"]},
        },
    }


def test_going_back_to_the_inherited_value_clears_the_amendments_own(form):
    form = form(f"change={GEAR}/rope&whose=example-house")
    form.press("Use that for Weight")
    expect(form["weight"]).to_have_value("10")
    assert form.proposal == {"propose": "example-house/gear/rope", "clears": ["weight"], "was": {"weight": 4}}


def test_a_variant_needs_a_name_of_its_own_and_previews_its_modifiers(trial):
    page = trial(f"{GEAR}/spear/")
    page.get_by_role("link", name="Make a variant").click()
    form = Form(page)
    form.whose(HOUSE).check()
    expect(form["name"]).to_have_value("")
    form.fill({"name": "Torch"})
    expect(form.faults("name")).to_contain_text("Torch has this file name already")
    form.fill({"name": "Fine Spear", "with.0": "Masterwork"})
    expect(form["price"]).not_to_have_value("1 gp 5 sp")
    expect(form.block.locator("[data-stat=price] dd")).to_have_text(form["price"].input_value())
    assert form.proposal == {
        "propose": "example-house/gear/fine-spear",
        "sets": {"name": "Fine Spear", "based_on": "spear", "with": ["masterwork"]},
    }


def test_a_name_that_differs_by_a_sign_gets_a_file_of_its_own(starter, form_in):
    fields = {"name": "Sword +1", "price": "1 gp", "weight": 3}
    starter.write(f"catalog/{GEAR}/sword-1.yaml", fields)
    form = form_in(starter, f"add={GEAR}&whose=example")
    form.fill({"name": "sword +1", "price": "1 gp", "weight": "3"})
    expect(form.faults("name")).to_contain_text("Sword +1 has this file name already")
    form.fill({"name": "Sword -1"})
    form.apply(starter)
    assert starter.load().entries[f"{GEAR}/sword-minus-1"].name == "Sword -1"
    assert starter.problems() == []


def test_a_files_edits_are_kept(starter, form_in):
    starter.game("ours", extends="example")
    edits = "with: [masterwork]\nremoves: [size, traits.thrown]\nadds: {traits: [light], notes: [ash]}\n"
    starter.write("catalog/ours/gear/our-spear.yaml", f"amends: {GEAR}/spear\n{edits}")
    form = form_in(starter, f"change={GEAR}/spear&whose=ours")
    form.fill({"weight": "2", "notes.1": "tipped with bone"})
    form.apply(starter)
    assert starter.load().entries[f"{GEAR}/spear"].documents[1].fields == {
        "amends": f"{GEAR}/spear",
        "with": ["masterwork"],
        "removes": ["size", "traits.thrown"],
        "adds": {"traits": ["light"]},
        "notes": ["ash", "tipped with bone"],
        "weight": 2,
    }


def test_one_cell_of_a_table_is_amended_alone_and_a_text_keeps_its_formulas(starter, form_in):
    starter.game("ours", extends="example")
    text = "A large thing takes [[= row('sizes', size='large').slots]] slots."
    starter.write("catalog/example/rules/room.yaml", {"name": "Room", "order": 9, "text": text})
    form = form_in(starter, "change=example/tables/sizes&whose=ours")
    form.fill({"rows.1.slots": "3"})
    assert form.proposal["sets"]["adds"] == {"rows": [{"size": "large", "slots": 3}]}
    form.apply(starter)
    form.page.goto("example/rules/room/")
    form.page.get_by_role("link", name="Suggest a change").click()
    for whose in (HOUSE, BOOK):
        form.whose(whose).check()
        expect(form["text"]).to_have_value(text)


def test_one_of_several_packs_is_chosen_and_brings_its_fields(starter, form_in):
    starter.game("ours", extends="example")
    noise = {"properties": {"noise": {"title": "Noise", "type": "integer"}}}
    starter.game("stealth", extends="example", more="optional: true\n", gear=noise)
    form = form_in(starter, f"change={GEAR}/torch")
    form.whose(HOUSE).check()
    expect(form["noise"]).to_have_count(0)
    form["_pack"].select_option(label="Stealth (optional)")
    form.fill({"noise": "2"})
    assert form.proposal == {"propose": "stealth/gear/torch", "sets": {"amends": f"{GEAR}/torch", "noise": 2}}
    form.whose(BOOK).check()
    expect(form["noise"]).to_have_value("2")
    expect(form.faults("noise")).to_contain_text("Noise is not a field of Gear")


def test_it_says_where_numbers_cannot_go(project, form_in, form):
    project.game("ours", extends="solar-system")
    borrowed = form_in(project, "add=solar-system/equipment")
    expect(borrowed.whose("comes with Gearbook and is not in this project")).to_be_disabled()
    expect(borrowed.whose(HOUSE)).to_be_checked()
    alone = form("add=fleet/ships")
    expect(alone.whose("This project has no pack")).to_be_disabled()
    expect(alone.whose(BOOK)).not_to_be_checked()


@pytest.mark.parametrize("start", ["_wanted/", "fleet/ships/wreck/"])
def test_a_wanted_stat_opens_at_its_field_and_the_last_one_completes_the_entry(trial, start):
    page = trial(start)
    page.get_by_role("link", name="Crew").click()
    form = Form(page)
    expect(form["crew"]).to_be_focused()
    page.keyboard.type("30")
    assert form.proposal == {
        "propose": "fleet/ships/wreck",
        "sets": {"crew": 30},
        "clears": ["incomplete"],
        "was": {"incomplete": True},
    }


def test_a_stand_in_that_replaces_the_books_value_says_that_it_means_to(games, project):
    project.copy("twtw", "twtw-house")
    form = Form(games("_form/#change=twtw/firearms/henry-rifle&whose=twtw-house"))
    form.fill({"ammo": "15"})
    assert form.proposal["sets"] == {"ammo": 15, "removes": ["ammo"]}
    form.apply(project)
    assert project.problems() == []


def test_the_books_number_takes_the_place_of_a_stand_in_and_the_form_says_so(games, project):
    project.copy("twtw", "twtw-house")
    page = games("_wanted/")
    page.get_by_role("row", name="1851 Colt").get_by_role("link", name="Range").click()
    form = Form(page)
    expect(form["range"]).to_be_focused()
    page.keyboard.type("12")
    expect(form.faults("range")).to_contain_text(re.compile("has a stand-in for this. Its 10.* is deleted"))
    expect(form.progress).to_have_text("Ready")
    assert (form.proposal["propose"], form.proposal["sets"]) == ("twtw/firearms/1851-colt", {"range": 12})
    form.apply(project)
    assert project.problems() == []
    colt = project.load().entries["twtw/firearms/1851-colt"]
    assert (colt["range"], colt["ammo"]) == (12, 6)


def test_an_entry_stays_incomplete_while_a_check_would_find_it_wanting(games):
    form = Form(games("_form/#change=twtw/gear/mining-pickaxe&whose=twtw"))
    form.fill({"price": "$1"})
    assert form.proposal == {"propose": "twtw/gear/mining-pickaxe", "sets": {"price": "$1"}}
    expect(form.faults("incomplete")).to_contain_text(re.compile("stays on the Wanted page.*a reliability"))
    form.fill({"reliability": "3"})
    assert form.proposal["clears"] == ["incomplete"]
    expect(form.faults("incomplete")).to_be_empty()


def test_the_stat_that_a_check_wants_completes_an_entry_that_has_the_required_ones(starter, serve, visit):
    starter.write("catalog/example/checks/no-size.yaml", NO_SIZE)
    starter.write(f"catalog/{GEAR}/net.yaml", "name: Net\nprice: 1 gp\nweight: 2\nincomplete: true\n")
    sites.build(starter, starter.root / "out")
    form = Form(visit(serve(starter.root / "out"), f"_form/#change={GEAR}/net&whose=example"))
    expect(form.faults("incomplete")).to_contain_text("A net has a size")
    expect(form.progress).to_have_text("No change yet")
    form.fill({"size": "Large"})
    assert form.proposal["clears"] == ["incomplete"]


def test_a_variant_is_incomplete_only_while_it_lacks_a_stat(games, project):
    project.copy("twtw", "twtw-house")
    form = Form(games("_form/#variant=twtw/firearms/1851-colt&whose=twtw"))
    form.fill({"name": "Navy Colt"})
    assert form.proposal["sets"] == {"name": "Navy Colt", "based_on": "1851-colt"}
    form.whose(HOUSE).check()
    assert form.proposal["sets"] == {"name": "Navy Colt", "based_on": "1851-colt", "incomplete": False}
    form.apply(project)
    assert project.problems() == []
    assert project.load().entries["twtw-house/firearms/navy-colt"]["incomplete"] is False


def test_a_variant_starts_with_the_ticked_modifiers_in_a_draft_of_its_own(games):
    base = "metaforce-house/armor/brigandine"
    page = games(f"_form/#variant={base}")
    Form(page).fill({"name": "Plain Coat"})
    page.goto(f"{base}/?with=resistant-to(fire)~more-deflection(2)~resistant-to(sharp)")
    expect(page.get_by_role("link", name="Make a variant")).to_have_attribute("href", re.compile("&with="))
    page.get_by_role("link", name="Make a variant").click()
    form = Form(page)
    expect(page.locator("[data-others]")).to_contain_text("Plain Coat")
    form.fill({"name": "Warm Coat"})
    page.reload()
    assert form.proposal["sets"] == {
        "name": "Warm Coat",
        "based_on": "brigandine",
        "with": ["resistant-to (fire)", "more-deflection (2)", "resistant-to (sharp)"],
    }

    page.goto("_wanted/")
    page.goto("_form/#variant=solar-system/equipment/simple-sword&with=damaged")
    expect(form.whose(HOUSE)).to_be_checked()


def test_branches_nested_lists_and_what_no_schema_describes(form):
    form = form("change=fleet/ships/épée&whose=fleet")
    assert json.loads(form["figurehead"].input_value()) == {"wood": "oak", "painted": ["red", "gold"]}
    form.fill({"figurehead": '{"wood": "elm"}', "rig.parts.0.parts.0.part": "topsail"})
    assert form.proposal["sets"] == {
        "rig": {"part": "mast", "parts": [{"part": "yard", "parts": [{"part": "topsail"}]}]},
        "figurehead": {"wood": "elm"},
    }


def test_a_field_that_a_choice_rules_out_goes_unless_it_is_filled_in(games):
    form = Form(games("_form/#add=twtw/firearms"))
    form.fill({"class": "Rifle"})
    expect(form["gauge"]).to_have_count(0)
    form.fill({"class": "Shotgun", "gauge": "12"})
    form.fill({"class": "Rifle"})
    expect(form.faults("gauge")).to_contain_text("Only a shotgun has a gauge")


def test_what_is_missing_is_told_only_once_send_is_pressed(form):
    form = form("add=fleet/ships&whose=fleet")
    form.fill({"name": "Gull"})
    expect(form.faults("crew")).to_be_empty()
    form.press("Send…")
    expect(form["crew"]).to_be_focused()
    expect(form.faults("crew")).to_contain_text("Crew is needed. If it is not known, set “Incomplete” to Yes")
    form.fill({"incomplete": "Yes"})
    assert form.proposal["sets"] == {"name": "Gull", "incomplete": True}


def test_markup_stays_text(form):
    form = form("change=hostile/things/trap&whose=hostile")
    form.fill({"note": f"{sites.MARKUP}!"})
    expect(form.block).to_contain_text(f"{sites.MARKUP}!")
    expect(form.page.locator("main img")).to_have_count(0)


def test_every_shipped_kind_opens_unchanged_and_without_a_mistake(games, shipped):
    samples = {(entry.game, entry.kind): entry for entry in shipped.entries.values()}
    page = games()
    for entry in samples.values():
        page.goto("about:blank")
        page.goto(f"_form/#change={entry.id}&whose={entry.game.id}")
        expect(Form(page).progress, entry.id).to_have_text("No change yet")
