"""A chart's series can be told apart."""

import itertools
import math
import re

import pytest

LOOKS = """(series) => series.map((each) => {
  const { color, strokeDasharray } = getComputedStyle(each.querySelector(".line, .stripes"));
  return [color, strokeDasharray];
})"""


@pytest.mark.parametrize(
    "media", [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"media": "print"}], ids=str
)
def test_series_differ_in_dashes_and_in_colour_whatever_the_accent(trial, media):
    page = trial("tavern/rules/luck/")
    page.emulate_media(**media)
    page.evaluate("document.documentElement.style.setProperty('--accent', 'light-dark(#c26200, #f7a844)')")
    for style in ("lines", "bars"):
        chart = page.locator(".chart:visible", has_text=f"Tabs as {style}")
        looks = chart.locator("g.series").evaluate_all(LOOKS)
        assert chart.locator(".legend .series").evaluate_all(LOOKS) == looks
        assert len({dashes for _, dashes in looks}) == 8
        colours = [[int(part) for part in re.findall(r"\d+", colour)] for colour, _ in looks[:6]]
        assert min(itertools.starmap(math.dist, itertools.combinations(colours, 2))) > 70
