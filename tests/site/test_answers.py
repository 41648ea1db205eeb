import json
import re

import pytest

import sites
from gearbook.core.problems import Refused
from gearbook.core.questions import Question

TEMPLATES = "catalog/metaforce/tables/armor-templates.yaml"


def leaves(site, branch, words=(), path=()):
    if isinstance(branch, str):
        chunk = json.loads((site / branch).read_bytes())
        yield from leaves(site, chunk["tree"], chunk["words"], path)
    elif isinstance(branch, dict):
        for place, inner in branch.items():
            yield from leaves(site, inner, words, (*path, int(place)))
    else:
        yield path, [words[step] for step in branch[1]] if len(branch) > 1 else None


def form_of(site, address, question):
    page = (site / address / "index.html").read_text("utf-8")
    file, start = re.search(
        f'data-question="{question}" data-file="([^"]*)" data-start="([^"]*)"', page
    ).groups()
    return json.loads((site / file).read_bytes()), tuple(map(int, start.split()))


def test_each_calculator_is_beside_its_rule_and_holds_every_answer(shipped, shipped_site):
    questions = [question for question in shipped.questions.values() if question.calculator]
    assert len(questions) >= 18
    for question in questions:
        game = shipped.games[question.id.partition("/")[0]]
        form, start = form_of(shipped_site, f"{game.id}/rules/{question.rule}", question.id)
        stored, grid = dict(leaves(shipped_site, form["tree"])), list(question.grid(shipped.book(game)))
        assert len(stored) == len(grid)
        assert stored[start] is not None
        for values, steps in list(zip(grid, stored.values(), strict=True))[::41]:
            try:
                assert steps == question.answer(shipped.book(game), values)["steps"]
            except Refused:
                assert steps is None


@pytest.fixture
def metaforce(project):
    project.copy("metaforce")
    return project


def test_an_entry_outside_the_typed_range_has_answers_of_its_own(metaforce):
    metaforce.write(
        "catalog/metaforce/weapons/rail-gun.yaml",
        "name: Rail Gun\nsize: medium\nhandedness: heavy\nrange: 400\ndamage: [{type: pierce, die: d8}]\n",
    )
    sites.build(metaforce, site := metaforce.root / "out")
    form, start = form_of(site, "metaforce/weapons/rail-gun", "metaforce/range")
    given = {
        name: labels[place].lower() for (name, _, labels), place in zip(form["inputs"], start, strict=True)
    }
    assert given.pop("increment") == "400"
    answer = metaforce.load().ask("metaforce/range", entry="metaforce/weapons/rail-gun", **given)
    assert dict(leaves(site, form["tree"]))[start] == answer["steps"]


def test_a_rebuild_works_out_only_the_answers_that_an_edit_can_change(metaforce, monkeypatch):
    grid, worked_out = Question.grid, set()
    monkeypatch.setattr(Question, "grid", lambda self, *more: worked_out.add(self.id) or grid(self, *more))

    def rebuilt():
        worked_out.clear()
        sites.build(metaforce, metaforce.root / "out")
        return form_of(metaforce.root / "out", "metaforce/rules/armor", "metaforce/armor")

    before = rebuilt()
    metaforce.edit("catalog/metaforce/rules/armor.yaml", "name: ", "name: Good ")
    assert rebuilt() == before
    assert not worked_out
    metaforce.edit(TEMPLATES, "weight: 0.1", "weight: 0.17")
    assert rebuilt() != before
    assert worked_out == {"metaforce/armor"}
