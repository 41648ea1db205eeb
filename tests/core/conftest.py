import pytest

from samples import GEAR


@pytest.fixture
def gear(project):
    """Save one entry in a game with a field of every sort; get its fields and its problems."""

    def check(text, schema=GEAR):
        project.game(gear=schema)
        project.write("catalog/trial/gear/item.yaml", text if isinstance(text, bytes) else text.encode())
        problems = project.problems()
        entry = project.load().entries.get("trial/gear/item")
        return entry and entry.fields, problems

    return check
