"""YAML as nodes, by the catalog's own parser. Unlike an entry, it may have several documents, and `<<`."""

import re

from gearbook.core.base.problems import Refused, Source, Unreadable
from gearbook.core.reading import text_files, yaml_parser
from gearbook.core.reading.documents import Node
from gearbook.tools.import_.sheets import MAX_ROWS

CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def _merge(fields: dict[str, Node]) -> None:
    """`<<: *sword` gives a record those fields of another that it does not set itself."""
    merged = fields["<<"]
    bases = merged.content if isinstance(merged.content, list) else [merged]
    inherited = [base.content for base in bases if isinstance(base.content, dict)]
    if len(inherited) == len(bases):
        del fields["<<"]
        for base in inherited:
            fields |= {key: value for key, value in base.items() if key not in fields}


class _Builder(yaml_parser.Builder):
    """Its root is the list of the file's documents."""

    def add(self, node: Node, anchor: str | None, size: int, depth: int) -> None:
        if isinstance(node.content, dict) and "<<" in node.content:
            _merge(node.content)
        super().add(node, anchor, size, depth)
        holder = self.open[-1].node if self.open else self.root
        if holder and len(holder.content) > MAX_ROWS:
            self.stop(
                "over-limit", node.span, f"this is over the limit of {MAX_ROWS:,} rows", "split the file"
            )

    def add_root(self, node: Node) -> None:
        self.root = self.root or Node([], 0, 0)
        if node.content != "" and isinstance(self.root.content, list):
            self.root.content.append(node)


def parse(text: str, name: str) -> list[Node]:
    """Each document of the file."""
    source = Source(name, text)
    if found := CONTROL.search(text):  # the parsers refuse one without saying where
        what = text_files.character(found[0])
        raise Refused(f"line {source.line_of(found.start())} of {name} has an invisible {what}; delete it")
    try:
        root, problems = yaml_parser.parse(source, _Builder)
    except Unreadable as unreadable:
        root, problems = None, list(unreadable.problems)
    if problem := next(iter(problems), None):
        raise Refused(f"line {problem.line} of {name}: {problem.message}; {problem.help}")
    return root.content if root and isinstance(root.content, list) else []
