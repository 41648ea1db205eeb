import json

import pytest

from repository import commit, snapshot
from scratch import Project
from sites import build

FIELDS = {
    "price": {"type": ["number", "string"], "x-measure": "money"},
    "weight": {"type": "number", "x-unit": "lb"},
}
UNITS = "units:\n  money: {gp: 1, sp: 1/10}  # coins\n"
WEAPONS = {"axe": 10, "bow": 20, "club": 30, "dart": 40, "pike": 50}
ARMOR = {"helm": 60, "mail": 70, "plate": 80}
CHANGES = "catalog/trial/CHANGES.md"


def write(project, kind, name, price, weight=None, more=""):
    weight = weight or (WEAPONS | ARMOR).get(name, 10) // 10
    text = f"name: {name.title()}\nprice: {price} gp\nweight: {weight}\n{more}"
    project.write(f"catalog/trial/{kind}/{name}.yaml", text)


@pytest.fixture
def trial(project):
    kinds = {kind: {"title": kind.title(), "properties": FIELDS} for kind in ("weapons", "armor")}
    project.game(more=UNITS, **kinds)
    project.game("ours", extends="trial")
    for kind, prices in (("weapons", WEAPONS), ("armor", ARMOR)):
        for name, price in prices.items():
            write(project, kind, name, price)
    project.write("catalog/trial/derived/resale.yaml", "name: Resale\nfor: weapons\nvalue: price / 2\n")
    commit(project.root)
    return project


def release(project, version="1.10", game="trial"):
    result = project.run("release", game, version, "--since", "HEAD")
    assert result.exit_code == 0, result.output
    return project.read(f"catalog/{game}/CHANGES.md")


def lines(project, game="trial"):
    return [line for line in release(project, game=game).splitlines()[1:] if line]


def test_every_price_is_one_line_and_the_game_file_stays_as_typed(trial):
    typed = trial.read("catalog/trial/game.yaml")
    for kind, prices in (("weapons", WEAPONS), ("armor", ARMOR)):
        for name, price in prices.items():
            write(trial, kind, name, price * 2)
    assert release(trial) == "## 1.10\n\n- All prices doubled\n"
    assert trial.read("catalog/trial/game.yaml").replace('version: "1.10"\n', "") == typed
    assert trial.load().games["trial"].version == "1.10"
    assert trial.problems() == []


def test_all_is_said_only_of_all(trial):
    for name, price in WEAPONS.items():
        write(trial, "weapons", name, 7 if name == "pike" else price * 11 // 10)
    for name, price in ARMOR.items():
        write(trial, "armor", name, price, weight=price // 10 + 1)
    assert lines(trial) == [
        "### Armor",
        "- All weights of armor +1 lb",
        "### Weapons",
        "- Prices of weapons up 10%, but for [[weapons/pike|Pike]]",
        "- [[weapons/pike|Pike]]: Price 50 gp → 7 gp",
    ]


def test_some_of_a_kind_are_counted_and_named(trial):
    for name in ("axe", "bow", "club"):
        write(trial, "weapons", name, WEAPONS[name] + 1)
    links = "[[weapons/axe|Axe]], [[weapons/bow|Bow]] and [[weapons/club|Club]]"
    assert lines(trial) == ["### Weapons", f"- Price +1 gp for 3 weapons: {links}"]


def test_rounded_results_are_a_range(trial):
    for n in range(8):
        write(trial, "armor", f"cap-{n}", 31 + n)
    commit(trial.root)
    for n in range(8):
        write(trial, "armor", f"cap-{n}", round((31 + n) * 1.5))
    (_, line) = lines(trial)
    assert line.startswith("- Price up about 48% to 52% for 8 items: ")


def test_what_comes_goes_and_is_renamed_in_plain_words(trial):
    write(trial, "weapons", "sling", 1)
    trial.write("catalog/trial/weapons/odd.yaml", "name: '<b>*Odd*</b> [[x]]'\n")
    (trial.root / "catalog/trial/armor/helm.yaml").unlink()
    write(trial, "armor", "mail", 70, more="text: Stops a [[weapons/dart]].\nsource: p. 4\n")
    assert trial.run("rename", "trial/weapons/pike", "Long Spear").exit_code == 0
    trial.edit("catalog/trial/derived/resale.yaml", "/ 2", "/ 4")
    found = lines(trial)
    assert found[:6] == [
        "### Armor",
        "- Withdrawn: Helm",
        "- [[armor/mail|Mail]]: description reworded",
        "### Weapons",
        "- New: [[weapons/odd]] and [[weapons/sling|Sling]]",
        "- Pike is now called [[weapons/long-spear|Long Spear]]",
    ]
    assert found[6].startswith("- Changed as a result: [[weapons/axe|Axe]], ")
    assert found[7:] == ["### Derived stats", "- [[derived/resale|Resale]]: works differently"]


def test_a_game_and_its_pack_each_tell_their_own(trial):
    write(trial, "weapons", "axe", 11)
    write(trial, "weapons", "sling", 1)
    trial.write("catalog/ours/weapons/axe.yaml", "amends: trial/weapons/axe\nweight: 9\n")
    trial.write("catalog/ours/armor/helm.yaml", "amends: trial/armor/helm\nwithdrawn: true\n")
    assert lines(trial) == [
        "### Weapons",
        "- New: [[weapons/sling|Sling]]",
        "- [[weapons/axe|Axe]]: Price 10 gp → 11 gp",
    ]
    assert lines(trial, "ours") == [
        "### Armor",
        "- Withdrawn: Helm",
        "### Weapons",
        "- [[trial/weapons/axe|Axe]]: Weight 1 lb → 9 lb",
    ]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("", "## 1.0\r\n\r\nOld.\r\n"),
        ("\ufeff# Changes\r\n\r\nHello.\r\n\r\n", "## 1.1\r\n"),
        ("", "# 1.0\r\n"),
    ],
)
def test_all_that_is_there_is_kept(trial, above, below):
    trial.write(CHANGES, (above + below).encode())
    write(trial, "weapons", "sling", 1)
    part = "## 1.10\r\n\r\n### Weapons\r\n\r\n- New: [[weapons/sling|Sling]]\r\n\r\n"
    assert release(trial) == above + part + below


