"""Reading every rule of a catalog: what each is for, which others it needs, and any circle among them."""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import replace
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import Any

from gearbook.core.base.problems import Mistake, Problem, Span, Trail, former_name
from gearbook.core.base.words import shown, suggestion
from gearbook.core.formulas.compiler import former_choices, labels, shared_inputs
from gearbook.core.formulas.compiler.cache import Compiled, CompiledRules, files_of, renamings
from gearbook.core.formulas.compiler.names import Silent
from gearbook.core.formulas.compiler.rule_files import RuleCompiler
from gearbook.core.formulas.compiler.sorts import ANY, Sort, of_unit
from gearbook.core.formulas.rules import (
    BROKEN,
    WHOLE_ENTRY,
    Chart,
    Check,
    Formula,
    Input,
    KindNaming,
    KindTable,
    Modifier,
    Naming,
    Procedure,
    Question,
    Stat,
)
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import BOOK_KINDS, Game
from gearbook.core.schema.shapes import Shape

MAX_WAITING = 6
"""A rule is read when another first needs its sort; past this depth it waits, to spare Python's stack."""
NOT_SET = ("based_on", "amends", "formerly")


def _input(name: str, fields: dict[str, Any], entry: Entry) -> Input:
    if isinstance(fields.get("default"), bool):
        fields = {"type": "boolean"} | fields
    return Input(name, fields, labels.shape_of(name, fields), Procedure(entry=entry), {})


def key_of(entry: Entry) -> str:
    return str(entry.fields.get("key") or entry.slug.replace("-", "_"))


