"""What was likely meant by a name that stands for nothing."""

from collections.abc import Iterator
from contextlib import suppress

from gearbook.core.base.problems import Mistake, Span
from gearbook.core.base.words import listing, nearest, shown
from gearbook.core.formulas.compiler.names import Bound, Names, Scope, Silent

Bindings = dict[str, Bound]


def _elsewhere(names: Names, name: str, scope: Scope, items: Bindings) -> Iterator[str]:
    """Help for a name that is spelt well, and out of its place."""
    game, formula, slug = names.game, names.formula, name.replace("_", "-")
    if any(name in (file.fields.get("let") or ()) for file in formula.entry.documents[:-1]):
        yield f"a pack's `let` replaces the old one whole, so put it under `adds` to keep {shown(name)}"
    if formula.entry.kind == "modifiers" and name == "value":
        yield "for a value in brackets, give this modifier `takes: integer`, `dice` or `text`"
    if formula.entry.kind == "modifiers" and formula.trail[0] == "sets" and formula.text.strip() == name:
        yield f"`sets` has formulas; a plain value goes in `becomes: {{{formula.trail[-1]}: {name}}}`"
    for item, (tree, sort) in (scope.names | items).items():
        fields = [*names.keys_of(sort.kinds), *(key for shape in sort.shapes for key in shape.fields)]
        if tree[0] == "item" and name in fields:
            yield f"write {shown(f'{item}.{name}')}"
    if f"tables/{slug}" in game.schemas:
        yield f"for the table, write {shown(f'table({slug!r})')}"
    if formula.trail[-1] == "choices":
        yield "for a list of plain words, write `enum: [a, b]` in place of `choices`"
    owners = [kind for kind in game.equipment if name in names.keys_of((kind,))]
    if formula.entry.kind == "questions" and not scope.kinds and (owners or name == "entry"):
        yield "a question sees only its inputs; add one that takes it `from` an entry"
    if slug in game.equipment:
        yield f"for all of that kind, write {shown(f'entries({slug!r})')}"
    if owners and scope.kinds:
        yield f"only {listing(owners, 'and')} can have it; see to the `for` of this rule, or of that stat"


def unknown(names: Names, name: str, span: Span, scope: Scope, items: Bindings) -> Exception:
    """`items` are those of the loops that are open in the formula."""
    if scope.is_lost:
        return Silent()
    known = [*dict.fromkeys([*items, *scope.names, *scope.waiting, *names.keys_of(scope.kinds)])]
    text, node = names.formula.text, names.formula.document.root.at(names.formula.trail)
    message, hyphenated = f"there is nothing called {shown(name)}", {k.replace("_", "-"): k for k in known}
    if name in scope.waiting:
        message, help = f"{shown(name)} is used above the line that defines it", "move that line up"
    elif key := next((k for h, k in hyphenated.items() if "-" in h and text.startswith(h, span[0])), None):
        help = f"write {shown(key if key.isidentifier() else f'entry[{key!r}]')}"
    elif node.style in ("'", '"') and text == name:
        message = f"YAML takes these quotes for its own, which leaves a name, and {message}"
        help = f"for a text, write {shown(f'text({name!r})')}"
    elif name.lower() in ("true", "false", "yes", "no", "null", "none"):
        help = "write `true`, `false` or `null`"
    else:
        if scope.kinds:
            message = f"{shown(name)} is not a field or a stat of {' or '.join(scope.kinds)}"
        help = "if it is a text, put it in quotes"
        if known:
            help += f"; the names here are {listing(known, 'and', 12)}"
        help = f"did you mean {shown(meant)}?" if (meant := nearest(name, known)) else help
        with suppress(Silent):
            help = next(_elsewhere(names, name, scope, items), help)
    return Mistake("unknown-name", message, help, span=span)
