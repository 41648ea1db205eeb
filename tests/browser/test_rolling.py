import pytest
from playwright.sync_api import expect

import sites


@pytest.mark.parametrize(
    ("dice", "cells", "lowest", "highest"),
    [
        ("d100", ["01-90", "91–00"], 1, 100),
        ("2d6+1", ["3-7", "8+"], 3, 13),
        ("d66", ["11-36", "41-66"], 11, 66),
        ("4dF", ["-4 to 0", "1-4"], -4, 4),
    ],
)
def test_a_roll_names_and_marks_its_row(project, serve, visit, dice, cells, lowest, highest):
    rows = {"items": {"properties": {"roll": {"type": "string", "x-roll": dice}}}}
    project.game(**{"tables/loot": {"properties": {"rows": rows}}})
    table = [{"roll": cell, "find": find} for cell, find in zip(cells, ("<b>Dust", "Gold"), strict=True)]
    project.write("catalog/trial/tables/loot.yaml", {"name": "Loot", "rows": table})
    project.write("catalog/trial/rules/loot.yaml", {"name": "Loot", "order": 1, "text": "![[tables/loot]]"})
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "trial/rules/loot/")
    for chance, said, row in (
        (0, f"{lowest}: <b>Dust", "Dust"),
        (3599, f"{highest}: Gold (roll 2)", "Gold"),
    ):
        page.evaluate(f"() => {{ crypto.getRandomValues = () => [{chance}] }}")
        page.get_by_role("button", name=f"Roll {dice}").click()
        expect(page.locator(".rule-table [role=status]")).to_have_text(said)
        expect(page.locator(".rolled")).to_contain_text(row)
