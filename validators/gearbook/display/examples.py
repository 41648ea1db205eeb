"""A worked example: its question, with the inputs and the answer labelled, and the steps between."""

from typing import NamedTuple

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.values import Value, present, title


class WorkedExample(NamedTuple):
    title: str
    inputs: list[tuple[str, Value]]
    answers: list[tuple[str, Value]]
    steps: list[str]


def worked_example(view: WordedView, example: Entry) -> WorkedExample | None:
    """None where its question cannot be answered."""
    catalog = view.catalog if example.game.extends else view.catalog.source_only
    try:
        id = f"{example.game.id}/{example['question'].rpartition('/')[2]}"
        question, answer = catalog.question(id), catalog.ask(id, **example["inputs"])
    except (Refused, Lacks):
        return None
    titles = {input.name: input.title for input in question.inputs.values()} | {"entry": "Entry"}
    given = {name: present(raw, Shape([])) for name, raw in example["inputs"].items()}
    named = str(example["inputs"].get("entry"))
    if entry := view.entries.find(example.game.id, sorted(question.kinds), named):
        given["entry"] = Value(entry.name, "link", entry)
    shapes = {key: question.answers.get(key, Shape([])) for key in example.get("expect", ())}
    return WorkedExample(
        question.title,
        [(titles.get(name, name), value) for name, value in given.items()],
        [(title(shape, key), present(answer.get(key), shape)) for key, shape in shapes.items()],
        answer["steps"],
    )
