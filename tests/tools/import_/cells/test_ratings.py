import pytest


@pytest.mark.parametrize(
    ("typed", "listed", "takes"),
    [
        ("Pierce 2", "pierce (2)", "integer"),
        ("Pierce +2", "pierce (+2)", "integer"),
        ("Pierce −1", "pierce (-1)", "integer"),
        ("Pierce: 2", "pierce (2)", "integer"),
        ("Blast 1d6", "blast (1d6)", "dice"),
        ("Thrown 20/60", "thrown (20/60)", "text"),
        ("Long Volley 30 ft.", "long-volley (30 ft.)", "text"),
        ("Mark 2", "mark-2", None),
        ("Scope 2x", "scope-2x", None),
        ("2x", "2x", None),
    ],
)
def test_a_rating_in_a_new_kind(empty, typed, listed, takes):
    entries = empty.imported(f'Name,Traits\nAwl,"Light, {typed}"\n', to="fresh/gear")
    assert entries["awl"]["traits"] == ["light", listed]
    assert empty.load().entries[f"fresh/traits/{listed.split()[0]}"].takes == takes


def test_a_rating_of_a_trait_that_exists(trial):
    trial.write("catalog/trial/traits/thrown-2.yaml", "name: Thrown 2\n")
    entries = trial.imported("Name,Traits\nAwl,Thrown 20/60\nDart,Thrown 2\n")
    assert [entries[name]["traits"] for name in ("awl", "dart")] == [["thrown (20/60)"], ["thrown-2"]]
    assert "Light takes no value" in trial.refused("Name,Traits\nPin,Light 2\n")
