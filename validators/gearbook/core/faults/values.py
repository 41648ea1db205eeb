"""Faults in a value, or in what it would be taken to mean."""

from gearbook.core.problems import error, warning


@error
def unknown_field() -> None:
    """An entry has a field that its kind does not have. Most often it is misspelt.

    Fails:
        name: Rope
        wieght: 2

    Passes:
        name: Rope
        weight: 2
    """


@error
def missing_field() -> None:
    """An entry lacks a field that its kind requires.

    Where the source does not give a stat, never make one up: write `incomplete: true`, and it shows as
    wanted.

    Fails:
        weight: 2

    Passes:
        name: Rope
        weight: 2
    """


@error
def empty_value() -> None:
    """A field has a name and no value. What is unknown is left out.

    Fails:
        name: Rope
        weight:

    Passes:
        name: Rope
    """


@error
def wrong_type() -> None:
    """A value is not the sort of thing that its field holds: a number, text, a list.

    Fails:
        name: Rope
        weight: heavy

    Passes:
        name: Rope
        weight: 10
    """


@error
def unknown_choice() -> None:
    """A value is not one of its field's choices.

    Fails:
        name: Rope
        size: smal

    Passes:
        name: Rope
        size: small
    """


@error
def out_of_range() -> None:
    """A number, or the length of a text or list, is outside what its schema allows.

    Fails:
        name: Rope
        weight: -1

    Passes:
        name: Rope
        weight: 1
    """


@error
def wrong_form() -> None:
    """A text is not in the form that its field takes, such as dice notation.

    Fails:
        name: Club
        damage: 1d

    Passes:
        name: Club
        damage: 1d4
    """


@error
def repeated_item() -> None:
    """A list that takes each item once has one twice.

    Fails:
        name: Dart
        traits: [light, light]

    Passes:
        name: Dart
        traits: [light]
    """


@error
def not_allowed() -> None:
    """The schema rules out this value, or these fields together.

    Fails:
        name: Wand
        charges: 3
        contents: [rope]

    Passes:
        name: Wand
        charges: 3
    """


@error
def lost_text() -> None:
    """The file is legal YAML, but a `#` or a comma would drop or split part of a value.

    Fails:
        name: Game Trap #9

    Passes:
        name: "Game Trap #9"
    """


@error
def unclear_number() -> None:
    """A number can be read in two ways, or cannot be kept exactly.

    `1,000` is a thousand in some countries and one in others.

    Fails:
        name: Rope
        weight: 1,000

    Passes:
        name: Rope
        weight: 1000
    """


@warning
def doubtful_text() -> None:
    """The file is read as it stands, but that is probably not what was meant.

    Fails:
        name: Rope
        text: |
          Fifty feet of hemp.
          weight: 2

    Passes:
        name: Rope
        text: |
          Fifty feet of hemp.
        weight: 2
    """


@warning
def other_spelling() -> None:
    """A field or value has one clear meaning, but is not spelled as the schema spells it.

    It is read with that meaning. Editors and other tools are stricter, so `gearbook check --fix` rewrites
    it.

    Fails:
        name: Rope
        size: Small

    Passes:
        name: Rope
        size: small
    """


@warning
def unquoted_text() -> None:
    """A text looks like a number, `true` or `null`.

    It is kept exactly as typed, but other tools would change it, so `gearbook check --fix` puts it in
    quotes.

    Fails:
        name: 1873

    Passes:
        name: "1873"
    """


@warning
def garbled_text() -> None:
    """A text has marks of its way here: joined letters from a PDF, a wrong encoding, curly quotes round it.

    Fails:
        name: Ri<U+FB02>e

    Passes:
        name: Rifle
    """
