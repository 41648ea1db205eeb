"""A game's own formulas, as a reader meets them."""

import pytest
from playwright.sync_api import expect

import delve
import sites
from scratch import Project

SWING = """
    name: Swing
    rule: combat
    inputs:
      weight: {title: Weight, minimum: 0, unit: lb, from: {gear: weight}}
      grip: {title: Grip, type: integer, minimum: 1, maximum: 4}
      hurled: {title: Hurled, default: false}
      far: {title: Range, type: integer, unit: ft, optional: true}
    answers:
      force: {value: weight * grip}
    notes:
      - {for: gear, when: class == 'armor', say: armor is worn}
      - {for: gear, when: grip > hands, say: 'it takes {hands}'}
      - {for: gear, when: "hurled and not has(traits, 'thrown')", say: it cannot be thrown}
      - {for: gear, when: far > 20, say: 'the {name} does not go so far'}
    """


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = delve.write(Project(tmp_path_factory.mktemp("delve")))
    project.game("ours", extends="delve")
    project.write("catalog/ours/tables/grades.yaml", "amends: delve/tables/grades\ncap: 1\n")
    project.edit("catalog/delve/questions/hit.yaml", "{gear: armor}", "{gear: armor - roll // 50}")
    text = "name: Keen price\nfor: gear\nmeasure: money\nvalue: price * row('grades', grade='keen').factor\n"
    project.write("catalog/delve/derived/keen-price.yaml", text)
    question = {
        "name": sites.MARKUP,
        "inputs": {"word": {"title": sites.MARKUP, "type": "string", "default": sites.MARKUP}, "n": {}},
        "steps": [{"say": "{word}"}],
        "answers": {"share": {"title": sites.MARKUP, "value": "1 / n"}},
    }
    project.write("catalog/delve/questions/share.yaml", question)
    half = {"title": "Half", "value": "price / 2", "measure": "money"}
    question = {"name": "Half", "inputs": {"price": {"measure": "money", "from": {"gear": "price"}}}}
    project.write("catalog/delve/questions/half.yaml", question | {"answers": {"half": half}})
    example = "name: Pike\nrule: combat\nquestion: half\ninputs: {entry: pike}\nexpect: {half: 2 gp 5 sp}\n"
    project.write("catalog/delve/examples/pike.yaml", example)
    project.write("catalog/delve/questions/swing.yaml", SWING)
    project.write(
        "catalog/delve/rules/armor.yaml", "name: Armor\norder: 2\ntext: Up to [[= table('grades').cap]].\n"
    )
    for name, order in (("again", "order: 2\n"), ("apart", ""), ("once", "order: 1\n")):
        example = f"name: {name}\nrule: armor\nquestion: share\ninputs: {{n: 1}}\nexpect: {{share: 1}}\n"
        project.write(f"catalog/delve/examples/{name}.yaml", example + order)
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


def opened(page, question="hit"):
    found = page.locator(f"[data-question='delve/{question}']:visible")
    found.locator("summary").click()
    return found


def test_any_number_can_be_typed_and_a_slip_is_told_without_being_rewritten(visit, server):
    hit = opened(visit(server, "delve/rules/combat/"))
    roll = hit.get_by_label("Damage rolled")
    for typed, said in [
        ("100", "Damage taken100"),
        ("123456789012345", "No weapon rolls 123456789012345."),
        ("2.5", "Damage rolled must be a whole number."),
        ("-1", "Damage rolled must be at least 0."),
        ("", "Damage rolled must be a whole number."),
    ]:
        roll.fill(typed)
        expect(hit.locator("form [role=status]")).to_have_text(said)
        expect(roll).to_have_value(typed)
    roll.press_sequentially("100\n")
    hit.get_by_label("Grade").select_option(label="Keen")
    expect(hit.locator("dd")).to_have_text("115")


def test_an_entry_fills_an_input_until_the_reader_does_and_the_house_switch_is_followed(visit, server):
    page = visit(server, "delve/gear/mail/")
    hit = opened(page)
    expect(hit).to_contain_text("This uses house values.")
    hit.get_by_label("Damage rolled").fill("50")
    expect(hit.get_by_label("Armor")).to_have_value("3")
    expect(hit.locator("li")).to_have_text("Armor stops 1, so 49 gets through.")
    expect(hit.locator("form :is(dd, span).house")).to_have_text(["49", "1", "49"])
    hit.get_by_label("Armor").fill("0")
    hit.get_by_label("Damage rolled").fill("100")
    expect(hit.locator("dd")).to_have_text("100")
    page.get_by_role("switch").uncheck()
    expect(hit.get_by_label("Damage rolled")).to_have_value("100")
    expect(hit).not_to_contain_text("This uses house values.")
    hit.get_by_label("Armor").fill("4")
    hit.get_by_label("Damage rolled").fill("9")
    expect(hit.locator("li")).to_have_text("Armor stops 3, so 6 gets through.")


def test_a_question_without_a_rule_is_offered_and_its_words_stay_text(visit, server):
    share = opened(visit(server, "delve/_calculators/"), "share")
    expect(share.locator("li")).to_have_text(sites.MARKUP)
    share.locator("[name=n]").fill("0")
    expect(share.locator(".refusal")).to_have_text("The rules give no answer for these values.")
    share.locator("[name=n]").fill("0,3")
    expect(share.locator("dd")).to_have_text("3.3333")


