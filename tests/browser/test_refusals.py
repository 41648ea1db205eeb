"""What a game writes in backticks for files and the command line is in a player's words on a page."""

import pytest
from playwright.sync_api import expect

import sites
import valued
from scratch import Project

FILES = {
    "derived/room": """
        name: Room left
        for: gear
        steps: [{when: carries > 100, refuse: 'the {name} has too much `carries` to be `potion-2`'}]
        value: carries
        """,
    "questions/heft": """
        name: Heft
        hidden: true
        inputs: {str_mod: {title: Strength bonus, optional: true}}
        answers: {heft: {value: str_mod}}
        """,
    "questions/haul": """
        name: Haul
        inputs:
          far_ft: {title: Distance, type: integer, minimum: 0, unit: ft}
          gait: {title: Gait, enum: [flat-out, slow], default: slow, labels: {flat-out: At a run}}
        steps:
          - {when: far_ft > 90, refuse: 'too far for its `carries`; give `far_ft=90` or give `gait=flat-out`'}
          - {when: far_ft > 60, refuse: '`flat-out` needs `str_mod` and `second_wind`; leave out `gait`'}
        answers: {heft: {value: "ask('heft', str_mod=far_ft).heft"}}
        """,
    "checks/cramped": """
        name: Too little `carries`
        for: kits
        when: any(thing.room < 1 for thing in contents) or ask('heft').heft > contents[5].bulk
        message: it is cramped
        help: drop something
        fails: {name: A, contents: [box]}
        """,
    "checks/roomy": """
        name: Too roomy
        for: gear
        when: known(carries) and carries == 7
        message: its `carries` is unlucky
        help: 'write `carries: 8`, or leave out `widened`'
        """,
    "gear/box": "name: Box\ncarries: 0",
    "modifiers/widened": """
        name: Made wider
        for: gear
        when: carries < 100
        refuse: the {name} has all the `carries` that `widened` gives
        sets: {carries: carries + 5}
        """,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = valued.write(Project(tmp_path_factory.mktemp("valued")))
    for file, text in FILES.items():
        project.write(f"catalog/vale/{file}.yaml", text + "\n")
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


def test_a_calculator(visit, server):
    haul = visit(server, "vale/_calculators/").locator("[data-question='vale/haul']")
    haul.locator("summary").click()
    for typed, said in [
        ("91", "Too far for its Carrying room; set “Distance” to 90 ft or set “Gait” to At a run."),
        ("61", "At a run needs Strength bonus and second wind; set “Gait” to Slow."),
    ]:
        haul.get_by_label("Distance").fill(typed)
        expect(haul.locator(".refusal")).to_have_text(said)


def test_a_modifier_and_the_rule_that_it_breaks(visit, server):
    page = visit(server, "vale/gear/zither/?with=widened")
    expect(page.locator(".fault:visible span")).to_have_text(
        "Made wider cannot be taken. The Zither has all the Carrying room that Made wider gives."
    )
    page.goto("vale/gear/flail/?with=widened")
    expect(page.locator(".fault:visible")).to_have_text(
        "Its Carrying room is unlucky. Write Carrying room 8, or leave out Made wider."
    )


def test_what_a_loadout_does_not_judge(visit, server):
    page = visit(server, "_loadout/#vale/gear/zither")
    expect(page.locator("[data-notes] p", has_text="Too little")).to_have_text(
        "Not judged: Too little Carrying room. The Zither has too much Carrying room to be Potion 2. "
        "Strength bonus is not given. Something that it needs is not listed."
    )
