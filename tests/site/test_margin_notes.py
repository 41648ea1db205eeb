"""Rulings and worked examples, wherever they are shown."""

import html
import re

import pytest

import delve
import sites
from scratch import Project

THROW = """
    name: Throw
    inputs:
      weight: {title: Weight, unit: lb, from: {gear: weight}}
      far: {title: Range, type: integer, unit: ft}
      bonus: {title: Bonus, type: integer, format: sign}
      bet: {title: Bet, measure: money}
      odds: {title: Odds, format: chance}
      grip: {title: Grip, enum: [one, two], labels: {two: both hands}}
      grade: {title: Grade, choices: "column('grades', 'grade')"}
      trait: {title: Trait, choices: entries('traits')}
      aimed: {title: Aimed, type: boolean}
      unsaid: {default: 1}
    answers:
      reach: {title: Reaches, value: far + bonus, unit: ft}
      band: {value: ('long')}
    """
EXAMPLE = """
    name: A long throw
    rule: combat
    question: throw
    inputs: {aimed: 'yes', far: 72 feet, bonus: 2, bet: 1.5, odds: 0.25, grip: two, grade: keen, trait: big,
      entry: pike}
    expect: {reach: 74, band: long}
    """


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = delve.write(Project(tmp_path_factory.mktemp("delve")))
    project.write("catalog/delve/questions/throw.yaml", THROW)
    project.write("catalog/delve/examples/long.yaml", EXAMPLE)
    sites.build(project, project.root / "out")
    return project


def words(project, address):
    page = project.read(f"out/delve/{address}/index.html")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


@pytest.mark.parametrize("address", ["examples/long", "rules/combat"])
def test_an_example_has_its_inputs_as_a_calculator_words_them_and_then_its_answers(built, address):
    assert (
        "Given Entry Pike Range 72 ft Bonus +2 Bet 1 gp 5 sp Odds 25% Grip both hands Grade Keen Trait Bulky "
        "Aimed Yes Answer Reaches 74 ft Band Long"
    ) in words(built, address)


def test_a_vault_has_a_table_for_each(built):
    assert built.run("export", "--format", "markdown", "--output", built.root / "vault").exit_code == 0
    note = next((built.root / "vault").rglob("A long throw.md")).read_text("utf-8")
    given, answer = (" ".join(part.split()) for part in note.split("\n\n") if part.startswith("|"))
    assert given.startswith("| Given |")
    assert "| Range | 72 ft | | Bonus | +2 |" in given
    assert answer.startswith("| Answer |")
    assert answer.endswith("| Reaches | 74 ft | | Band | Long |")


@pytest.mark.parametrize("address", ["rulings/armor-cap", "rules/combat", "_book"])
def test_a_ruling_labels_what_the_source_says_and_what_we_rule(built, address):
    assert "The source says Little. We rule Cap it." in words(built, address)
