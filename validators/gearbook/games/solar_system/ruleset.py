"""What every chapter shares: the ruleset, the scale of results, and quality as an input."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Refused
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Ruleset

rules = Ruleset("solar-system")


def results(book: Book, _: Answer) -> list[int]:
    return sorted(book.column("results", "result"))


def named(book: Book, result: int) -> str:
    """`Great (3)`, or the bare number if it is off the scale."""
    names = {row["result"]: row["name"] for row in book.table("results")["rows"]}
    return f"{names[result]} ({result})" if result in names else str(result)


def fails(book: Book, result: int) -> bool:
    return bool(result < book.table("ability-checks")["success"])


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def imbuement_count(item: Entry, _: Book) -> int:
    return len(item.get("imbuements", ()))


def _unbroken_quality(item: Entry, _: Book) -> int:
    if not item["quality"]:
        raise Refused(f"{item.id} is broken, at quality 0; give the `quality` that it is repaired to")
    return int(item["quality"])


def within_quality(quality: int, number: int, thing: str) -> None:
    """What an entry gives is not held to an input's range, so it may exceed a quality that was typed."""
    if number > quality:
        raise Refused(f"quality {quality} holds at most {counted(quality, thing)}, not {number}")


QUALITY = Input(
    "quality",
    "Quality",
    lambda book, earlier: [result for result in results(book, earlier) if result],
    of={"equipment": _unbroken_quality},
)
IMBUEMENTS_WITHIN_QUALITY = Input(
    "imbuements",
    "Imbuements",
    lambda _, earlier: range(earlier["quality"] + 1),
    of={"equipment": imbuement_count},
)
