"""What `check` finds in the result of a proposal, each at the value that it came from."""

from collections.abc import Iterator

from gearbook.core.base.problems import Problem, Source, Trail
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document, Node
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.apply.target_file import TargetFile


def _trail_at(node: Node, offset: int) -> Trail:
    if not isinstance(node.content, str):
        parts = node.content.items() if isinstance(node.content, dict) else enumerate(node.content)
        for step, part in reversed([*parts]):
            if (part.key or part).start <= offset <= part.end:
                return (step, *_trail_at(part, offset))
    return ()


def trail_of(problem: Problem, document: Document) -> Trail:
    """The way to the value that a problem of this file is at."""
    return _trail_at(document.root, document.source.line_starts[problem.line - 1] + problem.column - 1)


def _cause(problem: Problem, trail: Trail, proposal: Proposal, target: TargetFile) -> Node | None:
    sets, clears = (proposal.fields(part, target.schema) for part in ("sets", "clears"))
    if proposal.picture and trail == ("image",):
        return proposal.node("picture").key
    if problem.rule == "missing-field" and len(trail) < 2 and problem.column == 1:
        cleared = (node for key, node in clears.items() if key in problem.fields)
        return next(cleared, proposal.node("sets").key or proposal.root)
    if trail and trail[0] in sets:
        return sets[str(trail[0])].at(trail[1:])
    return None


def trace_to_proposal(
    problems: list[Problem], proposal: Proposal, target: TargetFile, text: str
) -> Iterator[Problem]:
    """`text` is that of the file, which is not written yet. Other problems stay where they are."""
    document = entry_files.clean(target.id, Source(target.file, text), {}, False)
    for problem in problems:
        node = None
        if problem.file == target.file:
            node = _cause(problem, trail_of(problem, document), proposal, target)
        if node:
            yield proposal.source.problem(
                problem.rule, node.span, problem.message, problem.advice, severity=problem.severity
            )
        else:
            yield problem
