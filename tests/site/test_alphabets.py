import json
import random
import re
import shutil
import subprocess
from itertools import pairwise
from string import ascii_lowercase

import pytest

from gearbook.core.base.alphabets import ALPHABETS, alphabet_of
from gearbook.core.base.ordering import name_key
from gearbook_site.pages.templates import THEME

SCRIPT = """
import { readFileSync } from "node:fs";
const { compareNames } = await import(process.argv[1]);
const sorted = JSON.parse(readFileSync(0, "utf8")).map(({ language, alphabet, words, names }) => [
  words.toSorted(new Intl.Collator(language).compare),
  names.toSorted((a, b) => compareNames(a, b, alphabet)),
]);
console.log(JSON.stringify(sorted));
"""
LANGUAGES = [*ALPHABETS, "de", "fr", "sv-FI"]


def case(language):
    """No two `words` tie, since each ends in its own number. `names` are awkward in every other way."""
    alphabet, chance = alphabet_of(language), random.Random(language)
    own = re.findall(r"\w+", alphabet or "ä é ö ü ç ß")
    plain = "абвгдежзиклмя" if language in ("ru", "uk") else ascii_lowercase
    words = [first + second for first in (*own, *plain) for second in (*plain[:2], plain[-6], own[-1])]
    words = [word for word in words if word != "zzs"]  # zs twice to a Hungarian, but not to us
    words += [word.upper() for word in words if word.isascii() or (len(word) == 2 and "ß" not in word)]
    pieces = [*own, *map(str.upper, own), "I", "İ", "a\u030a", "z", "Σ", " ", "2", "10", "'"]
    names = ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(200)]
    numbered = [f"{word} {n:04}" for n, word in enumerate(chance.sample(words, len(words)))]
    return {"language": language, "alphabet": alphabet, "words": numbered, "names": names}


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node.js")
def test_each_alphabet_is_unicodes_and_the_same_in_the_browser():
    cases, module = [*map(case, LANGUAGES)], (THEME / "assets/engine/base/ordering.js").as_uri()
    command = ["node", "--input-type=module", "-e", SCRIPT, module]
    done = subprocess.run(command, input=json.dumps(cases).encode(), capture_output=True, check=True)
    wrong = []
    for each, (collated, in_browser) in zip(cases, json.loads(done.stdout), strict=True):
        language = each["language"]
        for judge, names in (("Intl", collated), ("ordering.js", in_browser)):
            keys = [name_key(name, language) for name in names]
            wrong += [(language, judge, a[1], b[1]) for a, b in pairwise(keys) if a > b][:3]
    assert not wrong, str(wrong)


def test_exports_follow_the_language_and_formulas_do_not(project):
    project.game(more="language: sv\n", gear={"properties": {}})
    for slug, name in (("al", "Ål"), ("yxa", "Yxa")):
        project.write(f"catalog/trial/gear/{slug}.yaml", f"name: {name}\n")
    project.write("catalog/trial/derived/early.yaml", "name: Early\nfor: gear\nvalue: \"'Ål' < 'Yxa'\"\n")
    catalog = project.load()
    assert catalog.derived(catalog.entries["trial/gear/al"]) == {"early": True}
    sheet = project.run("export", "trial/gear", "--format", "csv").output
    assert sheet.index("Yxa") < sheet.index("Ål")
