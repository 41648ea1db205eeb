"""What a reader has kept, after the designer has renamed things and changed numbers."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

import sites
from forms import BOOK, Form, filled
from pages import figure
from repository import commit
from samples import TEXT, WHOLE, closed, list_of
from scratch import Project

RENAMED = {
    "gear": "wares",
    "kits": "packs",
    "weight": "mass",
    "sort": "group",
    "armor": "armour",
    "edges": "blades",
    "type": "style",
    "sharp": "keen",
    "worn": "donned",
    "strength": "might",
    "poor": "frugal",
    "big": "bulky",
    "oil": "fuel",
}
PHONE = {"viewport": {"width": 360, "height": 640}}
NAILS = [f"nail-{number}" for number in range(1, 7)]
START = "gearbook /rules/ "


def write(project, is_later):
    """Later on there are new names, the lamp is a tool, pikes and nails cost double, and the net is gone."""
    n = {old: new if is_later else old for old, new in RENAMED.items()}

    def formerly(*names):
        return {"x-formerly": list(names)} if is_later else {}

    def renamed(old, schema, *choices):
        return {n[old]: schema | formerly(old, *({each: n[each]} for each in choices))}

    price = TEXT | {"x-measure": "money"}
    weight = renamed("weight", {"type": "number", "x-total": True})
    edge = closed(**renamed("type", {"enum": [n["sharp"], "blunt"]}, "sharp"))
    fuel = renamed("oil", WHOLE | {"x-uses": True})
    gear = closed(
        price=price,
        traits=list_of(TEXT | {"x-ref": "traits"}),
        **weight,
        **renamed("sort", {"enum": ["tool", n["armor"]]}, "armor"),
        **renamed("edges", list_of(edge)),
    )
    things = list_of(TEXT | {"x-ref": [n["gear"], "tools"], "x-counts": True})
    kits = closed(
        contents=things,
        vows=list_of({"enum": [n["poor"], "silent"]} | formerly({"poor": "frugal"})),
        knack=TEXT | {"x-ref": "traits"},
        **renamed("worn", things),
        **renamed("strength", WHOLE),
    )
    schemas = {
        n["gear"]: gear | formerly("gear") | {"x-columns": ["price", n["weight"], n["sort"]]},
        n["kits"]: kits | formerly("kits") | {"x-loadout": True, "x-columns": [f"total_{n['weight']}"]},
        "tools": closed(price=price, **weight, **fuel),
        "traits": closed(),
    }
    more = "units:\n  money: {gp: 1}\n"
    project.game("delve", more=more + ("version: '1.1'\n" if is_later else ""), **schemas)
    project.game("ours", extends="delve")
    dearer = 2 if is_later else 1
    files = {
        "{gear}/pike": f"name: Pike\nprice: {5 * dearer} gp\n"
        "{weight}: 9\n{sort}: tool\n{edges}: [{{{type}: {sharp}}}]\ntraits: [{big}]",
        "{gear}/mail": "name: Mail\nprice: 40 gp\n"
        "{weight}: 30\n{sort}: {armor}\n{edges}: [{{{type}: {sharp}}}]",
        "{gear}/helm": "name: Helm\nprice: 9 gp\n{weight}: 3\n{sort}: {armor}\n{edges}: [{{{type}: blunt}}]",
        "{gear}/rope": f"name: {'Cord' if is_later else 'Rope'}\nprice: 1 gp\n{{weight}}: 1",
        "{kits}/scout": "name: Scout\ncontents: [pike]",
        "{kits}/guard": "name: Guard\ncontents: [mail]",
        "tools/awl": f"name: Awl\n{{oil}}: {3 * dearer}",
        "derived/spare": "name: Spare load\nfor: {kits}\nvalue: {strength} * 10 - total_{weight}",
        "modifiers/recast": "name: Recast\nfor: {gear}\n"
        "takes: {{enum: [tool, {armor}]}}\nsets: {{{sort}: value}}",
    }
    files |= {
        f"{{gear}}/{nail}": f"name: {nail.title()}\nprice: {dearer} gp\n{{weight}}: 1" for nail in NAILS
    }
    lamp = "name: Lamp\nprice: 2 gp\n{weight}: 2"
    if is_later:
        project.write("catalog/delve/CHANGES.md", "## 1.1\n\nThings cost more.\n")
        files |= {
            "tools/lamp": lamp + "\nformerly: [gear/lamp]",
            "traits/bulky": "name: Bulky\nformerly: [big]",
        }
    else:
        files |= {"gear/lamp": lamp, "traits/big": "name: Big", "gear/net": "name: Net"}
    for file, text in files.items():
        project.write(f"catalog/delve/{file.format(**n)}.yaml", text.format(**n) + "\n")
    project.write(f"catalog/ours/{n['gear']}/helm.yaml", f"amends: delve/{n['gear']}/helm\nprice: 7 gp\n")
    return project


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folders = [tmp_path_factory.mktemp(name) for name in ("before", "after")]
    for folder, is_later in zip(folders, (False, True), strict=True):
        sites.build(write(Project(folder), is_later), folder / "rules")
    with sites.serving(folders[0] / "rules") as before, sites.serving(folders[1] / "rules") as after:
        yield before, after


@pytest.fixture
def before(visit, servers):
    return partial(visit, servers[0])


@pytest.fixture
def after(visit, servers):
    """Opens the later site, for a reader whose browser has kept `things`."""

    def open_page(address, things=None, **options):
        return visit(servers[1], address, storage_state=storage(servers[1], things or {}), **options)

    return open_page


def storage(server, things):
    items = [{"name": START + name, "value": text} for name, text in things.items()]
    return {"origins": [{"origin": server.url.removesuffix("/rules/"), "localStorage": items}]}


def stored(page):
    return {name.removeprefix(START): text for name, text in page.evaluate("({...localStorage})").items()}


def looked_at(before, picks):
    """What is kept for a reader who has opened a loadout on the earlier site."""
    page = before("_loadout/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"{START}loadout", picks])
    page.reload()
    expect(page.locator(".load li").first).to_be_visible()
    expect(page.locator(".news")).to_have_count(0)
    return stored(page)


def test_a_site_without_former_names_has_no_script_for_them(before, servers):
    page = before("_loadout/")
    assert "former-names" not in page.content()
    assert page.request.get("_assets/pages/common/former-names.js").status == 404


@pytest.mark.parametrize(
    ("address", "names"),
    [
        ("wares/?is.sort=armor&sort=-weight", ["Mail", "Helm"]),
        ("wares/?is.edges.type=sharp&min.weight=5&max.weight=10", ["Pike"]),
        ("wares/?is.traits=big", ["Pike"]),
        ("packs/?sort=total_weight", ["Scout", "Guard"]),
        ("packs/?max.total_weight=10", ["Scout"]),
    ],
)
def test_a_link_to_a_table(after, address, names):
    expect(after(f"delve/{address}").locator(".listing tbody th a")).to_have_text(names)


def test_a_stored_loadout_opens_whole_and_is_not_rewritten(after):
    text = (
        "delve/gear/mail@worn&delve/gear/lamp=2&delve/tools/lamp&_delve=delve/kits/scout"
        "&_delve/strength=9&_delve/vows=poor%0Asilent&_delve/knack=delve/traits/big"
    )
    page = after("_loadout/", {"loadout": text})
    expect(page.get_by_label("Where: Mail").locator(":checked")).to_have_text("Donned")
    expect(page.get_by_label("How many: Lamp")).to_have_value("3")
    expect(page.get_by_label("Frugal")).to_be_checked()
    expect(page.get_by_label("Knack").locator(":checked")).to_have_text("Bulky")
    expect(figure(page, "Spare load")).to_have_text("54")
    expect(page.locator(".news")).to_have_count(0)
    assert stored(page)["loadout"] == text
    page.goto(f"_loadout/#{text}")
    page.get_by_label("Might").fill("8")
    kept = stored(page)
    assert [name for name in kept if name.startswith("loadout")] == ["loadout"]
    assert "&_delve=delve/packs/scout&_delve/might=8&" in kept["loadout"]


def test_what_is_spent_follows_a_renamed_field_and_its_new_number(after):
    page = after("_loadout/", {"loadout": "delve/tools/awl=2&_spent.delve/tools/awl=oil.2-9"})
    expect(page.locator(".counter output")).to_have_text(["4 of 6", "0 of 6"])


def test_a_removal_can_still_be_undone(after):
    was = "delve/gear/mail@worn&delve/gear/pike"
    removals = [{"key": "loadout", "before": was, "taken": ["delve/gear/mail@worn"], "words": "Gone."}]
    page = after("_loadout/", {"loadout": "delve/gear/pike", "removed loadout": json.dumps(removals)})
    page.get_by_role("button", name="Undo a removal").click()
    expect(page.get_by_label("Where: Mail").locator(":checked")).to_have_text("Donned")


def test_a_link_to_a_shop_has_the_same_things_and_says_what_is_gone(after):
    picks = "&".join(f"delve/gear/{name}" for name in ("pike", "rope", "lamp", "net"))
    page = after(f"delve/gear/?max.price=5#{picks}&_budget=8+gp")
    expect(page.locator(".listing tbody th a")).to_have_text(["Cord", "Pike"])
    expect(page.locator("[data-total]")).to_have_text("Total 11 gp. That is 3 gp over 8 gp.")
    expect(page.locator("[data-gone]")).to_have_text(
        "Lamp is now under Tools, and is not counted here. No longer in this catalog: net."
    )


def test_links_to_compare_and_to_cards_with_a_modifiers_value(after):
    picks = "delve/gear/lamp&delve/gear/pike~recast(armor)"
    page = after(f"_compare/#{picks}", {"compare": "delve/tools/lamp"})
    expect(page.locator(".comparison")).to_contain_text("Recast Armour")
    expect(page.locator(".comparison")).to_contain_text("Lamp")
    expect(page.locator(".toast p")).to_be_empty()
    page.goto(f"_cards/#{picks}")
    expect(page.locator("main")).to_contain_text("Recast Armour")
    expect(page.locator("main")).to_contain_text("Lamp")


VALUES = {"name": "Axe", "weight": 4, "sort": "armor", "edges": [{"type": "sharp"}], "traits": ["big"]}
PRESENT = {"name": "Axe", "mass": 4, "group": "armour", "blades": [{"style": "keen"}], "traits": ["bulky"]}
DRAFT = {"values": VALUES, "whose": "delve", "title": "Add Axe"}


def test_a_stored_draft_is_found_at_either_address(after):
    page = after("_form/#add=delve/wares", {"draft add=delve%2Fgear": json.dumps(DRAFT)})
    form = Form(page)
    assert form.proposal["sets"] == PRESENT
    form.fill({"mass": "5"})
    page.goto("delve/")
    page.goto("_form/#add=delve/gear")
    expect(form["mass"]).to_have_value("5")
    assert len([name for name in stored(page) if name.startswith("draft")]) == 1


def test_drafts_under_both_names_are_both_kept(after):
    other = json.dumps(DRAFT | {"values": {"name": "Saw"}, "title": "Add Saw"})
    things = {"draft add=delve%2Fgear": json.dumps(DRAFT), "draft add=delve%2Fwares": other}
    form = Form(after("_form/#add=delve/wares", things))
    expect(form["name"]).to_have_value("Saw")
    form.page.get_by_role("link", name="Add Axe").click()
    expect(form["name"]).to_have_value("Axe")


def test_a_filled_link_to_an_entry_that_has_moved(after):
    draft = {"values": {"weight": 3}, "was": {"weight": 2}, "whose": "delve"}
    form = Form(after(filled("_form/#change=delve/gear/lamp", draft)))
    assert form.proposal == {"propose": "delve/tools/lamp", "sets": {"mass": 3}, "was": {"mass": 2}}


def test_a_variants_modifier_in_a_draft(after):
    draft = {"values": {"name": "Shield", "with": ["recast (armor)"]}, "whose": "delve"}
    form = Form(after(filled("_form/#variant=delve/gear/pike", draft)))
    assert form.proposal["sets"]["with"] == ["recast (armour)"]


OWN = json.dumps(
    {"game": "delve", "home": "delve", "fields": VALUES, "link": filled("#add=delve/gear", DRAFT)}
)
KEPT = {"own delve/gear/_axe": OWN, "loadout": "delve/gear/_axe=2"}


def test_an_own_entry_counts_and_can_be_changed(after):
    page = after("_loadout/", KEPT)
    expect(figure(page, "Mass")).to_have_text("8")
    page.get_by_role("link", name="Axe").click()
    form = Form(page)
    expect(form.whose(BOOK)).to_be_checked()
    form.fill({"mass": "5"})
    page.locator("[data-keep-own]").click()
    assert [name for name in stored(page) if name.startswith("own")] == ["own delve/wares/_axe"]
    page.goto("_loadout/")
    expect(figure(page, "Mass")).to_have_text("10")
    expect(page.locator(".news")).to_have_count(0)


@pytest.mark.parametrize("is_here", [False, True])
def test_a_backup_from_before(after, tmp_path, is_here):
    drafts = {"draft add=delve%2Fgear": json.dumps(DRAFT)}
    parts = {
        "loadouts": {"loadout": KEPT["loadout"]},
        "drafts": drafts,
        "homebrew": {"own delve/gear/_axe": OWN},
    }
    (tmp_path / "backup.json").write_text(json.dumps({"gearbook_backup": 1} | parts))
    page = after("_backup/", KEPT | drafts if is_here else {})
    page.locator("[data-file]").set_input_files(tmp_path / "backup.json")
    expect(page.locator("[data-outcome]")).to_contain_text(
        "here already" if is_here else "Added 1 loadout, 1 draft"
    )
    page.goto("_loadout/")
    expect(figure(page, "Mass")).to_have_text("8")


def test_a_player_is_told_what_moved_until_they_dismiss_it(before, after):
    kept = looked_at(before, "delve/gear/pike=2&delve/gear/mail@worn&delve/gear/lamp&delve/gear/rope")
    page = after("_loadout/", kept, **PHONE)
    lines = page.locator("[aria-live=polite] .news li")
    told = ["Rope is now called Cord.", "Pike: Price 5 gp → 10 gp", "In all: Price 53 gp → 63 gp"]
    expect(lines).to_have_text(told)
    expect(page.locator("[data-release]")).to_have_text("Delve is at version 1.1. What’s new")
    assert (
        page.get_by_role("link", name="What’s new").first.evaluate("(a) => a.pathname")
        == "/rules/delve/_new/"
    )
    assert stored(page)["loadout"] == kept["loadout"]
    page.get_by_label("How many: Pike").fill("3")
    page.reload()
    expect(lines).to_have_text(told)
    page.emulate_media(media="print")
    expect(page.locator(".news")).to_be_hidden()
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Dismiss these changes").click()
    expect(lines).to_have_count(0)
    page.reload()
    expect(figure(page, "Price")).to_have_text("73 gp")
    expect(lines).to_have_count(0)
    page.get_by_role("button", name="Delete it").click()
    assert not [name for name in stored(page) if name.startswith("seen")]


def test_a_big_change_stays_short(before, after):
    kept = looked_at(before, "&".join(f"delve/gear/{name}" for name in [*NAILS, "net"]))
    page = after("_loadout/", kept, **PHONE)
    shown = page.locator(".news li:visible")
    expect(shown).to_contain_text(["Net is gone.", "Nail-1: Price 1 gp → 2 gp", "Nail-2", "In all"])
    expect(shown).to_have_count(4)
    page.get_by_text("4 more things").click()
    expect(shown).to_have_count(8)


def test_a_total_that_the_player_moved_is_not_told(before, after):
    kept = looked_at(before, "delve/gear/pike")
    page = after("_loadout/", kept | {"loadout": "delve/gear/pike&delve/gear/mail"})
    expect(page.locator(".news li")).to_have_text(["Pike: Price 5 gp → 10 gp"])


def test_renames_and_another_choice_of_packs_are_no_news(before, after):
    kept = looked_at(before, "delve/gear/helm&delve/gear/mail~recast(armor)&_delve/strength=9")
    for things, price in ((kept, "47 gp"), (kept | {"house": "off"}, "49 gp")):
        page = after("_loadout/", things)
        expect(figure(page, "Price")).to_have_text(price)
        expect(page.locator(".news")).to_have_count(0)
    page.get_by_role("switch").check()
    page.reload()
    expect(figure(page, "Price")).to_have_text("47 gp")
    expect(page.locator(".news")).to_have_count(0)


def test_offline_too(before, after):
    page = after("delve/", looked_at(before, "delve/gear/pike@worn"))
    page.get_by_role("button", name="Save for offline use").click()
    expect(page.locator("[data-offline-status]")).to_contain_text("Saved", timeout=60_000)
    page.context.set_offline(True)
    page.goto("_loadout/")
    expect(page.get_by_label("Where: Pike").locator(":checked")).to_have_text("Donned")
    expect(page.locator(".news")).to_contain_text("Pike: Price 5 gp → 10 gp")


def test_the_manuals_month_through_the_real_commands(visit, serve, tmp_path):
    project, site = sites.starter(tmp_path / "project"), tmp_path / "rules"
    commit(project.root)
    sites.build(project, site)
    server = serve(site)
    kept = looked_at(partial(visit, server), "example/gear/glow-rod&example/gear/spear=2")
    for command in (
        ("set", "example/gear", "price = price * 2"),
        ("rename", "example/gear:weight", "mass"),
        ("rename", "example/gear:size=large", "bulky"),
        ("rename", "example/gear/glow-rod", "example/lights/glow-rod"),
        ("rename", "example/gear", "equipment"),
        ("release", "example", "1.1", "--since", "HEAD"),
    ):
        assert (result := project.run(*command)).exit_code == 0, result.output
    sites.build(project, site)

    page = visit(server, "_loadout/", storage_state=storage(server, kept), **PHONE)
    told = [
        "Glow Rod: Price 25 gp → 50 gp",
        "Spear: Price 1 gp 5 sp → 3 gp",
        "In all: Price 28 gp → 56 gp",
    ]
    expect(page.locator(".news li")).to_have_text(told)
    page.get_by_role("link", name="What’s new").first.click()
    expect(page.locator("main")).to_contain_text("All prices doubled")
    page.goto("example/gear/glow-rod/")
    expect(page).to_have_url(re.compile("/example/lights/glow-rod/"))
    page.goto("example/gear/?is.size=large&sort=weight")
    expect(page.locator(".listing tbody th")).to_have_text(["Spear", "Iron Spear"])
