"""Faults of whole files and folders."""

from gearbook.core.problems import error, warning


@error
def stray_file() -> None:
    """A file or folder in the catalog would not be read.

    An entry is `catalog/GAME/KIND/NAME.yaml`, and its kind has a schema. Only the litter of editors and
    systems, and a README, is passed over in silence.

    Fails:
        # example/gear/tent.yaml.txt
        name: Tent

    Passes:
        # example/gear/tent.yaml
        name: Tent
    """


@error
def bad_file_name() -> None:
    """A file or folder is not named with lower-case letters, digits and hyphens.

    The name becomes the entry's id and its address on the site, and must work on every system.

    Fails:
        # example/gear/Long Rope.yaml
        name: Long Rope

    Passes:
        # example/gear/long-rope.yaml
        name: Long Rope
    """


@error
def duplicate_entry() -> None:
    """Two files would be the same entry.

    Fails:
        # example/gear/tent.yaml
        name: Tent
        # example/gear/tent.yml
        name: Big Tent

    Passes:
        # example/gear/tent.yaml
        name: Tent
        # example/gear/big-tent.yml
        name: Big Tent
    """


@error
def unreadable_file() -> None:
    """A file or folder cannot be opened, or is a link to something outside the project.

    Such a link is never followed, so a pull request cannot publish a file from the machine that checks it.

    Fails:
        # example/gear/tent.yaml -> ../../../../elsewhere.yaml

    Passes:
        # example/gear/tent.yaml
        name: Tent
    """


@error
def empty_file() -> None:
    """A file has no fields at all.

    Fails:
        # To do: a tent.

    Passes:
        name: Tent
    """


@error
def wrong_encoding() -> None:
    """A file is not plain text in UTF-8 or UTF-16.

    Older encodings cannot be told apart, and a wrong guess would change the text in silence.

    Fails:
        name: <0xC9>p<0xE9>e

    Passes:
        name: Épée
    """


@error
def over_limit() -> None:
    """A file is over 1 MB, is nested deeper than 32, or has aliases that expand past 100,000 values.

    No entry needs that much, and the limits keep one file from stalling the check.

    Fails:
        name: Rope
        notes: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]

    Passes:
        name: Rope
        notes: [long]
    """


@error
def newer_format() -> None:
    """A game is written in a newer catalog format than this Gearbook knows.

    Fails:
        # example/game.yaml
        format: 99
        name: Example
        license: CC0-1.0

    Passes:
        # house/game.yaml
        format: 1
        name: House
        license: CC0-1.0
        extends: example
    """


@error
def broken_schema() -> None:
    """A schema is not valid JSON Schema 2020-12, or names something that does not exist.

    Until it is mended, the entries of its kind are checked for syntax only.

    Fails:
        # schemas/example/mounts.schema.json
        {"properties": {"speed": {"type": "int"}}}

    Passes:
        # schemas/example/mounts.schema.json
        {"properties": {"speed": {"type": "integer"}}}
    """


@warning
def doubtful_schema() -> None:
    """A schema is valid, but has a misspelt keyword, which does nothing, or names another draft.

    Fails:
        # schemas/example/mounts.schema.json
        {"properties": {"speed": {"minimun": 0}}}

    Passes:
        # schemas/example/mounts.schema.json
        {"properties": {"speed": {"minimum": 0}}}
    """
