"""Running the worked examples."""

import math
from collections.abc import Iterator
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks, Refused
from gearbook.core.questions import Question, ask
from gearbook.core.rulesets import Fault
from gearbook.core.words import shown, suggestion, typed


def _same(expected: Any, given: Any) -> bool:
    if type(expected) in (int, float) and type(given) in (int, float):
        return math.isclose(expected, given, abs_tol=1e-6)
    return bool(typed(expected) == typed(given))


def run(questions: list[Question], example: Entry, book: Book) -> Iterator[Fault]:
    named = {name: q for q in questions for name in (q.id, q.id.partition("/")[2])}
    if not (question := named.get(example["question"])):
        help = suggestion(example["question"], [name for name in named if "/" not in name])
        help = (
            help
            if named
            else "only a game that has Python has questions; write the example in its rule's text"
        )
        yield Fault("question", f"this game has no question {shown(example['question'])}", help)
        return
    try:
        answer = ask(question, book, example["inputs"])
    except Refused as refused:
        yield Fault(
            "inputs",
            f"the rules refuse these inputs: {refused}",
            "correct the inputs, or the table that limits them",
        )
        return
    except Lacks:
        return
    tables = [
        entry.set_by.get("rows", entry.documents[-1]).file
        for entry in book.consulted.values()
        if entry.kind == "tables"
    ]
    for key, expected in example["expect"].items():
        if key not in answer:
            yield Fault(
                ("expect", key), f"{question.id} gives no {shown(key)}", suggestion(key, question.answers)
            )
        elif not _same(expected, answer[key]):
            message = (
                f"this expects {shown(key)} to be {shown(expected)}, but the rules give {shown(answer[key])}"
            )
            help = (
                f"check the example, and any edit to {', '.join(tables)}" if tables else "check the example"
            )
            yield Fault(("expect", key), message, help)
            return
