"""Faults in formulas."""

from gearbook.core.problems import error


@error
def bad_formula() -> None:
    """A formula cannot be read.

    Formulas compare with `==`, take a power with `**`, choose with `A if CONDITION else B`, and do not start
    with `=`.

    Fails:
        # example/derived/hands.yaml
        name: Hands
        for: gear
        value: 2 if size = 'large' else 1

    Passes:
        # example/derived/hands.yaml
        name: Hands
        for: gear
        value: 2 if size == 'large' else 1
    """


@error
def unknown_name() -> None:
    """A formula names a field, a stat, a column, a choice, an input or a function that does not exist.

    Fails:
        # example/derived/stones.yaml
        name: Stones
        for: gear
        value: wieght / 14

    Passes:
        # example/derived/stones.yaml
        name: Stones
        for: gear
        value: weight / 14
    """


@error
def circular_formula() -> None:
    """A stat or a question is worked out from itself, directly or through others.

    A stat may use the same stat of another entry, as a kit does that of each thing in it.

    Fails:
        # example/derived/bulk.yaml
        name: Bulk
        for: gear
        value: bulk + 1

    Passes:
        # example/derived/bulk.yaml
        name: Bulk
        for: gear
        value: weight + 1
    """


@error
def failing_formula() -> None:
    """A formula cannot be worked out for some entry: it divides by 0, say, or adds a text to a number.

    The problem names the first such entry. Where the formula comes with Gearbook, this is only a warning.

    Fails:
        # example/derived/heavy-blow.yaml
        name: Heavy blow
        for: gear
        value: damage + 1

    Passes:
        # example/derived/heavy-blow.yaml
        name: Heavy blow
        for: gear
        value: dice(damage) + 1
    """


@error
def repeated_stat() -> None:
    """Two derived stats of one kind have the same key. To change a game's stat, a pack `amends` it.

    Fails:
        # example/derived/room.yaml
        name: Room
        key: slots
        for: gear
        value: 1

    Passes:
        # example/derived/room.yaml
        name: Room
        for: gear
        value: 1
    """
