"""Parts of a page that several browser tests look for."""

import csv
import io
import re

from scratch import REPO

AXE = REPO / "site/node_modules/axe-core/axe.min.js"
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


def findings(page):
    """What axe finds that is serious or critical, in both colour schemes."""
    assert AXE.exists(), "axe-core is missing; run `npm install` in site/"
    page.evaluate(AXE.read_text("utf-8"))
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        found += [
            (scheme, each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
    return found


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    return [*csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))]
