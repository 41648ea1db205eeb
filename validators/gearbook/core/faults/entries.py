"""Faults in how entries build on each other."""

from gearbook.core.problems import error, warning


@error
def unknown_reference() -> None:
    """A field names an entry or a game that does not exist.

    An entry is named by its file's name, without `.yaml`.

    Fails:
        name: Dart
        traits: [lihgt]

    Passes:
        name: Dart
        traits: [light]
    """


@error
def circular_reference() -> None:
    """Variants are based on each other, or packs extend each other, in a circle.

    Fails:
        # example/gear/cord.yaml
        name: Cord
        based_on: cord

    Passes:
        # example/gear/cord.yaml
        name: Cord
        based_on: rope
    """


@warning
def unnamed_variant() -> None:
    """A variant has no name, so two entries go by the same one.

    Fails:
        based_on: rope
        weight: 5

    Passes:
        name: Silk Rope
        based_on: rope
        weight: 5
    """


@error
def bad_amendment() -> None:
    """An amendment is not in a pack, or not in the folder of the kind that it amends.

    Fails:
        # example/gear/lighter-rope.yaml
        amends: example/gear/rope
        weight: 5

    Passes:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
        # house/gear/rope.yaml
        amends: example/gear/rope
        weight: 5
    """


@error
def conflicting_amendments() -> None:
    """Two packs set the same field, and neither extends the other, so neither can win.

    Fails:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
        # house/gear/rope.yaml
        amends: example/gear/rope
        weight: 5
        # club/game.yaml
        format: 1
        name: Club
        license: CC0-1.0
        extends: example
        # club/gear/rope.yaml
        amends: example/gear/rope
        weight: 6

    Passes:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
        # house/gear/rope.yaml
        amends: example/gear/rope
        weight: 5
        # club/game.yaml
        format: 1
        name: Club
        license: CC0-1.0
        extends: house
        # club/gear/rope.yaml
        amends: example/gear/rope
        weight: 6
    """


@warning
def shadowed_entry() -> None:
    """A pack has a new entry under the name of one that it extends. Most often `amends` was forgotten.

    Fails:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
        # house/gear/rope.yaml
        name: Rope
        weight: 5

    Passes:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
        # house/gear/rope.yaml
        amends: example/gear/rope
        weight: 5
    """


@error
def former_name_taken() -> None:
    """`formerly` has a name that another entry uses, so a link to it could mean either.

    Fails:
        name: Cord
        formerly: [rope]

    Passes:
        name: Cord
        formerly: [twine]
    """


@error
def missing_table() -> None:
    """A table that a game's rules read has a schema, but no file.

    Fails:
        # schemas/example/tables/coins.schema.json
        {"properties": {"per_pound": {"type": "integer"}}}
        # example/derived/in-coins.yaml
        name: Weighs as many coins
        for: gear
        value: weight * table('coins').per_pound

    Passes:
        # schemas/example/tables/coins.schema.json
        {"properties": {"per_pound": {"type": "integer"}}}
        # example/tables/coins.yaml
        name: Coins
        per_pound: 50
    """


@error
def example_fails() -> None:
    """The rules, with the tables as they now are, do not give the answer that a worked example expects.

    A check has examples too: its `fails` must give its problem, and its `passes` must not. A game's own
    examples run without its packs, so a house rule never breaks them.

    Fails:
        # example/examples/far-throw.yaml
        name: A far throw
        rule: carrying
        question: throw
        inputs: {reach: 20, distance: 30}
        expect: {penalty: 0}

    Passes:
        # example/examples/far-throw.yaml
        name: A far throw
        rule: carrying
        question: throw
        inputs: {reach: 20, distance: 30}
        expect: {penalty: 2}
    """