def test_without_a_connection_a_calculator_says_so_and_opens_later(browser, server):
    page = browser.new_page()
    page.goto(server.url + "delve/rules/combat/")
    page.route("**/*", lambda route: route.abort())
    hit = opened(page)
    expect(hit.get_by_text("could not be loaded")).to_be_visible()
    page.unroute("**/*")
    hit.get_by_role("button", name="Try again").click()
    expect(hit.locator("dd")).to_have_text("1")
    expect(hit.get_by_text("could not be loaded")).to_be_hidden()
    page.close()


def test_back_and_a_reload_keep_what_was_set_and_a_new_visit_does_not(visit, server):
    page = visit(server, "delve/rules/combat/")
    hit = opened(page)
    hit.get_by_label("Damage rolled").fill("100")
    hit.get_by_label("Grade").select_option(label="Keen")
    page.goto("delve/")
    for step in (page.go_back, page.reload):
        step()
        expect(hit.locator("dd")).to_have_text("115")
        expect(hit.get_by_label("Damage rolled")).to_have_value("100")
    page.goto("delve/")
    page.goto("delve/rules/combat/")
    expect(opened(page).locator("dd")).to_have_text("1")


def test_a_derived_stat_opens_on_its_numbers_and_tables(visit, server):
    page = visit(server, "delve/gear/pike/", viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="Keen price").click()
    working = page.locator("[data-working][open]")
    expect(working).to_be_in_viewport()
    expect(working.locator("dl div")).to_have_text(["Price5 gp", "Grades › keen › Factor1.15"])
    expect(working.get_by_role("link", name="Grades › keen")).to_have_attribute(
        "href", "../../../delve/tables/grades/"
    )
    expect(working).to_contain_text("Result: Price 5 gp × Factor 1.15 = 5 gp 7 sp 5 cp")
    working.get_by_role("link", name="See the formula").click()
    expect(page.locator("pre")).to_contain_text("price * row('grades'")


def test_formulas_stay_out_of_the_tabs_and_the_search(visit, server):
    page = visit(server, "delve/")
    expect(page.locator(".tabs a")).to_have_text(
        ["Delve", "Rules", "Gear", "Kits", "Traits", "Calculators", "Reference sheet", "Book"]
    )
    page.keyboard.press("/")
    page.keyboard.insert_text("keen price")
    expect(page.locator("dialog li").first).to_be_visible()
    assert not [a for a in page.locator("dialog li a").all() if "/derived/" in a.get_attribute("href")]


def test_a_calculator_opens_on_an_example_and_reads_amounts_as_they_are_said(visit, server):
    half = opened(visit(server, "delve/questions/half/"), "half")
    expect(half.get_by_label("Price")).to_have_value("5")
    for typed, said in [
        ("4 sp", "Half2 sp"),
        ("1 GP, 2 sp", "Half6 sp"),
        ("1,500", "Half750 gp"),
        ("1½ gp", "Half7 sp 5 cp"),
        ("2 zorkmids", "Price must be an amount, in gp, sp or cp."),
    ]:
        half.get_by_label("Price").fill(typed)
        expect(half.locator("form [role=status]")).to_have_text(said)


def test_a_number_is_read_with_its_own_unit_and_refused_with_another(visit, server):
    pike = opened(visit(server, "delve/gear/pike/"), "swing")
    far = pike.get_by_label("Range (ft)")
    expect(pike.get_by_label("Weight (lb)")).to_have_attribute("inputmode", "decimal")
    for typed, said in [
        ("21 feet", "The Pike does not go so far."),
        ("20’", ""),
        ("6 m", "Range must be a whole number, in ft."),
    ]:
        far.fill(typed)
        expect(pike.locator(".refusal")).to_have_text(said)


def test_what_an_entry_cannot_do_is_not_offered(visit, server):
    pike = opened(visit(server, "delve/gear/pike/"), "swing")
    expect(pike.get_by_label("Grip").locator("option")).to_have_text(["1", "2"])
    expect(pike.get_by_label("Hurled")).to_be_visible()
    pike.get_by_label("Range").fill("30")
    expect(pike.locator(".refusal")).to_have_text("The Pike does not go so far.")
    chalk = opened(visit(server, "delve/gear/chalk/"), "swing")
    expect(chalk.get_by_label("Range")).to_be_visible()
    expect(chalk.get_by_text("Hurled")).to_be_hidden()
    expect(visit(server, "delve/gear/mail/").locator("[data-question='delve/swing']")).to_have_count(0)
    rule = opened(visit(server, "delve/rules/combat/"), "swing")
    expect(rule.get_by_label("Grip").locator("option")).to_have_count(4)


def test_a_rule_has_its_tables_value_and_its_examples_in_order(visit, server):
    page = visit(server, "delve/rules/armor/")
    expect(page.locator("article .house:visible")).to_have_text("Up to 1.")
    expect(page.locator(".examples h2 a")).to_have_text(["once", "again", "apart"])
    page.goto("delve/rules/armor/?house=delve")
    expect(page.locator("article .prose:visible")).to_have_text("Up to 3.")