def test_a_default_that_moves_a_stat_is_a_change(trial):
    schema = {"properties": FIELDS | {"reach": {"type": "integer", "default": 1}}}
    trial.write("schemas/trial/armor.schema.json", schema)
    trial.write("catalog/trial/derived/span.yaml", "name: Span\nfor: armor\nvalue: reach * 2\n")
    commit(trial.root)
    trial.edit("schemas/trial/armor.schema.json", '"default": 1', '"default": 2')
    assert "[[armor/helm|Helm]]" in release(trial)


def test_a_copy_of_the_game_has_its_changes(trial, tmp_path):
    trial.write(CHANGES, "## 1\n")
    assert trial.run("init", tmp_path / "club", "--extends", trial.root / "catalog/trial").exit_code == 0
    trial.write(CHANGES, "## 2\n")
    club = Project(tmp_path / "club")
    assert club.run("update").exit_code == 0
    assert club.load().games["trial"].changes == "## 2\n"


def test_a_new_pack_is_a_first_version(trial):
    trial.game("more", extends="trial")
    assert lines(trial, "more") == ["The first version."]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["trial", "1.0", "--since", "HEAD"], "already"),
        (["trial", " ", "--since", "HEAD"], "one line"),
        (["trial", "2", "--since", "nowhere"], "no revision"),
        (["trail", "2", "--since", "HEAD"], "did you mean `trial`"),
        (["grunt", "2", "--since", "HEAD"], "comes with Gearbook"),
    ],
)
def test_refusals_write_nothing(trial, arguments, words):
    trial.write(CHANGES, "## Version 1.0 (spring)\n")
    write(trial, "weapons", "sling", 1)
    if "grunt" in arguments:
        trial.game("more", extends="grunt")
    before, result = snapshot(trial.root), trial.run("release", *arguments)
    assert result.exit_code == 2
    assert words in result.stderr
    assert snapshot(trial.root) == before


def test_no_change_a_dry_run_and_errors_write_nothing(trial):
    for price, flags, status, words in (
        (10, [], 0, "Nothing in Trial has changed"),
        (11, ["--dry-run"], 0, "Price 10 gp → 11 gp"),
        ("dear", [], 1, "axe.yaml:2"),
    ):
        write(trial, "weapons", "axe", price)
        before, result = snapshot(trial.root), trial.run("release", "trial", "2", "--since", "HEAD", *flags)
        assert (result.exit_code, snapshot(trial.root)) == (status, before)
        assert words in result.output


def test_the_file_is_read_as_any_text_is(trial):
    trial.write(CHANGES, b"## 1\n\ncaf\xe9\n")
    assert trial.found() == [("wrong-encoding", 3, 4)]
    trial.write(CHANGES, "## 1\n\n[[weapons/gone]]\n")
    assert trial.run("check", "--strict", CHANGES).exit_code == 0
    assert "Nothing in the game has changed" in trial.run("diff", "HEAD").stdout
    (trial.root / CHANGES).rename(trial.root / "catalog/trial/CHANGELOG.md")
    assert "rename it to CHANGES.md" in trial.run("check").output


def test_the_site_has_the_version_the_changes_and_the_language(trial, tmp_path):
    trial.edit("catalog/trial/game.yaml", "license", "version: 1.10\nlanguage: sv\nlicense")
    trial.write("catalog/trial/weapons/al.yaml", "name: Ål\nformerly: [eel]\n")
    old = "[[weapons/eel|Eel]], [[weapons/war-fork]], [[a/b/c/d|<i>Net</i>]] <script> ![x](x.png)"
    trial.write(CHANGES, f"## 1.10\n\n- {old}\n")
    trial.write("catalog/ours/CHANGES.md", "## 1\n\n- [[weapons/axe]]\n")
    build(trial, tmp_path / "site")

    def page(address):
        return (tmp_path / "site" / address / "index.html").read_text("utf-8")

    new = page("trial/_new")
    assert 'trial/weapons/al/">Eel</a>, war fork, &lt;i&gt;Net&lt;/i&gt; &lt;script&gt;' in new
    assert "trial/weapons/axe/" in page("ours/_new")
    assert "trial/_new/" in page("trial")
    assert "<dd>1.10</dd>" in page("trial")
    assert "Version 1.10" in page("trial/_book")
    assert "version 1.10" in page("trial/weapons/axe")
    assert '<html lang="sv"' in page("ours")
    assert '<html lang="en"' in page("_loadout")
    assert 'data-alphabet="y=ü z&lt;å' in page("trial/weapons")
    for address in ("trial/weapons", "trial/_book"):
        assert page(address).index(">Pike<") < page(address).index(">Ål<")
    index = (tmp_path / "site/_search/index.json").read_text("utf-8")
    assert any(each["address"] == "trial/_new" and "war fork" in each["words"] for each in json.loads(index))
    assert "trial/_new/index.html" in (tmp_path / "site/_assets/files.json").read_text("utf-8")
