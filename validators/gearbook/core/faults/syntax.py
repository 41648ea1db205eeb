"""Faults in how a file is written."""

from gearbook.core.problems import error


@error
def bad_syntax() -> None:
    """A line is neither a field, nor an item of a list, nor part of a text.

    Fails:
        name: Rope
        weight = 2
        size: small

    Passes:
        name: Rope
        weight: 2
        size: small
    """


@error
def bad_indentation() -> None:
    """A line is indented more or less than the lines that it belongs with.

    Indentation says what is inside what, so a slip would move a field or make it part of a text.

    Fails:
        name: Rope
          weight: 2

    Passes:
        name: Rope
        weight: 2
    """


@error
def tab_indentation() -> None:
    """A line is indented with a tab. YAML takes only spaces.

    Fails:
        name: Rope
        notes:
        <U+0009>- long

    Passes:
        name: Rope
        notes:
          - long
    """


@error
def missing_space() -> None:
    """A field's colon or an item's hyphen has no space after it.

    Fails:
        name: Rope
        weight:2
        size: small

    Passes:
        name: Rope
        weight: 2
        size: small
    """


@error
def needs_quotes() -> None:
    """A text has a sign that means something else in YAML, such as `: ` or a leading `[`, `*` or `&`.

    Fails:
        name: Rope
        summary: Fulton: the best in the West

    Passes:
        name: Rope
        summary: "Fulton: the best in the West"
    """


@error
def never_closed() -> None:
    """A quote or a bracket is opened and never closed, so it would swallow the lines below.

    Fails:
        name: Rope
        notes: [long, strong
        weight: 2

    Passes:
        name: Rope
        notes: [long, strong]
        weight: 2
    """


@error
def invisible_character() -> None:
    """A file has a character that cannot be seen, or a no-break space where a space has a meaning.

    These come with text from web pages and PDFs. Two names that look alike would differ.

    Fails:
        name: Rope
        weight:<U+00A0>2
        size: small

    Passes:
        name: Rope
        weight: 2
        size: small
    """


@error
def pasted_leftover() -> None:
    """A code fence, a diff's signs or the like was pasted along with the entry.

    Fails:
        ```yaml
        name: Rope
        ```

    Passes:
        name: Rope
    """


@error
def merge_conflict() -> None:
    """Git could not merge two edits, and left both in the file.

    Fails:
        name: Rope
        <<<<<<< ours
        weight: 2
        =======
        weight: 3
        >>>>>>> theirs

    Passes:
        name: Rope
        weight: 3
    """


@error
def yaml_tag() -> None:
    """A value starts with `!`, which makes it a YAML tag. A catalog is plain data, and has none.

    Fails:
        name: !Danger

    Passes:
        name: "!Danger"
    """


@error
def repeated_field() -> None:
    """A field is set twice. Other tools would keep one of the values and say nothing.

    Fails:
        name: Rope
        weight: 2
        weight: 3

    Passes:
        name: Rope
        weight: 3
    """


@error
def not_one_entry() -> None:
    """A file holds a list or several entries. Each entry has a file of its own, whose name is its id.

    Fails:
        name: Rope
        ---
        name: Tent

    Passes:
        name: Rope
    """