class Library:
    """Rules are kept by the base game and schema of the entries that they are for, or by one entry's id."""

    def __init__(self, entries: Entries, cache: CompiledRules) -> None:
        self.entries = entries
        self.problems: list[tuple[Entry, Problem]] = []
        self.namings: list[Naming] = []
        self.kind_namings: list[KindNaming] = []
        self.stats: dict[tuple[Game, str], dict[str, Stat]] = {}
        self.applied: dict[object, list[Check | Chart]] = {}
        self.questions: dict[str, Question] = {}
        self.modifiers: dict[str, Modifier] = {}
        self.kind_tables: dict[tuple[str, str, str], KindTable] = {}
        """By the game or pack that writes the link, its target and its label."""
        self.kinds: dict[Procedure, tuple[str, ...]] = {}
        self.uses: dict[Procedure, set[Procedure]] = {}
        self._unread: dict[Procedure, tuple[Entry, Callable[[RuleCompiler], Sort]]] = {}
        self._sorts: dict[Procedure, Sort] = {}
        self._waiting = 0
        self._lost = entries.known - entries.current.keys()
        self.tables_read: dict[Procedure, list[Entry]] = {}
        self._cache, self._renamings = cache, renamings(entries)
        self._keys: dict[Procedure, Hashable] = {}
        self._by_key: dict[Hashable, Procedure] = {}
        self._compiled: dict[Procedure, Compiled] = {}
        self._add_totals()
        self._read([entry for entry in entries.values() if entry.is_formula])

    def _report(
        self, entry: Entry, rule: str, trail: Trail, message: str, help: str, key: bool = False
    ) -> None:
        origin = entry.origin(trail) if trail[0] in entry.set_by else Origin.of(entry.documents[0], trail)
        self.problems.append((entry, origin.document.problem(rule, origin.trail, message, help, key)))

    def _with_present(self, input: Input) -> Input:
        """What its `choices` were once called is known only when that formula has been read."""
        return former_choices.with_present(input, self._sorts.get(input.limits, ANY).former_choices)

    def _add_totals(self) -> None:
        for game in self.entries.games.values():
            for kind in game.equipment:
                stats = self.stats.setdefault((game.base, game.schemas[kind].file), {})
                for name, key, is_exact, shape in bundles.totals(self.entries, game, kind):
                    tree, reads = ("total", key, is_exact), {WHOLE_ENTRY}
                    stats.setdefault(name, Stat(entry=None, tree=tree, reads=reads, name=name, shape=shape))
                    self._sorts[stats[name]] = of_unit(shape)

    def _read(self, entries: list[Entry]) -> None:
        for entry in sorted(entries, key=lambda entry: len(entry.game.lineage)):
            if entry.fields.get("incomplete"):
                message, help = "a rule cannot be `incomplete`", "finish it and delete this line"
                self._report(entry, "not-allowed", ("incomplete",), message, help, key=True)
            readers = {"derived": self._stat, "questions": self._question, "modifiers": self._modifier}
            readers.get(entry.kind, self._applied)(entry)
        for question in self.questions.values():
            self._question_rules(question)
        rules = list(self._unread)
        for rule in rules:
            self.sort_of(rule, rule)
        for question in self.questions.values():
            for input, mistake in shared_inputs.lacking_above(question):
                self._reject_like(question, input, mistake)
            question.inputs |= {name: self._with_present(each) for name, each in question.inputs.items()}
        for modifier in self.modifiers.values():
            modifier.input = modifier.input and self._with_present(modifier.input)
        while True:
            try:
                order = [*TopologicalSorter({rule: rule.needs for rule in rules}).static_order()]
                break
            except CycleError as error:
                self._circle(error.args[1][::-1])
        for rule in order:
            rule.reads.update(*(needed.reads for needed in rule.needs))

    def _circle(self, rules: list[Procedure]) -> None:
        formula, span = rules[0].needs[rules[1]]
        names = [rule.name if isinstance(rule, Stat) else rule.entry and rule.entry.slug for rule in rules]
        message = f"this is worked out from itself: {' → '.join(map(str, names[:10]))}"
        help = "let one of them stand on its own"
        if len(rules) == 2 and formula.entry.documents[1:]:
            help = "a pack's formula replaces the old one, so copy that in place of this name"
        problem = formula.problem("circular-formula", span, message, help)
        self.problems.append((formula.entry, problem))
        for rule in rules:
            rule.tree, rule.needs = BROKEN, {}

    def drop(self, gone: Collection[Entry | None]) -> None:
        """Forget the rules of these entries, and the mistakes that a pack brings about in a game's."""
        self.problems = [(at, each) for at, each in self.problems if at not in gone or at.game.extends]
        self.modifiers = {id: each for id, each in self.modifiers.items() if each.entry not in gone}
        self.namings = [naming for naming in self.namings if naming.formula.entry not in gone]
        self.kinds = {rule: kinds for rule, kinds in self.kinds.items() if rule.entry not in gone}
        self.questions = {id: each for id, each in self.questions.items() if each.entry not in gone}
        self.applied = {key: [r for r in rules if r.entry not in gone] for key, rules in self.applied.items()}
        for key, stats in self.stats.items():
            self.stats[key] = {name: stat for name, stat in stats.items() if stat.entry not in gone}

    def _enter(
        self,
        rule: Procedure,
        kinds: Iterable[str],
        read: Callable[[RuleCompiler], Sort],
        ok: bool,
        role: Trail = (),
    ) -> None:
        """`role` tells apart the procedures of one entry."""
        entry = rule.entry
        assert entry
        self.kinds[rule] = tuple(kinds)
        setting = self._renamings[entry.game.base], self.entries.notation(entry.game)
        key = self._keys[rule] = files_of(entry), role, self.kinds[rule], setting
        self._by_key[key] = rule
        if ok and not entry.wanted and not entry.faulty - {"summary", "text", "source", "fails", "passes"}:
            self._unread[rule] = entry, read

    def _kind(self, entry: Entry, name: str, trail: Trail, key: bool = False) -> str | None:
        """The kind, or `tables/NAME`, that `for` or `from` names."""
        game = self.entries.games[entry.game_of(trail)]
        if "/" in name and (id := self.entries.find_id(game.id, [], name)):
            kind = id.split("/")[1]
            name = id.partition("/")[2] if kind == "tables" else kind if entry.kind == "charts" else name
        name = game.present_kind(name)
        if name in game.schemas and not game.schemas[name].has_formulas:
            return name
        if name not in game.broken_kinds:
            known = [*game.equipment, *(kind for kind in game.schemas if "/" in kind)]
            help = self.entries.suggest(game.id, [], name) if "/" in name else suggestion(name, known)
            message = f"this game has no {'entry' if '/' in name else 'kind'} {shown(name)}"
            if "," in name:
                help = f"put several in square brackets: {shown(f'[{name}]')}"
            elif (kind := name.removeprefix(f"{game.id}/")) in known:
                help = f"did you mean {shown(kind)}?"
            elif entry.kind == "charts" and self.entries.find_id(game.id, ["rules"], name):
                help = f"did you mean {shown(f'rules/{name}')}?"
            if "/" in name and id:
                message, help = "only a chart can be for one entry", "name a kind, or `tables/NAME`"
            self._report(entry, "unknown-reference", trail, message, help, key)
        return None

    def _targets(self, entry: Entry) -> tuple[dict[object, str], bool]:
        """What a rule is `for`, each with its kind; and whether that is enough to go on with."""
        typed, found = entry.fields.get("for", []), dict[object, str]()
        names: dict[Trail, str] = {("for", n): name for n, name in enumerate(typed)}
        names = {("for",): typed} if isinstance(typed, str) else names
        kinds = {trail: self._kind(entry, name, trail) for trail, name in names.items()}
        for trail, kind in kinds.items():
            game = self.entries.games[entry.game_of(trail)]
            one = "/" in names[trail] and self.entries.find_id(game.id, [], names[trail])
            if one:
                formula, size = Formula.at(entry, trail), len(names[trail])
                self.namings.append(Naming(formula, (names[trail].rfind("/") + 1, size), one))
            if kind:
                found[one if one and "/" not in kind else (game.base, game.schemas[kind].file)] = kind
        return found, bool(found) and all(kinds.values())

    def _stat(self, entry: Entry) -> None:
        fields, (targets, ok) = entry.fields, self._targets(entry)
        schema = labels.schema_of(fields)
        if "columns" in fields:
            columns = fields["columns"].items()
            schema = {"properties": {key: labels.titled_schema(key, each) for key, each in columns}}
        about = {"title": entry.name, "description": fields.get("summary", "").strip()}
        about |= {f"x-{key}": fields[key] for key in ("rule", "repeats", "catch_all") if key in fields}
        shape = Shape([about | ({"type": "array", "items": schema} if "each" in fields else schema)])
        stat = Stat(entry=entry, name=key_of(entry), shape=shape)
        self._enter(stat, targets.values(), RuleCompiler.stat, ok)
        if not ok or "key" in entry.faulty:
            self._lost.add(f"{entry.game.id}/derived/{stat.name.replace('_', '-')}")
        for target, kind in targets.items():
            stats: dict[str, Stat] = self.stats.setdefault(target, {})  # type: ignore[arg-type]
            if (other := stats.get(stat.name)) and other.entry:
                message = f"{kind} has a stat {shown(stat.name)} already, from {other.entry.id}"
                help = f"to change that one, write `amends: {other.entry.id}` in a pack; or use another name"
                self._report(entry, "repeated-stat", ("key" if "key" in fields else "name",), message, help)
            else:
                stats[stat.name] = stat

    def _applied(self, entry: Entry) -> None:
        targets, ok = self._targets(entry)
        rule = Check(entry=entry) if entry.kind == "checks" else Chart(entry=entry)
        self._enter(
            rule, targets.values(), RuleCompiler.check if entry.kind == "checks" else RuleCompiler.chart, ok
        )
        for target in targets:
            self.applied.setdefault(target, []).append(rule)

    def _modifier(self, entry: Entry) -> None:
        targets, ok = self._targets(entry)
        kinds = {target[1]: kind for target, kind in targets.items() if isinstance(target, tuple)}
        if others := [kind for kind in kinds.values() if "/" in kind or kind in BOOK_KINDS]:
            message, ok = f"a modifier is for equipment, not for {shown(others[0])}", False
            self._report(entry, "not-allowed", ("for",), message, "amend that entry in a pack instead")
        modifier = self.modifiers[entry.id] = Modifier(entry=entry, schemas=kinds)
        sets = entry.fields.get("sets", {}) if ok else {}
        for typed in sets:
            schemas = self.entries.games[entry.game_of(("sets", typed))].schemas
            shapes = [schemas[kind].shape for kind in kinds.values() if kind in schemas]
            known = [name for shape in shapes for name in shape.fields if name not in NOT_SET]
            former = (shape.former_fields[typed] for shape in shapes if typed in shape.former_fields)
            key = typed if typed in known else next(former, typed)
            if key != typed:
                origin = entry.origin(("sets", typed))
                mistake = replace(former_name(typed, key, origin.trail), on_key=True)
                self.problems.append((entry, origin.document.locate(mistake)))
            modifier.sets[key] = Procedure(entry=entry)
            if key in known:
                fields = [shape.fields[key] for shape in shapes if key in shape.fields]
                read = partial(RuleCompiler.modifier_field, modifier=modifier, key=typed, shapes=fields)
                self._enter(modifier.sets[key], kinds.values(), read, True, ("sets", key))
            else:
                message = f"{shown(key)} is not a field of {' or '.join(kinds.values())} that can be set"
                self._report(entry, "unknown-field", ("sets", key), message, suggestion(key, known), True)
        if isinstance(takes := entry.fields.get("takes"), dict):
            modifier.input = _input("value", takes, entry)
            read = partial(RuleCompiler.limits, input=modifier.input, trail=("takes",))
            self._enter(modifier.input.limits, kinds.values(), read, ok, ("takes",))
        if "refuse" in entry.fields:
            modifier.refusal = Procedure(entry=entry)
            read = partial(RuleCompiler.modifier_refusal, modifier=modifier)
            self._enter(modifier.refusal, kinds.values(), read, ok, ("refuse",))
        self._enter(modifier, kinds.values(), partial(RuleCompiler.modifier, modifier=modifier), ok)

    def _question(self, entry: Entry) -> None:
        fields, game = entry.fields, entry.set_by.get("rule", entry.documents[0]).game
        answers = {key: labels.shape_of(key, each) for key, each in fields.get("answers", {}).items()}
        page = self.entries.find(game, ["rules"], fields.get("rule", ""))
        question = self.questions[entry.id] = Question(entry=entry, inputs={}, answers=answers, rule=page)
        if entry.faulty & {"inputs", "answers"}:
            self._lost.add(entry.id)
        for name, typed in fields.get("inputs", {}).items():
            input = _input(name, typed, entry)
            former = former_choices.of_sources(input, self.entries.games[entry.game_of(("inputs", name))])
            question.inputs[name] = former_choices.with_present(input, former)
            if "like" not in typed:
                self._input_rules(question, question.inputs[name])

    def _input_rules(self, question: Question, input: Input) -> None:
        entry, name = question.entry, input.name
        read = partial(RuleCompiler.question_input, question=question, name=name)
        self._enter(input.limits, (), read, True, ("inputs", name))
        for key in input.fields.get("from", ()):
            trail = ("inputs", name, "from", key)
            game = self.entries.games[entry.game_of(trail)]
            for kind in (game.present_kind(each.strip()) for each in key.split(",")):
                if kind in input.sources:
                    self._report(
                        entry, "repeated-field", trail, f"{shown(kind)} is here twice", "keep one", True
                    )
                elif self._kind(entry, kind, trail, key=True):
                    input.sources[kind] = Procedure(entry=entry)
                    read = partial(RuleCompiler.source, question=question, name=name, key=key)
                    self._enter(input.sources[kind], [kind], read, True, ("inputs", name, kind))
                else:
                    self._lost.add(entry.id)

    def _reject_like(self, question: Question, input: Input, mistake: Mistake) -> None:
        formula = Formula.at(question.entry, ("inputs", input.name, "like"))
        self.problems.append((question.entry, formula.locate(mistake)))
        self._lost.add(question.entry.id)
        question.tree = BROKEN

    def _share_input(self, question: Question, input: Input) -> None:
        formula = Formula.at(question.entry, ("inputs", input.name, "like"))

        def find(name: str, span: Span) -> Question:
            other = self.question(self.entries.games[formula.document.game], name, span)
            self.namings.append(Naming(formula, span, other.entry.id))
            return other

        try:
            question.inputs[input.name] = shared_inputs.resolve(input, question, find)
        except Mistake as mistake:
            self._reject_like(question, input, mistake)
        except Silent:
            self._lost.add(question.entry.id)

    def _question_rules(self, question: Question) -> None:
        """This comes once every question has its own inputs, which others may be like."""
        entry = question.entry
        for input in list(question.inputs.values()):
            if "like" in input.fields:
                self._share_input(question, input)
        ok = entry.id not in self._lost
        for n, typed in enumerate(entry.fields.get("notes", ())):
            kinds = [typed["for"]] if isinstance(typed["for"], str) else typed["for"]
            kinds = [*map(self.entries.games[entry.game_of(("notes", n))].present_kind, kinds)]
            note = Procedure(entry=entry)
            for kind in kinds:
                question.notes.setdefault(kind, []).append(note)
            if ok and (other := next((kind for kind in kinds if kind not in question.kinds), None)):
                message = f"no input of this question comes `from` {shown(other)}"
                help = suggestion(other, sorted(question.kinds)) if question.kinds else "give one a `from`"
                self._report(entry, "unknown-reference", ("notes", n, "for"), message, help)
            else:
                read = partial(RuleCompiler.note, question=question, trail=("notes", n))
                self._enter(note, kinds, read, ok, ("notes", n))
        self._enter(question, (), partial(RuleCompiler.question, question=question), ok)

    def _compile(self, rule: Procedure, entry: Entry, read: Callable[[RuleCompiler], Sort]) -> Sort:
        compiler, first = RuleCompiler(self, entry, rule, self.kinds[rule]), len(self.namings)
        sort = read(compiler)
        self.problems += [(entry, problem) for problem in (*compiler.problems, *compiler.warnings)]
        used = self.uses.get(rule, set()) - {rule}
        if compiler.sound and rule not in rule.needs and used <= self._compiled.keys():
            namings = [naming for naming in self.namings[first:] if naming.rule is rule]
            uses, key = {each: self._compiled[each] for each in used}, self._keys[rule]
            self._compiled[rule] = Compiled(key, rule, sort, uses, namings, self.tables_read.get(rule, []))
            self._compiled[rule].kind_namings.extend(each for each in self.kind_namings if each.rule is rule)
            self._cache.setdefault(key, self._compiled[rule])
        return sort

    def _reused(self, rule: Procedure, entry: Entry) -> Sort | None:
        """Give a rule the tree that it has in another view, if all that it rests on is the same here."""
        compiled = self._cache.get(self._keys[rule])
        if not compiled or not compiled.fits(self.entries):
            return None
        here = {}
        for there, used in compiled.uses.items():
            if used.key not in self._by_key:
                return None
            here[there] = self._by_key[used.key]
            self.sort_of(here[there], rule)
            if self._compiled.get(here[there]) is not used:
                return None
        rule.take_tree(compiled.rule, here)
        for naming in compiled.namings:
            self.namings.append(replace(naming, formula=replace(naming.formula, entry=entry), rule=rule))
        self.kind_namings += compiled.kind_namings
        self._compiled[rule] = compiled
        return compiled.sort

    def sort_of(self, rule: Procedure, user: Procedure) -> Sort:
        self.uses.setdefault(user, set()).add(rule)
        if rule in self._unread and self._waiting < MAX_WAITING:
            entry, read = self._unread.pop(rule)
            self._waiting += 1
            sort = self._sorts[rule] = self._reused(rule, entry) or self._compile(rule, entry, read)
            self._waiting -= 1
            if isinstance(rule, Stat) and (kinds := list(sort.kinds or sort.item.kinds)):
                links = {"x-ref": [kind.partition("/")[0] for kind in kinds]}
                rule.shape = Shape([links if sort.kinds else {"items": links}, *rule.shape.sure])
            elif isinstance(rule, Stat) and sort.is_dice:
                rule.shape = Shape([*rule.shape.sure, {"format": "dice"}])
        return self._sorts.get(rule, ANY)

    def stats_for(self, game: Game, kinds: Iterable[str]) -> dict[str, list[Stat]]:
        """The stats that a game's formulas can name, by their keys and their former ones."""
        found: dict[str, list[Stat]] = {}
        for schema in filter(None, map(game.schemas.get, kinds)):
            for stat in self.stats.get((game.base, schema.file), {}).values():
                if not stat.entry or stat.entry.game in game.lineage:
                    former = stat.entry.fields.get("formerly", ()) if stat.entry else ()
                    for key in (stat.name, *(name.replace("-", "_") for name in former)):
                        found.setdefault(key, []).append(stat)
        return found

    def is_lost(self, game: Game, key: str, kind: str = "derived") -> bool:
        """Whether a rule of this name has a file that is of no use, or is a total that a schema hides."""
        if key.startswith("total_") and game.broken_kinds:
            return True
        return any(f"{each.id}/{kind}/{key.replace('_', '-')}" in self._lost for each in game.lineage)

    def find_question(self, game: Game, name: str) -> Question | None:
        ids = (f"{each.id}/questions/{name}" for each in game.lineage)
        return next(filter(None, (self.questions.get(self.entries.former.get(id, id)) for id in ids)), None)

    def question(self, game: Game, name: str, span: Span) -> Question:
        question = self.find_question(game, name)
        if question and question.entry.id not in self._lost:
            return question
        if question or ("/" not in name and self.entries.find_id(game.id, ["questions"], name)):
            raise Silent
        known = [each.entry.slug for each in self.questions.values() if each.entry.game in game.lineage]
        message = f"this game has no question {shown(name)}"
        raise Mistake("unknown-reference", message, suggestion(name, known), span=span)
