"""A game's modifiers as the browser takes them, with the entries, stats and checks that they can touch."""

from collections.abc import Set
from itertools import islice, product
from typing import Any

from gearbook.core.formulas.running.fields import left_out
from gearbook.core.formulas.trees import Modifier
from gearbook.core.formulas.values import ABSENT, Ref
from gearbook.core.model.entries import Entry, Game, kinds_of
from gearbook.core.schema import sentences
from gearbook.core.schema.shapes import Shape
from gearbook_site.browser_rules import PROSE, display
from gearbook_site.facts import NOT_STATS
from gearbook_site.kits import BOUNDS, KindRules
from gearbook_site.modifiers import Modifiers, touched
from gearbook_site.values import title

LIMITS = (*BOUNDS, "minItems", "maxItems", "minLength", "maxLength", "pattern", "format")
MAX_DEPTH, MAX_BRANCHES = 6, 64


class ModifierRules(KindRules):
    """A changed field is worked on as it is typed, so this has the shapes by which that is read and shown."""

    def __init__(self, modifiers: Modifiers, base: Game) -> None:
        self.modifiers, self.view, catalog = modifiers, modifiers.view, modifiers.view.catalog
        self.own = [each for each in modifiers.all.values() if each.entry.game.base is base]
        family = [entry for entry in catalog.entries.values() if entry.game.base is base]
        self.takers = {entry: None for entry in family if catalog.rulebook.modifiers(entry)}
        self.samples = {entry.schema.file: entry for entry in self.takers}
        rules = [rule for each in self.own for rule in (each, *each.sets.values())]
        super().__init__(catalog, base, self.samples, rules)
        self._keys |= {key for each in self.own for key in touched(each.entry) if key in PROSE}
        self._family, self._named_kinds, self._words = family, set[str](), dict[str, str]()

    def _shape(self, shape: Shape, depth: int = 0, has_branches: bool = True) -> dict[str, Any]:
        """As `shapes.js` takes it. Each of its `branches` is for some values of its fields."""
        self._named_kinds.update(kinds_of(shape))
        numeric = [part for part in shape.maybe if part.get("type") in ("integer", "number")]
        sure = Shape([*shape.sure, *numeric * (len(numeric) == 1 and not shape.sure_types)][::-1])
        found = {key: each for key, each in display(shape).items() if key not in ("columns", "description")}
        found |= {word: part[word] for part in sure.sure for word in LIMITS if word in part}
        more: dict[str, Any] = {
            "types": sorted(shape.types),
            "choices": shape.choices,
            "capital": shape.get("x-labels") is not None,
            "ref": kinds_of(shape),
            "required": shape.required,
            "sentence": [*map(vars, sentences.usable(shape.get("x-sentence")))],
        } | {word: shape.get(f"x-{word}") for word in ("counts", "key", "lot", "repeats")}
        if depth < MAX_DEPTH:
            more["item"] = shape.get("items") and self._shape(shape.item(), depth + 1)
            more["fields"] = [
                [key, self._shape(field, depth + 1) | ({} if usual is ABSENT else {"usual": usual})]
                for key, field in shape.fields.items()
                for usual in [left_out(shape, key)]
            ]
            deciders = {key: each for key in shape.deciders if (each := shape.field(key).choices)}
            every = islice(product(*deciders.values()), MAX_BRANCHES) if deciders and has_branches else ()
            more["branches"] = [
                [known, branch | {"fields": [f for f in branch.get("fields", ()) if f not in more["fields"]]}]
                for known in (dict(zip(deciders, values, strict=True)) for values in every)
                for branch in [self._shape(shape.narrowed(known), depth, False)]
            ]
        return found | {key: each for key, each in more.items() if each}

    def _note_words(self, game: Game, shape: Shape, fields: dict[str, Any]) -> None:
        """The browser reads no Markdown."""
        for _, inner, text in shape.marked(fields):
            if inner.is_markdown and isinstance(text, str):
                self._words[text] = self.view.prose(game, text).text

    def entry(self, entry: Entry, reads: set[str] | None = None) -> dict[str, Any]:
        more: dict[str, Any] = {
            key: [self.value(Ref(each))["entry"] for each in self.modifiers.named(entry, key)]
            for key in ("requires", "excludes")
        }
        more |= {"needs": entry.fields.get("needs")}
        if entry.kind in self._named_kinds:
            more["rule"] = self.view.words(entry, "summary") or self.view.gist(entry)
        if entry in self.takers:
            typed = {key: raw for key, raw in entry.fields.items() if key not in PROSE or key in self._keys}
            self._note_words(entry.game, entry.schema.shape, typed)
            more |= {"typed": typed, "has": [each.modifier.id for each in entry.modifiers]}
        return super().entry(entry, reads) | {key: each for key, each in more.items() if each}

    def _modifier(self, modifier: Modifier) -> dict[str, Any]:
        own, edits = modifier.entry, {}
        for file in sorted(modifier.schemas.keys() & self.samples.keys()):
            edits[file] = self.modifiers.edits(own, schema := self.samples[file].schema)
            for fields in (edits[file].becomes, edits[file].adds):
                self._note_words(own.game, schema.shape, fields)
        name = self.modifiers.names[own]
        return {
            "id": own.id,
            "name": own.name,
            "keys": [name.removesuffix(own.slug) + slug for slug in own.slugs],
            "takes": own.fields.get("takes"),
            "when": self.procedure(modifier),
            "condition": " ".join(str(own.fields.get("when", "")).split()),
            "sets": [[key, self.procedure(rule)] for key, rule in modifier.sets.items()],
            "edits": {file: vars(each) for file, each in edits.items()},
        } | {key: [each.id for each in self.modifiers.named(own, key)] for key in ("requires", "excludes")}

    def _kind(self, sample: Entry) -> dict[str, Any]:
        shape, stats = sample.schema.shape, self.rulebook.stats(sample.game, sample.kind)
        return self.judged(sample.schema) | {
            "shape": self._shape(shape),
            "unshown": sorted({*NOT_STATS, "needs", "takes", *{"also_called"} & sample.schema.shared.keys()}),
            "columns": shape.get("x-columns", []),
            "stats": [
                [s.name, self._shape(s.shape) | {"title": title(s.shape, s.name)}, s.entry and s.entry.id]
                for s in stats
            ],
            "tables": [s.name for s in stats if s.entry and "each" in s.entry.fields],
        }

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        kinds = {file: self._kind(sample) for file, sample in self.samples.items()}
        modifiers = [*map(self._modifier, self.own)]
        self.value([Ref(e) for e in self._family if e in self.takers or e.kind in self._named_kinds])
        whole = super().whole(known)
        return whole | {"kinds": kinds, "modifiers": {"all": modifiers}, "words": self._words}
