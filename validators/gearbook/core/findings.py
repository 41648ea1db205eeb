"""The problems of one file as they are found, and the phrases that their messages share."""

import re
from dataclasses import dataclass, field

from gearbook.core.faults import files
from gearbook.core.problems import Problem, Rule, Source, Span, Trail, Unreadable
from gearbook.core.shapes import Shape
from gearbook.core.words import listing, shown

MAX_PROBLEMS = 1000
NOTHING = re.compile(r"(?i)null|~|none|n/?a|unknown|tbd|\?+|[-–—]+|")
"""What people write where there is no value."""
IF_UNKNOWN = "If the source does not say, write `incomplete: true`"


@dataclass(frozen=True)
class Findings:
    """`bad` has the trail of each value that is in error, or that a slip was aimed at."""

    source: Source
    problems: list[Problem] = field(default_factory=list)
    bad: set[Trail] = field(default_factory=set)

    def add(self, trail: Trail, rule: Rule, span: Span, message: str, help: str, fix: str = "") -> None:
        self.problems.append(self.source.problem(rule, span, message, help, fix or None))
        if rule.severity == "error":
            self.bad.add(trail)
        if len(self.problems) > MAX_PROBLEMS:
            message = f"this file is past the limit of {MAX_PROBLEMS:,} problems, so the rest is not read"
            last = self.source.problem(files.over_limit, span, message, "mend these first")
            raise Unreadable(*self.problems, last)


def label(trail: Trail) -> str:
    """What a message calls the value at the end of a trail."""
    keys = [step for step in trail if isinstance(step, str)]
    return "this item of " * isinstance(trail[-1], int) + shown(keys[-1]) if keys else "this entry"


def about(shape: Shape, help: str) -> str:
    """Help, followed by what the schema says of the field."""
    sentences = [help]
    if description := shape.get("description"):
        sentences.append(f"{shape.get('title', 'It is')}: {description[:300].rstrip('.')}")
    if examples := shape.get("examples"):
        sentences.append(f"For example: {shown(examples[0])}")
    return ". ".join(sentences)


def which_field(meant: str | None, shape: Shape) -> str:
    """The help for a field that is not known."""
    if meant:
        return f"did you mean {shown(meant)}?"
    return f"the fields are {listing(shape.fields, 'and', 30)}" if shape.fields else "remove it"
