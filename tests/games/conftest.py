import pytest

from grids import grid


@pytest.fixture
def whole_range(shipped):
    """Put a question over all `size` of its sets of inputs, and compare each answer with an oracle's."""

    def compare(id, oracle, size):
        cases = grid(shipped, id)
        assert len(cases) == size
        for inputs in cases:
            answer, expected = shipped.ask(id, **inputs), oracle(**inputs)
            assert {key: answer[key] for key in expected} == expected, inputs
            assert answer["steps"]
            assert all(step.endswith(".") for step in answer["steps"])

    return compare


@pytest.fixture
def rulings_of(shipped):
    """The rulings behind the answer to `QUESTION KEY=VALUE…`, without their game's folder."""

    def ask(game, asked):
        name, *pairs = asked.split()
        answer = shipped.ask(f"{game}/{name}", **dict(pair.split("=") for pair in pairs))
        return [id.removeprefix(f"{game}/rulings/") for id in answer["rulings"]]

    return ask
