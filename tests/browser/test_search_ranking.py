"""What the search finds, asked of a built site's own script and index."""

import random
import string

import pytest

import sites

FIND = """async ([texts, view, game, most]) => {
    const { searcher } = await import("./_assets/pages/search/ranking.js");
    const records = await (await fetch("_search/index.json")).json();
    const { applies } = await import("./_assets/pages/common/page.js");
    const house = document.querySelector("[data-house]");
    if (house.checked !== (view === "whole")) house.click();
    const find = searcher(records.filter(({ views }) => applies(views)));
    const told = ({ record, ...how }) => ({ ...record, ...how, words: "" });
    return texts.map((text) => find(text, game).slice(0, most).map(told));
}"""
NAMES = ["Épée", "炎の長剣", "ロングソード", "Длинный меч", "Großschwert", "Sword +1", "Sword -1", "†"]


def found(page, text, view="whole", game=""):
    return page.evaluate(FIND, [[text], view, game, 1000])[0]


def misses(page, cases):
    """Of some pairs of a text and a name, those whose text does not find that name first."""
    results = page.evaluate(FIND, [[text for text, _ in cases], "whole", "", 1])
    firsts = [first[0]["name"] if first else "" for first in results]
    pairs = zip(cases, firsts, strict=True)
    return [(text, first) for (text, name), first in pairs if first.casefold() != name.casefold()]


@pytest.fixture
def names(shipped):
    return sorted({entry.name for entry in shipped.entries.values() if not entry.is_formula})


@pytest.fixture(scope="module")
def strangers(tmp_path_factory):
    """A game with names in other scripts, and a pack that has a word of its own in every place."""
    project = sites.starter(tmp_path_factory.mktemp("search") / "project")
    project.game("far", arms={"type": "object"})
    for number, name in enumerate(NAMES):
        project.write(f"catalog/far/arms/arm-{number}.yaml", {"name": name})
    project.write("catalog/far/arms/fan.yaml", "name: 扇\nsummary: 鉄でできた護身用の武器。\n")
    project.write("catalog/far/arms/pike.yaml", "name: Pike\nalso_called: [sarissa]\n")
    project.write("catalog/far/arms/short.yaml", "name: Short One\nbased_on: pike\n")
    project.write("catalog/far/arms/axe.yaml", "name: Axe\nalso_called: Old Faithful\n")
    project.game("ours", extends="far")
    for file, text in {
        "arms/new": "name: Zebrawood Club",
        "arms/pike": "amends: far/arms/pike\nalso_called: [zebrawood]",
        "arms/axe": "amends: far/arms/axe\nname: Zebrawood Axe",
        "questions/grain": "name: Zebrawood grain\nanswers: {grain: {value: 1}}",
        "checks/zebrawood": "name: Of zebrawood\nfor: arms\nwhen: name == 'Oak'\nmessage: It is oak",
    }.items():
        project.write(f"catalog/ours/{file}.yaml", text + "\n")
    sites.build(project, project.root / "site")
    with sites.serving(project.root / "site") as server:
        yield server


def test_every_name_finds_an_entry_of_that_name_first(games, names):
    assert misses(games(), [(name, name) for name in names]) == []


def mistyped(name, how, chance):
    """With one typo, at each of its letters in turn."""
    for at, letter in enumerate(name):
        before, after = name[:at], name[at + 1 :]
        if how == "dropped" and letter.isalpha():
            yield before + after
        elif how == "changed" and letter.isalpha():
            yield before + chance.choice(string.ascii_lowercase.replace(letter.lower(), "")) + after
        elif how == "swapped" and after and (letter + after[0]).isalpha() and letter != after[0]:
            yield before + after[0] + letter + after[1:]


@pytest.mark.parametrize("how", ["dropped", "changed", "swapped"])
def test_95_in_100_names_come_first_with_a_typo(games, names, how):
    chance = random.Random(how)
    typos = {name: [*mistyped(name, how, chance)] for name in names}
    cases = [(typo, name) for name in names if typos[name] for typo in chance.choices(typos[name], k=3)]
    missed = misses(games(), cases)
    assert len(missed) <= 0.05 * len(cases), missed


def test_names_are_found_as_players_type_them(games):
    cases = {
        "winchster": "Winchester Model 1873",
        "winchs": "Winchester Model 1873",
        "chester": "Winchester Model 1873",
        "1873 winchester price": "Winchester Model 1873",
        "deringer": ".41 Derringer",
        "hnery": "Henry Rifle",
        "flami": "Flaming Sword",
        "long bow": "Longbow",
        "bowieknife": "Bowie Knife",
        "smith and wesson schofeild": "Smith & Wesson Schofield",
        "duelists sabre": "Duelist's Sabre",
        "peacemakr": "Colt Single Action Army",
        "tomahawks": "Tomahawk",
        "plate mail": "Full Plate",
        "throing knife": "Throwing Knife",
        "shotgun": "Shotguns",
        "reload": "Loading",
        "reload time": "Loading",
        "relaod": "Loading",
        "jam": "Reliability and malfunctions",
    }
    assert misses(games(), [*cases.items()]) == []


def test_what_no_game_has_is_never_taken_for_something_else(games):
    page = games()
    for text in (
        "bazooka",
        "laser",
        "lance",
        "scepter",
        "crossbow",
        "katana",
        "xyzzy",
        "chain mail",
        "indented",
        "1852 colt",
        "(*",
    ):
        assert [each["name"] for each in found(page, text)[:1] if not each["farFetched"]] == [], text


def test_games_come_before_the_manual(games):
    page = games()
    for text in ("damage", "limits", "rules", "deflection", "unknown"):
        in_manual = [each["address"].startswith("_manual") for each in found(page, text) if not each["guess"]]
        assert in_manual == sorted(in_manual), text
        assert set(in_manual) == {False, True}, text
    assert found(page, "spreadsheets")[0]["address"] == "_manual/spreadsheets"


def test_names_in_any_script_are_found_by_a_part_and_without_accents(visit, strangers):
    cases = {
        "epee": "Épée",
        "長剣": "炎の長剣",
        "ソード": "ロングソード",
        "ろんぐ": "ロングソード",
        "ﾛﾝｸﾞ": "ロングソード",
        "護身": "扇",
        "длиный": "Длинный меч",
        "grossschwert": "Großschwert",
    }
    assert misses(visit(strangers), [*cases.items(), *zip(NAMES, NAMES, strict=True)]) == []


def test_other_names_find_an_entry_but_not_its_variants_and_are_no_stat(visit, strangers):
    page = visit(strangers)
    assert [each["name"] for each in found(page, "sarissa", "source")] == ["Pike"]
    for address, shown in (("pike", False), ("axe", True)):
        page.goto(f"far/arms/{address}/")
        assert ("Also called" in page.locator("main").text_content()) == shown


def test_no_word_of_a_pack_is_found_without_house_content(visit, strangers):
    page = visit(strangers)
    assert {each["address"] for each in found(page, "zebrawood")} == {
        "ours/arms/new",
        "far/arms/pike",
        "far/arms/axe",
        "far/_calculators",
        "_manual/checks/zebrawood",
    }
    for text in ("zebrawood", "zebrawod", "zebra"):
        assert found(page, text, "source") == []
