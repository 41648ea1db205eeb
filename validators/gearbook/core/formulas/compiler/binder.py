"""From one formula's syntax to the tree that runs, with each name checked on the way."""

import ast
import inspect
from collections.abc import Callable
from functools import cache, reduce
from itertools import pairwise
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import listing, nearest, shown, suggestion
from gearbook.core.formulas import functions
from gearbook.core.formulas.compiler import quantities, sorts
from gearbook.core.formulas.compiler.names import Bound, Names, Scope
from gearbook.core.formulas.compiler.sorts import ANY, Sort
from gearbook.core.formulas.compiler.syntax import Blank, quoted_text, span_of
from gearbook.core.formulas.compiler.unknown_names import unknown
from gearbook.core.formulas.rules import ENTRY, NULL, TRUE, WHOLE_ENTRY, Tree, weight

CONSTANTS = {"true": True, "false": False, "null": None}
SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.In: "in", ast.NotIn: "not in", ast.UAdd: "+", ast.USub: "-",
}  # fmt: skip
OPERATIONS: dict[str, Callable[..., None]] = {
    "any": lambda list: None,
    "all": lambda list: None,
    "first": lambda list: None,
    "sorted": lambda list, by=None, reverse=False: None,
    "rolls": lambda faces, count, best=None, worst=None: None,
}
"""Functions that are operations of their own in `operations.py`, with their arguments."""
SPECIAL = {
    "known": "known(value)",
    "default": "default(value, otherwise)",
    "earlier": "earlier(item)",
    "table": "table('NAME')",
    "row": "row('TABLE', column=value)",
    "column": "column('TABLE', 'COLUMN')",
    "entry": "entry('KIND/NAME')",
    "entries": "entries('KIND')",
    "amount": "amount('5 sp')",
    "ask": "ask('QUESTION', input=value)",
    "best": "best(LIST, by='FIELD')",
    "record": "record(field=value)",
}
"""Functions that `Binder` has a method for, as they are written."""
ELSEWHERE = {
    "int": "floor", "rounddown": "floor", "roundup": "ceil", "ceiling": "ceil", "str": "text",
    "vlookup": "row", "xlookup": "row", "lookup": "row", "match": "index", "iferror": "default",
    "isblank": "known", "concat": "join", "concatenate": "join", "set": "unique", "countif": "count",
}  # fmt: skip
"""What spreadsheets and Python call ours."""
_signature = cache(inspect.signature)


def _no_dangling_choice(node: ast.BoolOp) -> None:
    """`size == 'big' or 'huge'` reads well, and always holds."""
    sign, word = (ast.Eq, "in") if isinstance(node.op, ast.Or) else (ast.NotEq, "not in")
    for before, value in pairwise(node.values):
        if isinstance(before, ast.Compare) and type(before.ops[0]) is sign and type(value) is ast.Constant:
            help = f"to allow for several values, write `… {word} [A, B]`"
            raise Mistake("bad-formula", "this is not compared with anything", help, span=span_of(value))


