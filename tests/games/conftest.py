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
