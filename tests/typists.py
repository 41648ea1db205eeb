"""What people might put in a form, for any schema: mostly sensible, with a slip now and then."""

from gearbook.core.schema.shapes import kinds_of

NUMBERS = [0, 1, 1, 2, 2, 3, 4, 6, 10, 25, 1000, -1, -7, 0.5, 2.25]
TYPED_NUMBERS = ["3", " 4 ", "+2", "−1", "2,5", "1,000", "1.000", "1/4", "20/60", "1½", "007", "2.5", "3 lbs"]
TYPED_NUMBERS += ["8 oz", "5%", "$4", "6 or so", "none", "lots", "1e3", "12345678901234567890", "2-3"]
DICE = ["d6", "2d6+1", "1", "1d8−1", "d", "2 d6", "0d6", "lots"]
AMOUNTS = [
    "{n} {u}",
    "{n} {u}",
    "{u}{n}",
    "{n} {u}s",
    "{n}",
    "{n} groats",
    "1,5 {u}",
    "1/0 {u}",
    "1 {u} 2 {u}",
]
AMOUNTS += ["{n} pounds", "0", "-1 {u}", "free"]
TEXTS = [
    "Oak",
    "Oak",
    "ash",
    "A long, dull note: with # and [1].",
    "6",
    "No",
    "Ёж",
    "two\nlines",
    "<b>Bold</b>",
]
TEXTS += ["See [this](a.md).", "x" * 90, " ", "zero\u200bwidth", "null", "`<br>`"]
PROSE = ["See [[{id}]].", "See [[{id}|this]].", "[[{id}x]] or `[[no]]`", "![[{id}]]", "[[nowhere]]", "A<br>B"]
BRACKETS = ["", "", "", "", "", " (2)", " (2)", " (1d6)", " (far)", " (0)", " x3"]


class Typist:
    """For the files of one game or pack. `slips` is the chance that a value is wrong in some gross way."""

    def __init__(self, catalog, game, chance, slips=0.1):
        self.game, self.chance, self.slips = game, chance, slips
        self.entries = [e for e in catalog.entries.values() if e.game in game.lineage]

    def sometimes(self, often=None):
        return self.chance.random() < (often or self.slips)

    def misspelt(self, word):
        cut = self.chance.randrange(len(word) or 1)
        return self.chance.choice([word[:cut] + word[cut + 1 :] or "q", word.title(), "zzz"])

    def name(self, kinds):
        names = [entry.slug for entry in self.entries if entry.kind in kinds] or ["nothing"]
        return self.misspelt(self.chance.choice(names)) if self.sometimes() else self.chance.choice(names)

    def fields(self, shape, depth):
        wanted = {key: self.sometimes(0.93 if key in shape.required else 0.4) for key in shape.fields}
        made = {key: self.value(field, depth + 1) for key, field in shape.fields.items() if wanted[key]}
        if shape.field("\0").parts:
            made[self.chance.choice(["fire", "Cold", "x1"])] = self.value(shape.field("\0"), depth + 1)
        return made

    def value(self, shape, depth=0):
        pick = self.chance.choice
        if shape.choices:
            return self.misspelt(str(pick(shape.choices))) if self.sometimes() else pick(shape.choices)
        if shape.get("examples") and self.sometimes(0.3):
            return shape.get("examples")[0]
        if shape.get("x-ref"):
            return self.name(kinds_of(shape)) + pick(BRACKETS)
        if units := self.game.notation.units.get(shape.get("x-measure")):
            return pick(AMOUNTS).format(n=pick(NUMBERS[:11]), u=pick([*units]))
        if shape.get("format") == "dice":
            return pick(DICE)
        if shape.is_markdown:
            return pick(PROSE).format(id=pick(self.entries).id.partition("/")[2])
        match pick(sorted(shape.types - {"null"}) or ["string", "integer"]):
            case "array":
                return [
                    self.value(shape.item(n), depth + 1) for n in range(pick([0, 1, 1, 2, 3]) * (depth < 5))
                ]
            case "object":
                return self.fields(shape, depth) if depth < 5 else {}
            case "boolean":
                return pick([True, False, True, False, "yes"])
            case "string":
                return pick(TEXTS)
        return pick(TYPED_NUMBERS if self.sometimes(0.3) else NUMBERS)

    def changed(self, value, shape):
        """With one value inside it made anew, left out or repeated."""
        if not isinstance(value, list | dict) or not value or self.sometimes(0.3):
            return self.value(shape, 1)
        value = value.copy()
        step = self.chance.choice([*value] if isinstance(value, dict) else range(len(value)))
        if self.sometimes(0.15):
            del value[step]
        elif isinstance(value, list) and self.sometimes(0.4):
            value.append(value[step] if self.sometimes(0.3) else self.value(shape.item(), 2))
        else:
            value[step] = self.changed(value[step], shape.at((step,)))
        return value

    def retyped(self, fields, like):
        """These fields with a few changed, or with some that the entry `like` has or might have."""
        shape, fields = like.schema.shape, dict(fields)
        keys = [key for key in shape.fields if key not in like.schema.shared or self.sometimes(0.25)]
        keys = [key for key in keys if key not in ("name", "based_on", "amends", "formerly")]
        for key in self.chance.sample(keys, min(len(keys), self.chance.choice([0, 1, 1, 2, 3]))):
            if key in fields and self.sometimes(0.2):
                del fields[key]
            elif key in ("requires", "excludes"):
                fields[key] = [self.name([like.kind])]
            else:
                fields[key] = self.changed(fields.get(key, like.fields.get(key)), shape.field(key))
        return fields

    def edits(self, like):
        """What a variant or an amendment of an entry might add, remove and take."""
        shape, made, pick = like.schema.shape, {}, self.chance.choice
        own = [key for key in shape.fields if key not in like.schema.shared]
        lists = [key for key in own if shape.field(key).types == {"array"}]
        if lists and self.sometimes(0.3):
            key = pick(lists)
            made["adds"] = {key: [self.value(shape.field(key).item(), 2) for _ in range(pick([1, 1, 2]))]}
        items = [
            f"{key}.{item.split(' (')[0]}"
            for key in lists
            for item in like.fields.get(key, ())
            if type(item) is str
        ]
        if own and self.sometimes(0.3):
            gone = pick(items if items and self.sometimes(0.5) else own)
            made["removes"] = [self.misspelt(gone) if self.sometimes() else gone]
        if any(entry.kind == "modifiers" for entry in self.entries) and self.sometimes(0.5):
            made["with"] = [self.name(["modifiers"]) + pick(BRACKETS[:8]) for _ in range(pick([1, 1, 2]))]
        return {key: edit for key, edit in made.items() if key in like.schema.possible_edits}
