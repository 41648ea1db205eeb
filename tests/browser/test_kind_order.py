"""`kinds` in a `game.yaml` orders every list of them, under any choice of packs."""

from playwright.sync_api import expect

import sites
from samples import TEXT, closed, list_of

LISTS = {
    "./": "main .chips a",
    "trial/": ".shelves strong",
    "trial/armor/": ".tabs a",
    "trial/_book/": ".book > section > h2",
    "_form/": "main .chips a",
}


def test_the_authors_order_and_a_packs(project, visit, serve, tmp_path):
    thing = closed(traits=list_of(TEXT | {"x-ref": "traits"}))
    project.game(more="kinds: [weapons, armor]\n", armor=thing, gear=thing, traits=closed(), weapons=thing)
    project.game("ours", extends="trial", more="optional: true\nkinds: [pets, traits, armor]\n", pets=thing)
    for id in ("trial/armor", "trial/gear", "trial/traits", "trial/weapons", "ours/pets"):
        project.write(f"catalog/{id}/one.yaml", "name: One\nsummary: It is one.\n")
    sites.build(project, tmp_path / "rules")
    page = visit(serve(tmp_path / "rules"))
    orders = {"trial": "weapons armor gear traits", "ours": "pets traits armor weapons gear"}
    for choice, order in orders.items():
        kinds = order.split()
        for address, selector in LISTS.items():
            page.goto(f"{address}?house={choice}")
            words = " ".join(page.locator(f"{selector}:visible").all_inner_texts()).lower().split()
            assert [word for word in words if word in (*kinds, "pets")] == kinds, address
        page.goto(f"trial/_sheet/?house={choice}")
        lists = [kind.title() for kind in kinds if kind != "traits"]
        expect(page.locator(".lists thead th:first-child:visible")).to_have_text(lists)
        page.goto(f"_compare/?house={choice}")
        expect(page.locator("[name=kind] option")).to_have_text([f"{kind.title()} (Trial)" for kind in kinds])
