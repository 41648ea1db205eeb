import pytest

from gearbook.core.book import Book


@pytest.fixture(autouse=True)
def every_ruling_that_is_named_exists(monkeypatch):
    """A step drops the name of an unknown ruling in silence, so every test here watches for one."""
    step = Book.step

    def strict(book, text, *rulings):
        assert all(f"{book.game.base.id}/rulings/{name}" in book.entries for name in rulings), rulings
        step(book, text, *rulings)

    monkeypatch.setattr(Book, "step", strict)


@pytest.fixture
def whole_range(shipped):
    """Put a question over all `size` of its sets of inputs, and compare each answer with an oracle's."""

    def compare(id, oracle, size):
        question, game = shipped.question(id), shipped.games[id.partition("/")[0]]
        grid = list(question.grid(shipped.book(game)))
        assert len(grid) == size
        for inputs in grid:
            answer, expected = question.answer(shipped.book(game), inputs), oracle(**inputs)
            assert {key: answer[key] for key in expected} == expected, inputs
            assert answer["steps"]
            assert answer.keys() == {*question.answers, "steps", "rulings"}

    return compare


@pytest.fixture
def rulings_of(shipped):
    """The rulings behind the answer to `QUESTION KEY=VALUE…`, without their game's folder."""

    def ask(game, asked):
        name, *pairs = asked.split()
        answer = shipped.ask(f"{game}/{name}", **dict(pair.split("=") for pair in pairs))
        return [id.removeprefix(f"{game}/rulings/") for id in answer["rulings"]]

    return ask
