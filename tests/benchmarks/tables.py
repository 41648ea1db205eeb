"""How long a kind's table takes to sort and to filter in Chromium, from the event to the next paint."""

import statistics
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).resolve().parent.parent))

import chromium
from sites import serving

TIMED = """async ([selector, text]) => {
    // A timer set in an animation frame runs once that frame is laid out and painted.
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const control = document.querySelector(selector);
    // The slowest case is a table that has put all its rows on the page, and must take them off again.
    do await painted();
    while (document.querySelector(".listing").ariaBusy === "true");
    const start = performance.now();
    if (text === null) control.click();
    else {
        control.value = text;
        control.dispatchEvent(new Event("input", {bubbles: true}));
    }
    await painted();
    return performance.now() - start;
}"""


def measure(site: Path) -> dict[str, float]:
    """Median milliseconds on the table of Metaforce's weapons: each column both ways, and a few texts."""
    with serving(site) as server, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.url}metaforce/weapons/", timeout=120_000)
        columns = range(1, page.locator(".listing thead button").count() + 1)
        actions = {
            "sorting": [(f".listing th:nth-child({n}) button", None) for n in columns for _ in "↑↓"],
            "filtering": [("[name=q]", text) for text in ("e", "ed", "medium", "", "d8", "1", "12", "")],
        }
        return {
            name: statistics.median(page.evaluate(TIMED, list(step)) for step in steps)
            for name, steps in actions.items()
        }
