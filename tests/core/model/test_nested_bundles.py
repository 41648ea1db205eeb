"""Things count the same in a bundle, however deep, as they do loose."""

import gearbook
import sites
from samples import TEXT, closed, list_of


def derived(project, id):
    catalog = gearbook.load(project.root)
    assert catalog.problems == []
    return catalog.derived(catalog.entries[id])


def test_the_example_games_slots_reach_a_kit_inside_a_kit(tmp_path):
    project = sites.starter(tmp_path)
    project.write("catalog/example/gear/crate.yaml", "name: Crate\ncontents: [delvers-kit (2), spear]\n")
    project.write("catalog/example/kits/porter.yaml", "name: Porter\nmight: 5\ncontents: [crate, torch]\n")
    assert derived(project, "example/kits/porter")["slots_free"] == 2


def test_a_bundle_that_holds_only_bundles_has_their_totals(project):
    def holding(kind):
        return closed(contents=list_of(TEXT | {"x-ref": kind, "x-counts": True}))

    project.game(wares=closed(weight={"type": "number"}), sacks=holding("wares"), carts=holding("sacks"))
    project.write("catalog/trial/wares/brick.yaml", "name: Brick\nweight: 4\n")
    project.write("catalog/trial/sacks/sack.yaml", "name: Sack\ncontents: [brick (3)]\n")
    project.write("catalog/trial/carts/cart.yaml", "name: Cart\ncontents: [sack (2)]\n")
    assert derived(project, "trial/carts/cart") == {"total_weight": 24}
