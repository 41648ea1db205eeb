"""Dice and amounts keep their meaning, from the file through formulas, modifiers and packs."""

import csv
import io

import pytest

from samples import TEXT, closed, list_of, told

THING = "catalog/delve/gear/thing.yaml"
VALUES = {
    "damage == 'd10' and damage == '1D10' and damage != '2d5'": True,
    "damage == 'd8+1'": False,
    "[damage > '1d6', damage < '10d12', damage >= 'd8+1', damage > 'd8+1']": [True, True, True, False],
    "damage > 5": True,
    "damage + 1": "1d10+1",
    "damage + dice('d10') - 2": "2d10-2",
    "[damage.min, damage.mean, damage.max]": [1, 5.5, 10],
    "damage + ' fire'": "1d10 fire",
    "damage + '+1'": "1d10+1",
    "split(damage, 'd')": ["1", "10"],
    "'d1' in damage and same(damage, '1D10')": True,
    "max(damage, '2d6')": "2d6",
    "[dice('6d6x3').min, dice('6d6x3').max]": [18, 108],
    "price > '1 gp' and price == '50 sp' and price in ['4 gp', '500 cp']": True,
    "sorted(['Potion 10', 'Zither', 'Épée', 'Potion 2', 'flail'])": [
        "Épée",
        "flail",
        "Potion 2",
        "Potion 10",
        "Zither",
    ],
}


@pytest.mark.parametrize("formula", VALUES)
def test_a_value(value, formula):
    assert value(formula) == VALUES[formula]


def test_dice_without_sides_need_a_usual_die(game, stat):
    game.write(THING, "name: Thing\ndamage: 2d+1\n")
    [problem] = game.problems()
    assert (problem["rule"], problem["line"], "`usual_die: 6`" in told(problem)) == ("wrong-form", 2, True)
    game.edit("catalog/delve/game.yaml", "units:", "usual_die: 6\nunits:")
    stat("\"[damage.max, damage == '2d6+1', damage < '3D', text(damage + 1)]\"")
    assert game.json("show", "delve/gear/thing")["derived"]["odd"] == [13, True, True, "2d+2"]


@pytest.mark.parametrize(
    ("price", "modifiers", "expected"),
    [
        ("2 gp", "[third]", "6 sp 6⅔ cp"),
        ("2 gp", "[third, thrice]", "2 gp"),
        ("6 sp 6⅔ cp", "[thrice]", "2 gp"),
    ],
)
def test_an_amount_is_exact_through_modifiers(game, price, modifiers, expected):
    for name, sum in (("third", "/ 3"), ("thrice", "* 3")):
        sets = f"sets:\n  price: price {sum}\n  weight: weight {sum}\n"
        game.write(f"catalog/delve/modifiers/{name}.yaml", f"name: {name}\nfor: gear\n{sets}")
    game.write("catalog/delve/gear/base.yaml", f"name: Base\nprice: {price}\nweight: 10\n")
    game.write(THING, f"name: Thing\nbased_on: base\nwith: {modifiers}\n")
    assert game.json("show", "delve/gear/thing")["fields"]["price"] == expected


def test_three_thirds_are_a_whole(game):
    game.write("catalog/delve/modifiers/third.yaml", "name: Third\nfor: gear\nsets:\n  weight: weight / 3\n")
    game.write("catalog/delve/gear/base.yaml", "name: Base\nweight: 10\n")
    game.write(THING, "name: Thing\nbased_on: base\nwith: [third]\n")
    game.write("catalog/delve/kits/three.yaml", "name: Three\ncontents: [thing (3)]\n")
    total = game.json("show", "delve/kits/three")["derived"]["total_weight"]
    assert (total, type(total)) == (10, int)


def test_the_last_pack_to_state_rates_sets_them_for_all(game):
    game.game("silver", "delve", "optional: true\nunits:\n  money: {gp: 1, sp: 1/20, cp: 1/200}\n")
    game.write(THING, "name: Thing\nprice: 15 sp\n")
    game.write("catalog/delve/kits/two.yaml", "name: Two\ncontents: [thing (2)]\n")
    usual, silver = (game.json("show", "delve/kits/two", *pack) for pack in ((), ("--pack", "silver")))
    assert (usual["derived"]["total_price"], silver["derived"]["total_price"]) == ("3 gp", "1 gp 10 sp")
    assert silver["amounts"] == {"total_price": {"value": 1.5, "unit": "gp"}}


def test_programs_get_an_amount_as_a_number_too(game):
    shown = game.json("show", "delve/gear/chalk")
    assert (shown["fields"]["price"], shown["amounts"]) == ("2 cp", {"price": {"value": 0.02, "unit": "gp"}})
    sheet = game.run("export", "delve/gear", "--format", "csv", "--resolved").stdout
    rows = list(csv.reader(io.StringIO(sheet)))
    assert [row[-1] for row in rows] == ["price_value", "0.02", "1200", "", "5"]


def test_a_pack_that_restates_a_value_is_not_marked(game):
    game.game("house", "delve")
    game.write(
        "catalog/house/gear/pike.yaml", "amends: delve/gear/pike\nprice: 50 sp\ndamage: d10\nhands: 1\n"
    )
    marked = [
        line.split()[0] for line in game.run("show", "delve/gear/pike").stdout.splitlines() if "house" in line
    ]
    assert marked == ["Hands"]


class TestContainers:
    @pytest.fixture(autouse=True)
    def _a_sack(self, game):
        held = list_of(TEXT | {"x-ref": ["gear", "kits"], "x-counts": True})
        empty = {"type": "boolean", "x-container": True}
        game.write(
            "schemas/delve/kits.schema.json", closed(weight={"type": "number"}, empty=empty, contents=held)
        )
        game.write("catalog/delve/kits/cart.yaml", "name: Cart\ncontents: [sack (2)]\n")

    def weight(self, game, sack):
        game.write("catalog/delve/kits/sack.yaml", f"name: Sack\ncontents: [pike]\n{sack}\n")
        return game.json("show", "delve/kits/cart")["derived"]["total_weight"]

    def test_its_own_weight_is_added_to_its_contents(self, game):
        assert (self.weight(game, "weight: 1\nempty: true"), game.problems()) == (20, [])

    def test_otherwise_it_stands_for_the_whole(self, game):
        assert (self.weight(game, "weight: 12"), game.problems()) == (24, [])

    def test_a_whole_that_is_lighter_than_its_contents_is_a_warning(self, game):
        assert self.weight(game, "weight: 1") == 2
        [problem] = game.problems()
        assert (problem["rule"], problem["severity"], problem["line"]) == (
            "lighter-than-contents",
            "warning",
            3,
        )
        assert "`empty: true`" in problem["help"]


def test_bundles_in_bundles_are_totalled_whole(game):
    game.write(THING, "name: Coin\nprice: 1 gp\n")
    for n in range(260):
        inner = f", box-{n - 1}" if n else ""
        game.write(f"catalog/delve/kits/box-{n}.yaml", f"name: Box {n}\ncontents: [thing{inner}]\n")
    assert game.json("show", "delve/kits/box-259")["derived"] == {"total_price": "260 gp"}


def test_too_much_work_with_fractions_is_refused(stat):
    game = stat("len(rolls(list(1/(n+10**40) for n in range(1,100)), 3))")
    [problem] = game.problems()
    assert (problem["rule"], problem["line"]) == ("over-limit", 3)
