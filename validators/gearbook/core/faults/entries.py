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
    """A table that a game's rules read has no file.

    Fails:
        # schemas/grunt/tables/morale.schema.json
        {"type": "object"}

    Passes:
        # schemas/grunt/tables/morale.schema.json
        {"type": "object"}
        # grunt/tables/morale.yaml
        name: Morale
    """


@error
def example_fails() -> None:
    """The rules, with the tables as they now are, do not give the answer that a worked example expects.

    A game's own examples run without its packs, so a house rule never breaks them.

    Fails:
        # twtw/examples/cut.yaml
        name: A cut
        rule: damage
        question: wounds
        inputs: {damage: 9, size: 6, kind: deadly}
        expect: {wounds: 2}

    Passes:
        # twtw/examples/cut.yaml
        name: A cut
        rule: damage
        question: wounds
        inputs: {damage: 9, size: 6, kind: deadly}
        expect: {wounds: 1}
    """
