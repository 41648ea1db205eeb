import json
import shutil
import subprocess

import pytest

from gearbook.core.base.signs import name_among, signed_slug
from gearbook.core.base.words import slug
from scratch import REPO

SPELLED = {
    "Sword +1": "sword-plus-1",
    "Sword-1": "sword-1",
    "Sword−1": "sword-minus-1",
    "Sword (–1)": "sword-minus-1",
    "-1 Épée": "minus-1-épée",
    "Axe +1/-d4": "axe-plus-1-minus-d4",
    "Potion++": "potion-plus-plus",
    "Potion--": "potion-minus-minus",
    "B- rations": "b-minus-rations",
    "Rune−Sword": "rune-sword",
    "Hieb- und Stichwaffe": "hieb-und-stichwaffe",
    "Rope - 50 ft": "rope-50-ft",
    "Sword +3": "sword-plus-3",
}
TITLES = {"sword-1": "Sword +1", "potion": "Potion", "sword-3": "Sword -3", "sword-plus-3": "Sword +4+"}
SCRIPT = """
const [url, names, titles] = JSON.parse(process.argv[1]);
const { nameAmong, signedSlug } = await import(url);
const near = new Map(Object.entries(titles));
console.log(JSON.stringify(names.map(([name, usual]) => [signedSlug(name), nameAmong(name, usual, near)])));
"""


def test_a_sign_is_told_from_a_hyphen():
    assert {name: signed_slug(name) for name in SPELLED} == SPELLED


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node.js")
def test_the_browser_names_files_as_python_does():
    url = (REPO / "site/gearbook_site/theme/assets/engine/base/signs.js").as_uri()
    given = json.dumps([url, [[name, slug(name)] for name in SPELLED], TITLES])
    command = ["node", "--input-type=module", "-e", SCRIPT, given]
    result = subprocess.run(command, capture_output=True, check=True)
    assert json.loads(result.stdout) == [
        [spelled, name_among(name, slug(name), TITLES)] for name, spelled in SPELLED.items()
    ]
