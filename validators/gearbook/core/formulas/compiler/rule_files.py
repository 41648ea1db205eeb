"""From a rule's file to one tree: its `let`, `each` and `steps`, and then what each kind of rule gives."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

import regress

from gearbook.core.base.problems import Mistake, Problem, Span, Trail, former_name, steps_into, value_at
from gearbook.core.base.words import shown, suggestion
from gearbook.core.formulas.compiler import labels, sorts, syntax
from gearbook.core.formulas.compiler.binder import Binder
from gearbook.core.formulas.compiler.names import Bound, Library, Names, Scope, Silent
from gearbook.core.formulas.compiler.sorts import ANY, Sort
from gearbook.core.formulas.rules import (
    BROKEN,
    ENTRY,
    NULL,
    TRUE,
    Formula,
    Input,
    Modifier,
    Procedure,
    Question,
    Tree,
    weight,
)
from gearbook.core.model.entries import Entry
from gearbook.core.schema.patterns import compile_pattern
from gearbook.core.schema.shapes import Shape

NOWHERE: Tree = ("list",)
LIMITS = ("choices", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")


def _list_or_null(tree: Tree) -> Tree:
    return "if", ("call", "==", tree, NULL), NULL, ("call", "list", tree)


def _pattern(_: Names, text: str, span: Span) -> None:
    try:
        compile_pattern(text)
    except regress.RegressError:
        raise Mistake(
            "bad-formula", "this is not a regular expression", "check its brackets and backslashes", span=span
        ) from None


class RuleCompiler:
    """One procedure while it is read. It is `sound` until a formula has a mistake, or rests on one."""

    def __init__(self, library: Library, entry: Entry, rule: Procedure, kinds: tuple[str, ...]) -> None:
        self.library, self.entry, self.scope = library, entry, Scope(rule, kinds)
        self.problems: list[Problem] = []
        self._warnings: list[tuple[Problem, str]] = []
        self.sound = True
        self.loops: list[list[Any]] = []
        self.per_item: list[str] = []
        self.field_sort = ANY
        """That of the field which a modifier's formula sets."""

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem, unless in self._warnings if unless not in self.scope.guarded]

    def typed(self, *trail: str | int) -> Any:
        """What the file has at a trail, if anything."""
        try:
            return value_at(self.entry.fields, trail)
        except LookupError:
            return None

    def has(self, *trail: str | int) -> bool:
        return trail[-1] in (self.typed(*trail[:-1]) or ())

    def each_of(self, *trail: str | int) -> list[Trail]:
        """The trails of a field's items, or its own where it has one in place of a list."""
        typed = self.typed(*trail)
        if isinstance(typed, list | dict):
            return [(*trail, step) for step, _ in steps_into(typed)]
        return [trail] if self.has(*trail) else []

    def read(self, trail: Trail, bind: Callable[[Binder, str], Bound]) -> Bound:
        formula = Formula.at(self.entry, trail)
        names = Names(self.library, self.scope.rule, formula, self._warnings)
        try:
            tree, sort = bind(Binder(names, self.scope), formula.text)
            return tree if tree[0] in ("value", "item", "input") else ("formula", tree, formula), sort
        except Mistake as mistake:
            self.problems.append(formula.locate(mistake))
        except Silent:
            pass
        self.sound = False
        return BROKEN, ANY

    def word(self, trail: Trail, verify: Callable[[Names, str, Span], object]) -> None:
        """Look at a plain word, such as a measure, that must name something."""

        def bind(binder: Binder, text: str) -> Bound:
            verify(binder.names, text, (0, len(text)))
            return NULL, ANY

        self.read(trail, bind)

    def formula(self, *trail: str | int, absent: Tree = NULL) -> Bound:
        if not self.has(*trail):
            return absent, sorts.NULL

        def bind(binder: Binder, text: str) -> Bound:
            if trail[0] == "sets" and trail[-1] != "when":
                binder.note_former_results(self.field_sort, syntax.formula(text))
            return binder.bind(syntax.formula(text))

        return self.read(trail, bind)

    def sentence(self, *trail: str | int, absent: str = "") -> Tree:
        if not self.has(*trail):
            return ("value", absent)
        return self.read(trail, lambda binder, text: (binder.sentence(syntax.sentence(text)), ANY))[0]

    def text(self, *trail: str | int) -> Bound:
        """A sentence as a value, which is unknown if any of its formulas is."""
        return self.read(trail, lambda binder, text: binder.text(syntax.sentence(text)))

    def value(self, *trail: str | int) -> Bound:
        """A formula; or else whatever has `cases`, a `text` or a `value`."""
        typed = self.typed(*trail)
        if not isinstance(typed, dict):
            return self.formula(*trail)
        if "cases" in typed:
            return self._cases(self.each_of(*trail, "cases"))
        if "text" in typed:
            return self.text(*trail, "text")
        return self.formula(*trail, "value")

    def _cases(self, trails: list[Trail]) -> Bound:
        branches, found = [], []
        for trail in trails:
            if trail != trails[-1] and not self.has(*trail, "when"):
                origin = self.entry.origin(trail)
                message, help = "this case always holds, so those below it never count", "give it a `when`"
                self.problems.append(origin.document.problem("bad-formula", origin.trail, message, help))
                self.sound = False
            holds, effects = self.formula(*trail, "when", absent=TRUE)[0], self._effects(trail)
            tree, sort = self.value(*trail)
            branches.append((holds, ("do", *effects, tree) if effects else tree))
            found.append(sort)
        tree = NULL
        for holds, then in reversed(branches):
            tree = then if holds is TRUE else ("if", holds, then, tree)
        return tree, sorts.either(found)

    def _part(self, name: str) -> Bound:
        """Notes how a working shows it, too."""
        trail, typed = ("let", name), self.typed("let", name)
        tree, sort = (
            self._measured(trail, self.value(*trail)) if isinstance(typed, dict) else self.value(*trail)
        )
        counted = {key: each for key, each in (("measure", sort.measure), ("unit", sort.unit)) if each}
        declared = typed if isinstance(typed, dict) else {}
        self.scope.rule.part_shapes[f"let {name}"] = labels.shape_of(name, counted | declared)
        return tree, sort

    def parts(self) -> None:
        """`each` is read where its item is first used, so the parts above that are worked out only once."""
        scope, lets = self.scope, self.entry.fields.get("let", {})
        texts = (str(self.typed(*trail)) for trail in self.each_of("each"))
        items = [name for text in texts for name in re.findall(r"(?:^|\bfor)\s*(\S+)\s+in\b", text)]
        scope.waiting = dict.fromkeys(lets) | dict.fromkeys(items, self._open_loops)
        for name in lets:
            tree, sort = self._part(name)
            scope.rule.parts[slot := f"let {name}"] = tree
            scope.names[name] = ("part", slot), sort if sort.table else sort.changed(label=shown(name))
            if self.loops:
                self.per_item.append(slot)
        self._open_loops()

    def _open_loops(self) -> None:
        def open(binder: Binder, text: str) -> Bound:
            self.loops += binder.loops(syntax.loops(text))
            self.scope.names |= binder.items
            self.loops[-1][1] = ("formula", self.loops[-1][1], binder.names.formula)
            return NULL, ANY

        items = [name for name, opener in self.scope.waiting.items() if opener]
        if not self.loops and (items or self.sound):
            self.scope.waiting |= dict.fromkeys(items)
            for trail in self.each_of("each"):
                if self.read(trail, open)[0] is BROKEN:
                    self.scope.names |= dict.fromkeys(items, (BROKEN, ANY))
                    self.scope.is_lost = not items

    def for_each(self, operation: str, body: Tree) -> Tree:
        """An operation on what the body gives: once for each item, or else just once."""
        cost = weight([body, self.loops, [self.scope.rule.parts[slot] for slot in self.per_item]])
        return (operation, ("forget", self.per_item, body), self.loops, cost)

    def list_for_each(self, body: Tree) -> Tree:
        return ("call", "without null", self.for_each("for", body))

    def _effects(self, trail: Trail) -> list[Tree]:
        """What a step or a case does, once it is taken."""
        trees = [self.formula(*trail, "work_out")[0]] if self.has(*trail, "work_out") else []
        trees += [(key, self.sentence(*trail, key)) for key in ("refuse", "say") if self.has(*trail, key)]
        name = self.typed(*trail, "ruling")
        if name and (id := self.library.entries.find_id(self.entry.game_of(trail), ["rulings"], name)):
            trees.append(("ruling", id))
        return trees

    def steps(self) -> Iterator[Tree]:
        for trail in self.each_of("steps"):
            holds, then = self.formula(*trail, "when", absent=TRUE)[0], self._effects(trail)
            otherwise = ("say", self.sentence(*trail, "otherwise")) if self.has(*trail, "otherwise") else NULL
            step = ("if", holds, ("do", *then, NULL), otherwise)
            only_tells = not (self.has(*trail, "work_out") or self.has(*trail, "refuse"))
            yield ("blank", step) if only_tells and holds is not TRUE else step

    def _measured(self, trail: Trail, bound: Bound) -> Bound:
        """With the `measure` or the `unit` that is declared at a trail. An amount must be a number."""
        (tree, sort), measure, unit = bound, self.typed(*trail, "measure"), self.typed(*trail, "unit")
        if measure:
            self.word((*trail, "measure"), Names.measure)
            is_formula = self.has(*trail, "value") and not isinstance(self.typed(*trail, "value"), dict)
            tree = self.located(("as number", tree), *trail, "value" if is_formula else "measure")
        if measure or unit:
            sort = sort.counting_as(sorts.of_unit(Shape([{"x-measure": measure, "x-unit": unit}])))
        return tree, sort

    def result(self, *trail: str | int) -> Bound:
        """The `value` of a stat, a column or an answer, which counts only what it is declared to."""
        tree, sort = self.value(*trail, "value")
        self._note_former_choices(trail, sort)
        return self._measured(trail, (tree, sort.counting_as(ANY).changed(absence="never")))

    def located(self, tree: Tree, *trail: str | int) -> Tree:
        return ("formula", tree, Formula.at(self.entry, trail))

    def record(self, key: str, label: str) -> Bound:
        bound = {str(trail[-1]): self.result(*trail) for trail in self.each_of(key)}
        trees, found = ({name: pair[part] for name, pair in bound.items()} for part in (0, 1))
        return ("record", trees), Sort(label, fields=found)  # type: ignore[arg-type]

    def finish(self, tree: Tree, sort: Sort = ANY) -> Sort:
        """A mistake that no one formula caused, such as too long a list, is laid at the rule's `name`."""
        rule = self.scope.rule
        rule.tree = self.located(tree, "name") if self.sound else BROKEN
        rule.weight = weight([rule.tree, rule.parts])
        return sort if self.sound else ANY

    def stat(self) -> Sort:
        self.parts()
        holds, steps = self.formula("when", absent=TRUE)[0], [*self.steps()]
        value, sort = self.record("columns", "a row") if self.has("columns") else self.result()
        tree = ("if", holds, ("do", *steps, value), NULL) if steps or holds is not TRUE else value
        return (
            self.finish(self.list_for_each(tree), sorts.list_of(sort))
            if self.loops
            else self.finish(tree, sort)
        )

    def inputs(self, question: Question, before: str = "") -> None:
        """Make the inputs above this one known, with their choices."""
        for name, input in question.inputs.items():
            if name == before:
                return
            sort = self.library.sort_of(input.limits, self.scope.rule)
            loose = bool(input.sources)
            self.scope.names[name] = ("input", name), sort.changed(label=shown(name), loose=loose)

    def question_input(self, question: Question, name: str) -> Sort:
        self.inputs(question, name)
        return self.limits(question.inputs[name], ("inputs", name))

    def limits(self, input: Input, trail: Trail) -> Sort:
        """Gives the sort of the input itself."""
        bound = {key: self.formula(*trail, key) for key in LIMITS if key in input.fields}
        trees = {
            key: self.located(_list_or_null(tree) if key == "choices" else ("as number", tree), *trail, key)
            for key, (tree, _) in bound.items()
        }
        if "asked_when" in input.fields:
            trees["asked"] = ("default", ("not", ("not", self.formula(*trail, "asked_when")[0])), TRUE)
        sort = bound["choices"][1].item if "choices" in bound else sorts.of_shapes("", [input.shape])
        self._check_default(trail, sort.changed(label=shown(input.name)))
        if "pattern" in input.fields:
            self.word((*trail, "pattern"), _pattern)
        for key in input.fields.keys() & {"measure", "x-measure"}:
            self.word((*trail, key), Names.measure)
        return self.finish(("record", trees), sort if not input.sources else sort.changed(types=frozenset()))

    def _check_default(self, trail: Trail, sort: Sort) -> None:
        if isinstance(self.typed(*trail, "default"), str):
            self.word(
                (*trail, "default"),
                lambda names, text, span: names.compare(sort, names.present_choice(sort, text, span), span),
            )
        self._note_former_choices(trail, sort)

    def _note_former_choices(self, trail: Trail, sort: Sort) -> None:
        """Among those that an input, a stat or an answer lists."""
        if not (former := sort.former_choices):
            return
        for key in ("enum", "examples", "labels"):
            for place in self.each_of(*trail, key):
                if (old := str(place[-1] if key == "labels" else self.typed(*place))) in former:
                    origin = self.entry.origin(place)
                    mistake = replace(former_name(old, former[old], origin.trail), on_key=key == "labels")
                    self._warnings.append((origin.document.locate(mistake), ""))

    def source(self, question: Question, name: str, key: str) -> Sort:
        self.inputs(question, name)
        return self.finish(*self.value("inputs", name, "from", key))

    def note(self, question: Question, trail: Trail) -> Sort:
        self.inputs(question)
        return self.finish(("if", self.formula(*trail, "when")[0], self.sentence(*trail, "say"), NULL))

    def question(self, question: Question) -> Sort:
        self.inputs(question)
        for name, input in question.inputs.items():
            if "like" in input.fields:
                self._check_default(("inputs", name), self.scope.names[name][1].changed(loose=False))
        self.parts()
        steps, (answers, sort) = [*self.steps()], self.record("answers", f"ask({question.entry.slug!r})")
        return self.finish(("do", *steps, answers), sort.changed(field_noun="answer"))

    def _modifier_scope(self, modifier: Modifier) -> Tree:
        """Makes its value and its parts known, and gives its `when`."""
        if modifier.input:
            sort = self.library.sort_of(modifier.input.limits, self.scope.rule).changed(label="`value`")
            self.scope.names["value"] = ("input", "value"), sort
        elif takes := self.typed("takes"):
            self.scope.names["value"] = ("input", "value"), sorts.DICE if takes == "dice" else ANY
        self.parts()
        return ("decided", self.formula("when", absent=TRUE)[0])

    def modifier(self, modifier: Modifier) -> Sort:
        """Whether an entry can take it."""
        return self.finish(self._modifier_scope(modifier))

    def modifier_refusal(self, modifier: Modifier) -> Sort:
        self._modifier_scope(modifier)
        return self.finish(self.sentence("refuse"))

    def modifier_field(self, modifier: Modifier, key: str, shapes: list[Shape]) -> Sort:
        """The new value of a field, for an entry that can take it."""
        self.field_sort = sorts.of_shapes(shown(key), shapes)
        holds = self._modifier_scope(modifier)
        return self.finish(("if", ("default", holds, TRUE), self.value("sets", key)[0], NULL))

    def check(self) -> Sort:
        self.parts()
        holds, cases = self.formula("when", absent=TRUE)[0], []
        for trail in self.each_of("cases") or [()]:
            said = {
                key: self.sentence(*(trail if self.has(*trail, key) else ()), key)
                for key in ("message", "help")
            }
            finding = ("record", said | {"at": self._at(trail if self.has(*trail, "at") else ())})
            cases.append([self.formula(*trail, "when")[0] if trail else TRUE, finding])
        for trail in self.each_of("also"):
            self.word(trail, self._also)
        return self.finish(self.for_each("findings", ("verdict", holds, cases)))

    def _also(self, names: Names, text: str, span: Span) -> None:
        if (present := names.present_key(self.scope.kinds, text)) != text:
            names.warn_former(text, present, span)
        elif text not in (known := names.fields_of(self.scope.kinds)):
            message = f"{shown(text)} is not a field of {' or '.join(self.scope.kinds)}"
            raise Mistake("unknown-name", message, suggestion(text, known), span=span)

    def _at(self, case: Trail) -> Tree:
        """By default, the innermost item that is typed in the entry."""
        items = [("item", slot) for slot, *_ in self.loops]
        default = reduce(lambda outer, item: ("or", self._place(item), outer), items, NOWHERE)

        def place(binder: Binder, text: str) -> Bound:
            node = syntax.formula(re.sub(r"\.([0-9]+)", r"[\1]", text))
            if items and isinstance(node, ast.Name) and node.id not in self.scope.names:
                item = next(sort for tree, sort in self.scope.names.values() if tree == items[-1])
                if any(node.id in shape.fields for shape in item.shapes):
                    return self._place(("get", items[-1], node.id)), ANY
            return ("or", self._place(binder.tree(node)), default), ANY

        return self.read((*case, "at"), place)[0] if self.has(*case, "at") else default

    def _place(self, tree: Tree) -> Tree:
        """A tree for where this tree's value is typed. Out of the entry, it gives no place."""

        def within(holder: Tree, step: Tree) -> Tree:
            return ("within", self._place(holder), step)

        match tree:
            case ("get", holder, key):
                return ("list", ("value", key)) if holder is ENTRY else within(holder, ("value", key))
            case ("formula", inner, _):
                return self._place(inner)
            case ("index", holder, step):
                return ("place", tree, within(holder, step))
            case ("item", slot):
                return ("place", tree, within(self.scope.lists[slot], ("position", slot)))
        return ("place", tree, NOWHERE)

    def chart(self) -> Sort:
        self.parts()
        titles = {key: self.sentence(key) for key in ("x_title", "y_title")}
        titles["title"] = self.sentence("title", absent=self.entry.name)
        x = self.formula("x")[0]
        if self.entry.fields["style"] in ("lines", "steps"):
            x = self.located(("as number", x), "x")
        points = (
            (
                "list",
                self.sentence(*trail, "name"),
                x,
                self.located(("as number", y), *trail, "value"),
            )
            for trail in self.each_of("series")
            for y in [self.formula(*trail, "value")[0]]
        )
        drawn = self.located(("call", "points", self.list_for_each(("list", *points))), "series", 0, "name")
        return self.finish(("record", {"points": drawn} | titles))
