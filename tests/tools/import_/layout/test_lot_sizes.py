import pytest


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Quantity,Cost,Contents\nDarts,20,1 gp\nQuiver,,,Darts (40)\n",
        "Name,Per,Cost,Contents\nDarts (20),20,1 gp\nQuiver,,,Darts x40\n",
        "Name,Cost,Contents\nDarts (20),1 gp\nQuiver,,Darts (40)\n",
        "Name,Cost,Contents\nDarts (20),1 gp\nQuiver,,Darts (20) x2\n",
    ],
)
def test_forty_darts_sold_by_the_twenty_are_two_lots(empty, sheet):
    assert "how many the price and weight are for" in empty.load_sheet(sheet).stdout
    assert empty.json("show", "trial/gear/quiver")["derived"] == {"total_cost": "2 gp"}
    assert empty.load_sheet(sheet).stdout.endswith(": 2 unchanged.\n")


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Quantity,Size\nDart,20,1\n",
        "Name,Quantity,Cost each\nDart,20,1 gp\n",
        "Name,Quantity,Cost\nDart,20,1 gp\nBolt,0,1 gp\n",
        "Name,Cost\nWand (7),1 gp\nMuskets (1777),9 gp\nChains (10 feet),5 gp\n",
        "Name,Cost\nNails (10),1 gp\nNails (50),4 gp\n",
    ],
)
def test_other_numbers_are_no_lots(empty, sheet):
    names = {fields["name"] for fields in empty.imported(sheet).values()}
    assert names == {line.partition(",")[0] for line in sheet.splitlines()[1:]}
    assert "x-lot" not in empty.read("schemas/trial/gear.schema.json")