class Binder:
    def __init__(self, names: Names, scope: Scope) -> None:
        self.names, self.scope = names, scope
        self.items: dict[str, Bound] = {}
        """The names of the loops that are open in this formula."""

    def tree(self, node: ast.expr) -> Tree:
        return self.bind(node)[0]

    def bind(self, node: ast.expr) -> Bound:
        match node:
            case ast.Constant(value):
                return ("value", value), sorts.of_value(value)
            case ast.Name():
                return self.name(node)
            case ast.Attribute(holder, key):
                return self.field(holder, key, (span_of(node)[1] - len(key), span_of(node)[1]))
            case ast.Subscript(holder, place) if (quoted := quoted_text(place)) is not None:
                return self.field(holder, quoted, (span_of(place)[0] + 1, span_of(place)[1] - 1))
            case ast.Subscript(holder, place):
                tree, sort = self.bind(holder)
                return ("index", tree, self.tree(place)), sort.item
            case ast.BinOp():
                return self.operation(node)
            case ast.UnaryOp(ast.Not(), operand):
                tree, sort = self.bind(operand)
                self._doubt_negation(operand, sort, node)
                return ("not", tree), sorts.YES_OR_NO
            case ast.UnaryOp(sign, operand):
                tree, sort = self.bind(operand)
                return ("call", SIGNS[type(sign)], ("value", 0), tree), ANY.counting_as(sort)
            case ast.BoolOp(word, values):
                trees, found = zip(*map(self.bind, values), strict=True)
                _no_dangling_choice(node)
                joiner, sort = "and" if isinstance(word, ast.And) else "or", sorts.either(found)
                tree = reduce(lambda one, other: (joiner, one, other), trees)
                return ("decided", tree) if sort.types == {"boolean"} else tree, sort
            case ast.Compare():
                return self.comparison(node), sorts.YES_OR_NO
            case ast.IfExp(condition, then, otherwise):
                (one, first), holds, (other, second) = (
                    self.bind(then),
                    self.tree(condition),
                    self.bind(otherwise),
                )
                return ("if", holds, one, other), sorts.either([first, second])
            case ast.List(values) | ast.Tuple(values):
                bound = [*map(self.bind, values)]
                return ("list", *(tree for tree, _ in bound)), sorts.list_of(
                    sorts.either(s for _, s in bound)
                )
            case ast.ListComp(body, loops) | ast.GeneratorExp(body, loops):
                outer = dict(self.items)
                opened, (tree, sort), self.items = self.loops(loops), self.bind(body), outer
                return ("for", tree, opened, weight([tree, opened])), sorts.list_of(sort)
            case ast.Call(ast.Name()):
                return self.call(node)
            case ast.Call(ast.Attribute(_, name)):
                help = f"a function comes first, as in `{name}(…)`, and a field has no round brackets"
                raise Mistake(
                    "bad-formula", f"{shown(name)} cannot be called after a dot", help, span=span_of(node)
                )
        raise Mistake(
            "bad-formula",
            "a formula cannot have this",
            "write `*` to multiply by a bracket",
            span=span_of(node),
        )

    def name(self, node: ast.Name) -> Bound:
        name, scope = node.id, self.scope
        if name in CONSTANTS:
            return ("value", CONSTANTS[name]), sorts.of_value(CONSTANTS[name])
        if name not in self.items and name not in scope.names and (open_loops := scope.waiting.get(name)):
            open_loops()
        if found := self.items.get(name) or scope.names.get(name):
            return found
        own = Sort("this entry", kinds=scope.kinds)
        if (present := self.names.present_key(scope.kinds, name)) != name:
            is_hidden = present in (*self.items, *scope.names, *scope.waiting)
            self.names.warn_former(name, present, span_of(node), f"entry.{present}" if is_hidden else "")
            name = present
        if field := self.names.of_entry(own, name, span_of(node), own=True):
            return ("get", ENTRY, field[0]), field[1]
        if name == "entry" and scope.kinds:
            scope.rule.reads.add(WHOLE_ENTRY)
            return ENTRY, own
        raise unknown(self.names, name, span_of(node), scope, self.items)

    def in_hand(self, node: ast.expr) -> Bound:
        """As `bind`, for where `entry` does not let the rule see all of the entry in hand."""
        reads = self.scope.rule.reads
        saw_all, bound = WHOLE_ENTRY in reads, self.bind(node)
        if bound[0] is ENTRY and isinstance(node, ast.Name) and not saw_all:
            reads.discard(WHOLE_ENTRY)
        return bound

    def field(self, holder: ast.expr, key: str, span: tuple[int, int]) -> Bound:
        tree, sort = self.in_hand(holder)
        own = self.names.of_entry(sort, key, span, own=True) if tree is ENTRY else None
        key, inner = own or self.names.inside(sort, key, span)
        return ("get", tree, key), inner

    def loops(self, loops: list[ast.comprehension]) -> list[list[Any]]:
        """Opens them: their names stay in `items`."""
        opened = []
        for loop in loops:
            if not isinstance(loop.target, ast.Name):
                raise Mistake(
                    "bad-formula",
                    "one name stands for each item",
                    "write `item in LIST`",
                    span=span_of(loop.target),
                )
            name, (source, sort) = loop.target.id, self.bind(loop.iter)
            slot = f"{name} {len(self.scope.lists)}"
            self.scope.lists[slot] = source
            self.items[name] = (
                ("item", slot),
                sort.item if sort.item.table else sort.item.changed(label=shown(name)),
            )
            conditions = [*map(self.tree, loop.ifs)] or [TRUE]
            opened.append([slot, source, reduce(lambda one, other: ("and", one, other), conditions)])
        return opened

    def against(self, sort: Sort, node: ast.expr, bound: Bound) -> Bound:
        """A value that is held against one of this sort. A former choice becomes the present one."""
        if (text := quoted_text(node)) is None:
            if sort.choices and bound[1].choices:
                self.scope.rule.compared.add((*sort.shapes, *bound[1].shapes))
            elif sort.is_kind or bound[1].is_kind:
                self.scope.rule.compared_with_kinds.update(sort.shapes, bound[1].shapes)
            return bound
        present = self.names.present_choice(sort, text, span_of(node))
        self.names.compare(sort, present, span_of(node))
        return bound if present == text else (("value", present), sorts.of_value(present))

    def note_former_results(self, sort: Sort, node: ast.expr) -> None:
        """Those that a formula gives for a field, which reads them as the present ones."""
        if (text := quoted_text(node)) is not None:
            self.names.present_choice(sort, text, span_of(node))
        elif isinstance(node, ast.List):
            for item in node.elts:
                self.note_former_results(sort.item, item)
        elif isinstance(node, ast.IfExp):
            self.note_former_results(sort, node.body)
            self.note_former_results(sort, node.orelse)

    def typed(self, node: ast.expr) -> str:
        return self.names.formula.text[slice(*span_of(node))]

    def _doubt_negation(self, field: ast.expr, sort: Sort, node: ast.expr) -> None:
        if sort.absence == "at will" and self.names.formula.entry.kind == "checks":
            name = self.typed(field)
            message = (
                f"{shown(self.typed(node))} does not hold where {shown(name)} is left out, which is unknown"
            )
            help = f"for that, write {shown(f'not known({name})')}"
            if sort.types == {"number"}:
                help += f"; for nothing but 0, write {shown(f'{name} == 0')}"
            self.names.warn(
                Mistake("absent-not-null", message, help, span=span_of(node)), unless_guarded=name
            )

    def _doubt_null(self, field: ast.expr, sort: Sort, sign: str, node: ast.expr) -> None:
        may_be_null = any("null" in shape.types for shape in sort.shapes)
        if sort.absence == "at will" or (sort.absence == "if incomplete" and not may_be_null):
            name = self.typed(field)
            message = (
                f"where {shown(name)} is left out it is unknown, and not `null`, so this decides nothing"
            )
            meant = f"not known({name})" if sign == "==" else f"known({name})"
            mistake = Mistake("absent-not-null", message, f"write {shown(meant)}", span=span_of(node))
            self.names.warn(mistake, unless_guarded=name)

    def operation(self, node: ast.BinOp) -> Bound:
        sign, one, other = SIGNS[type(node.op)], self.bind(node.left), self.bind(node.right)
        if sign in ("+", "-"):
            one = quantities.beside(self.names, node.left, one, other[1], sign)
            other = quantities.beside(self.names, node.right, other, one[1], sign)
            verb = "adds" if sign == "+" else "takes the difference of"
            quantities.doubt_units(self.names, verb, one[1], other[1], span_of(node))
        return ("call", sign, one[0], other[0]), sorts.of_operation(sign, one[1], other[1])

    def membership(self, item: ast.expr, one: Bound, holder: ast.expr, bound: Bound) -> tuple[Bound, Bound]:
        """The item, and the holder, in which texts are amounts if the item is one."""
        one = self.against(bound[1].item, item, one)
        of_item = one[1]
        if not isinstance(holder, ast.List | ast.Tuple):
            return one, bound
        trees = [*bound[0][1:]]
        for n, each in enumerate(holder.elts):
            trees[n], sort = quantities.beside(self.names, each, (trees[n], ANY), of_item, "==")
            if sort is ANY:
                trees[n] = self.against(of_item, each, (trees[n], sort))[0]
        return one, (("list", *trees), bound[1])

    def as_kinds(self, nodes: list[Any], bound: list[Bound]) -> list[Bound]:
        """Where any of these values is from `kind_of`, the texts in quotes among them name kinds."""
        if not any((sort.items or sort).is_kind for _, sort in bound):
            return bound
        return [(self._as_kind(node, tree), sort) for node, (tree, sort) in zip(nodes, bound, strict=True)]

    def _as_kind(self, node: Any, tree: Tree) -> Tree:
        if isinstance(node, ast.List | ast.Tuple):
            return ("list", *map(self._as_kind, node.elts, tree[1:]))
        if isinstance(node, ast.expr) and (text := quoted_text(node)) is not None:
            return "value", self.names.kind(text, span_of(node))
        return tree

    def comparison(self, node: ast.Compare) -> Tree:
        nodes, signs = [node.left, *node.comparators], [SIGNS[type(sign)] for sign in node.ops]
        bound = self.as_kinds(nodes, [*map(self.bind, nodes)])
        for left, sign in enumerate(signs):
            right = left + 1
            if sign.endswith("in"):
                bound[left], bound[right] = self.membership(
                    nodes[left], bound[left], nodes[right], bound[right]
                )
                continue
            for side, across in ((left, right), (right, left)):
                other = bound[across][1]
                bound[side] = quantities.beside(self.names, nodes[side], bound[side], other, sign)
                if bound[side][1].types == {"string"} and (sign in ("==", "!=") or other.types == {"number"}):
                    bound[side] = self.against(other, nodes[side], bound[side])
                if other is sorts.NULL and sign in ("==", "!="):
                    self._doubt_null(nodes[side], bound[side][1], sign, node)
            quantities.doubt_units(self.names, "compares", bound[left][1], bound[right][1], span_of(node))
        trees = [tree for tree, _ in bound]
        return ("call", signs[0], *trees) if len(signs) == 1 else ("chain", signs, *trees)

    def blank(self, blank: Blank) -> Tree:
        """A formula's value in the style that follows its colon."""
        if not blank.style:
            return self.tree(blank.formula)
        if blank.style in functions.STYLES:
            return ("call", f":{blank.style}", self.tree(blank.formula))
        measure = self.names.measure(blank.style, blank.style_span, functions.STYLES)
        return ("amount", self.tree(blank.formula), ("value", measure))

    def sentence(self, parts: list[str | Blank]) -> Tree:
        trees: list[Tree] = []
        for part in parts:
            if isinstance(part, str):
                trees.append(("value", part))
            else:
                trees.append(("blank", ("formula", self.blank(part), self.names.formula)))
        return ("sentence", *trees)

    def text(self, parts: list[str | Blank]) -> Bound:
        if all(isinstance(part, str) for part in parts):
            words = "".join(map(str, parts))
            return ("value", words), sorts.of_value(words)
        trees = (("value", part) if isinstance(part, str) else self.blank(part) for part in parts)
        return ("sentence", *trees), sorts.TEXT

    def call(self, node: ast.Call) -> Bound:
        assert isinstance(node.func, ast.Name)
        name, given, named = node.func.id, node.args, dict[str, ast.keyword]()
        for keyword in node.keywords:
            if named.setdefault(str(keyword.arg), keyword) is not keyword:
                raise Mistake(
                    "bad-formula", f"{shown(keyword.arg)} is given twice", "keep one", span=span_of(keyword)
                )
        function = functions.FUNCTIONS.get(name) or OPERATIONS.get(name)
        if not function and name not in SPECIAL:
            known = sorted([*functions.FUNCTIONS, *OPERATIONS, *SPECIAL])
            meant = ELSEWHERE.get(name.lower()) or nearest(name, known, 0.7)
            help = f"did you mean {shown(meant)}?" if meant else f"use {listing(known, most=99)}"
            raise Mistake(
                "unknown-name", f"there is no function {shown(name)}", help, span=span_of(node.func)
            )
        if name in ("min", "max") and len(given) > 1 and not named:
            return self.extreme(name, node)
        method = function or getattr(self, f"call_{name}")
        try:
            arguments = _signature(function or getattr(Binder, f"call_{name}")).bind(
                *(given if function else [self, *given]), **named
            )
        except TypeError:
            usage = SPECIAL.get(name) or f"{name}({', '.join(_signature(method).parameters)})"
            raise Mistake(
                "bad-formula", f"`{name}` is given the wrong values", f"write `{usage}`", span=span_of(node)
            ) from None
        if not function:
            return method(*given, **named)  # type: ignore[return-value]
        arguments.apply_defaults()
        nodes = [each.value if isinstance(each, ast.keyword) else each for each in arguments.args]
        bind = self.in_hand if name == "kind_of" else self.bind
        bound = [bind(each) if isinstance(each, ast.expr) else (("value", each), ANY) for each in nodes]
        if name in ("has", "index", "count", "same"):
            bound = self.as_kinds(nodes, bound)
        if name in ("has", "index"):
            bound[1], bound[0] = self.membership(nodes[1], bound[1], nodes[0], bound[0])
        if name == "count" and nodes[1] is not None:
            bound[1] = self.against(bound[0][1].item, nodes[1], bound[1])
        if name == "dice":
            return ("call", "as dice", bound[0][0], ("value", self.names.notation.usual_die)), sorts.DICE
        if name == "sorted" and nodes[1] and (key := quoted_text(nodes[1])):
            bound[1] = ("value", self.names.inside(bound[0][1].item, key, span_of(nodes[1]))[0]), sorts.TEXT
        head = (name,) if name in OPERATIONS else ("call", name)
        return (*head, *(tree for tree, _ in bound)), sorts.of_call(name, bound[0][1])

    def extreme(self, name: str, node: ast.Call) -> Bound:
        """`min` or `max` of several values."""
        bound = [*map(self.bind, node.args)]
        unit = next((sort for _, sort in bound if sort.measure or sort.unit), None)
        if unit:
            pairs = zip(node.args, bound, strict=True)
            bound = [quantities.beside(self.names, each, value, unit, "<") for each, value in pairs]
            for _, sort in bound:
                quantities.doubt_units(self.names, "compares", unit, sort, span_of(node))
        trees, found = zip(*bound, strict=True)
        return ("call", name, ("list", *trees)), sorts.either(found).changed(absence="never")

    def quoted(self, node: ast.expr) -> tuple[str, tuple[int, int]]:
        if (text := quoted_text(node)) is None:
            raise Mistake(
                "bad-formula",
                "this must be a text in quotes",
                f"write {shown(repr(self.typed(node)))}",
                span=span_of(node),
            )
        return text, span_of(node)

    def _guard(self, value: ast.expr) -> None:
        named = (
            each for each in ast.walk(value) if isinstance(each, ast.Name | ast.Attribute | ast.Subscript)
        )
        self.scope.guarded.update(map(self.typed, named))

    def call_known(self, value: ast.expr, /) -> Bound:
        self._guard(value)
        return ("call", "!=", ("default", self.tree(value), NULL), NULL), sorts.YES_OR_NO

    def call_default(self, value: ast.expr, otherwise: ast.expr, /) -> Bound:
        self._guard(value)
        (one, first), (other, second) = self.bind(value), self.bind(otherwise)
        if quoted_text(otherwise) in first.former_choices:
            other, second = self.against(first, otherwise, (other, second))
        return ("default", one, other), sorts.either([first, second]).changed(absence=second.absence)

    def call_earlier(self, item: ast.expr, /) -> Bound:
        tree, sort = self.bind(item)
        if tree[0] != "item":
            help = "give it the name before `in`, from `each` or a `for`"
            raise Mistake(
                "bad-formula",
                "this is not an item of a list that is being gone through",
                help,
                span=span_of(item),
            )
        return ("earlier", tree[1]), sorts.list_of(sort)

    def call_best(self, list: ast.expr, /, by: ast.expr | ast.keyword) -> Bound:
        (tree, sort), field = self.bind(list), by.value if isinstance(by, ast.keyword) else by
        key, _ = self.names.inside(sort.item, *self.quoted(field))
        return ("first", ("sorted", tree, ("value", key), TRUE)), sort.item

    def call_record(self, /, **fields: ast.keyword) -> Bound:
        bound = {key: self.bind(keyword.value) for key, keyword in fields.items()}
        sort = Sort("this record", fields={key: sort for key, (_, sort) in bound.items()})
        return ("record", {key: tree for key, (tree, _) in bound.items()}), sort

    def call_table(self, name: ast.expr, /) -> Bound:
        id, sort = self.names.table(*self.quoted(name))
        return ("named", id), sort

    def rows(self, name: ast.expr) -> Bound:
        tree, table = self.call_table(name)
        return ("get", tree, "rows"), self.names.inside(table, "rows", span_of(name))[1].item

    def call_row(self, table: ast.expr, /, **cells: ast.keyword) -> Bound:
        (rows, row), trees = self.rows(table), {}
        for typed, cell in cells.items():
            key, column = self.names.inside(row, typed, _name_of(cell))
            trees[key] = self.against(column, cell.value, self.bind(cell.value))[0]
        return ("row", rows, self.quoted(table)[0], trees), row

    def call_column(self, table: ast.expr, column: ast.expr, /) -> Bound:
        rows, row = self.rows(table)
        key, sort = self.names.inside(row, *self.quoted(column))
        return ("column", rows, ("value", key)), sorts.list_of(sort)

    def call_entry(self, name: ast.expr, /) -> Bound:
        text, span = self.quoted(name)
        if "/" not in text:
            raise Mistake(
                "bad-formula", "this does not say the entry's kind", f"write `{SPECIAL['entry']}`", span=span
            )
        _, kind, slug = (id := self.names.entry([], text, span)).split("/")
        return ("named", id), Sort(shown(text), kinds=(f"tables/{slug}" if kind == "tables" else kind,))

    def call_entries(self, kind: ast.expr, /) -> Bound:
        name, span = self.quoted(kind)
        name = self.names.kind(name, span)
        if not self.names.fields_of([name]):
            help = suggestion(name, self.names.game.equipment)
            raise Mistake("unknown-name", f"this game has no kind {shown(name)}", help, span=span)
        self.scope.rule.searched.add(name.rpartition("/")[2])
        return ("entries", name), sorts.list_of(Sort(f"one of the {name}", kinds=(name,)))

    def call_amount(self, amount: ast.expr, /) -> Bound:
        text, span = self.quoted(amount)
        if found := quantities.amount(self.names, text):
            return found
        known = listing(unit for units in self.names.game.notation.units.values() for unit in units)
        help = f"write a number and one of the units {known}" if known else "declare `units` in game.yaml"
        raise Mistake("unknown-name", f"{shown(text)} is not an amount", help, span=span)

    def call_ask(self, name: ast.expr, /, **given: ast.keyword) -> Bound:
        (text, span), library, rule = self.quoted(name), self.names.library, self.scope.rule
        question = library.question(self.names.game, text, span)
        self.names.note((span[0] + 1, span[1] - 1), question.entry.id)
        rule.needs.setdefault(question, (self.names.formula, span))
        known = [*question.inputs, "entry"] if question.kinds else [*question.inputs]
        trees, kinds = {}, tuple[str, ...]()
        for key, keyword in given.items():
            if key not in known:
                message = f"the question {shown(text)} has no input {shown(key)}"
                raise Mistake("unknown-name", message, suggestion(key, known), span=_name_of(keyword))
            trees[key], sort = (self.in_hand if key == "entry" else self.bind)(keyword.value)
            kinds = (sort.kinds or tuple(question.kinds)) if key == "entry" else kinds
            if key != "entry" and (choice := quoted_text(keyword.value)) is not None:
                taken = library.sort_of(question.inputs[key].limits, rule)
                trees[key] = ("value", self.names.present_choice(taken, choice, span_of(keyword.value)))
        for key, input in question.inputs.items():
            sources = [input.sources[kind] for kind in kinds if kind in input.sources and key not in given]
            if key not in given and not sources and not input.optional:
                raise Mistake(
                    "bad-formula",
                    f"the question {shown(text)} needs {shown(key)}",
                    f"add `{key}=…`",
                    span=span,
                )
            for source in sources:
                library.sort_of(source, rule)
                if trees["entry"] is ENTRY:
                    rule.needs.setdefault(source, (self.names.formula, span))
        return ("ask", question.entry.id, trees), library.sort_of(question, rule)


def _name_of(keyword: ast.keyword) -> tuple[int, int]:
    return keyword.col_offset, keyword.col_offset + len(keyword.arg or "")
