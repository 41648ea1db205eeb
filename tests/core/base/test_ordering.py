import pytest

from gearbook.core.base.ordering import name_key


@pytest.mark.parametrize(
    "names",
    [
        ["Dagger", "Épée", "flail", "Zither"],
        ["Potion", "Potion 2", "Potion 10", "Potion 1,000", "Potion of Rest"],
        ["Sword -1", "Sword +1", "Sword +2", "Sword +10"],
        [".38 Special", ".44 Army", ".445 Long", ".45 Colt", "1851 Colt"],
        ["Lance", "Łuk", "Mace"],
        ["Miners' Lamp", "Miner’s Pick", "Mining Cart"],
        ["Арбалет", "Ёрш", "Меч"],
    ],
)
def test_names_sort_as_a_person_expects(names):
    assert sorted(names[1:] + names[:1], key=name_key) == names
