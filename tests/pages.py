"""Parts of a page that several browser tests look for."""

import re

CLIPPED = """(cards) => cards.filter((card) => {
    const [outer, face] = [card, card.querySelector(".face")].map((each) => each.getBoundingClientRect());
    return [...card.querySelectorAll("*")].some((part) => {
        const box = part.getBoundingClientRect();
        const bottom = part.closest(".face") ? face.bottom + 1 : outer.bottom;
        return box.right > outer.right || box.bottom > bottom;
    });
}).map((card) => card.firstChild.textContent)"""


def figure(scope, label):
    return scope.locator(".figures div").filter(has_text=re.compile(f"^{label}")).locator("dd")
