"""An input that is `like` another: it has the same formulas, and may be titled or left out in its own way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gearbook.core.base.problems import Mistake, Span
from gearbook.core.base.words import listing, shown, suggestion
from gearbook.core.formulas.compiler import labels
from gearbook.core.formulas.rules import Input, Question, nodes

MAY_DIFFER = ("title", "description", "default", "optional", "examples")


def resolve(input: Input, question: Question, find: Callable[[str, Span], Question]) -> Input:
    """`find` gives the question of a name. A mistake has its span in the text of `like`."""
    text = input.fields["like"]
    slug, _, name = text.rpartition(".")
    if extra := [key for key in input.fields if key not in ("like", *MAY_DIFFER)]:
        message = f"an input that is `like` another has no {shown(extra[0])} of its own"
        raise Mistake("not-allowed", message, f"write it out in full; only {listing(MAY_DIFFER)} may differ")
    other = find(slug, (0, len(slug))) if slug else question
    span = len(text) - len(name), len(text)
    if name not in other.inputs:
        message = f"the question {shown(other.entry.slug)} has no input {shown(name)}"
        help = suggestion(name, other.inputs) if slug else "for another question's, write `QUESTION.INPUT`"
        raise Mistake("unknown-name", message, help, span=span)
    model = other.inputs[name]
    if further := model.fields.get("like"):
        message = f"{shown(name)} is only like another input itself"
        raise Mistake("not-allowed", message, f"name the one that it is like, {shown(further)}", span=span)
    fields = model.fields | input.fields
    return replace(model, name=input.name, fields=fields, shape=labels.shape_of(input.name, fields))


def lacking_above(question: Question) -> Iterator[tuple[Input, Mistake]]:
    """Each shared input whose formulas read an input that this question does not have above it."""
    above: set[str] = set()
    for input in question.inputs.values():
        if "like" in input.fields:
            trees = [rule.tree for rule in (input.limits, *input.sources.values())]
            for name in sorted({node[1] for node in nodes(trees) if node[0] == "input"} - above):
                message = f"that input rests on one called {shown(name)}, which this question lacks above it"
                yield input, Mistake("unknown-name", message, "add that, or write this one out in full")
        above.add(input.name)
