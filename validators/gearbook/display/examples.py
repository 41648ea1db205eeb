"""A worked example: its question, with the inputs and the answer labelled, and the steps between."""

from typing import Any, NamedTuple

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import capitalised
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Input
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.values import Ref
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.values import Value, present, title

Lines = list[tuple[str, Value]]


class WorkedExample(NamedTuple):
    title: str
    inputs: Lines
    answers: Lines
    steps: list[str]

    @property
    def groups(self) -> list[tuple[str, Lines]]:
        """The inputs and the answers, each under its label."""
        labelled = [("Given", self.inputs), ("Answer", self.answers)]
        return [(label, lines) for label, lines in labelled if lines]


def _as_a_calculator_shows(raw: Any, shape: Shape) -> Value:
    value = present(raw, shape)
    is_labelled = isinstance(raw, str) and raw in shape.get("x-labels", {})
    return Value(capitalised(value.text)) if isinstance(raw, str) and not is_labelled else value


def present_input(rulebook: Rulebook, game: Game, input: Input, value: Any) -> Value:
    """An input's value as its calculator words it: by its label or its name, or with its unit and sign."""
    if isinstance(value, Ref):
        return Value(value.entry.name, "link", value.entry)
    return _as_a_calculator_shows(rulebook.given(value, input.shape, game), input.shape)


def worked_example(view: WordedView, example: Entry) -> WorkedExample | None:
    """None where its question cannot be answered."""
    catalog = view.catalog if example.game.extends else view.catalog.source_only
    try:
        id = f"{example.game.id}/{example['question'].rpartition('/')[2]}"
        question, answer = catalog.question(id), catalog.ask(id, **example["inputs"])
    except (Refused, Lacks):
        return None
    rulebook, game = catalog.rulebook, catalog.games[example.game.id]
    run = questions.inputs(rulebook.runner, question, game, example["inputs"], {})
    inputs = [("Entry", Value(run.entry.name, "link", run.entry))] if run.entry else []
    for name, input in question.inputs.items():
        if name in example["inputs"] and name in run.slots:
            inputs.append((input.title, present_input(rulebook, game, input, run.slots[name])))
    shapes = {key: question.answers.get(key, Shape([])) for key in example.get("expect", ())}
    answers = [
        (title(shape, key), _as_a_calculator_shows(answer.get(key), shape)) for key, shape in shapes.items()
    ]
    return WorkedExample(question.title, inputs, answers, answer["steps"])
