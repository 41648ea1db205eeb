import pytest

from samples import TEXT, WHOLE, closed, list_of

WARES = closed(
    per=WHOLE | {"x-lot": True},
    price=TEXT | {"x-measure": "money"},
    weight={"type": "number"},
    contents=list_of(TEXT | {"x-ref": "wares", "x-counts": True}),
)


@pytest.mark.parametrize(
    ("per", "contents", "totals"),
    [
        ("per: 20", "dart (40)", {"total_price": "2 gp", "total_weight": 3}),
        ("per: 20", "dart (10)", {"total_price": "5 sp", "total_weight": 0.75}),
        ("", "dart (2)", {"total_price": "2 gp", "total_weight": 3}),
        ("per: 20", "pair (4)", {"total_price": "2 gp", "total_weight": 3}),
        ("per: 0", "dart", {}),
    ],
)
def test_a_price_and_a_weight_are_for_the_whole_lot(project, per, contents, totals):
    project.game(more="units:\n  money: {gp: 1, sp: 1/10}\n", wares=WARES)
    project.write("catalog/trial/wares/dart.yaml", f"name: Dart\n{per}\nprice: 1 gp\nweight: 1.5\n")
    project.write("catalog/trial/wares/pair.yaml", "name: Pair\nper: 2\ncontents: [dart (20)]\n")
    project.write("catalog/trial/wares/quiver.yaml", f"name: Quiver\ncontents: [{contents}]\n")
    assert project.json("show", "trial/wares/quiver")["derived"] == totals


@pytest.mark.parametrize(
    ("contents", "totals"),
    [
        ("dart, pony", {"total_weight": 2}),
        ("dart, pony, rag", {"total_weight_at_least": 2}),
        ("pony", {}),
        ("dart, cart (2)", {"total_weight": 82}),
    ],
)
def test_only_what_could_have_a_weight_and_lacks_it_makes_a_total_unsure(project, contents, totals):
    holds = list_of(TEXT | {"x-ref": ["wares", "mounts", "carts"], "x-counts": True})
    project.game(wares=closed(weight=WHOLE, contents=holds), mounts=closed(), carts=closed(wheels=WHOLE))
    project.write("catalog/trial/derived/weight.yaml", "name: Weight\nfor: carts\nvalue: wheels * 10\n")
    files = {"wares/dart": "weight: 2", "wares/rag": "", "mounts/pony": "", "carts/cart": "wheels: 4"}
    for file, text in (files | {"wares/all": f"contents: [{contents}]"}).items():
        project.write(f"catalog/trial/{file}.yaml", f"name: {file}\n{text}\n")
    assert project.json("show", "trial/wares/all")["derived"] == totals
