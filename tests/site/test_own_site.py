"""A project's site is about its own games."""

import re

import sites
from gearbook_site.builder import render
from gearbook_site.settings import Settings


def test_it_has_no_page_about_another_game_or_about_developing_gearbook(tmp_path, shipped):
    files = render(sites.starter(tmp_path).load(), Settings())
    manual = {file.removeprefix("_manual/").removesuffix("/index.html") for file in files}
    assert manual >= {"contributing", "checks/unknown-field", "checks/over-slots", "checks/over-maximum"}
    assert not manual & {"architecture", "benchmarks", "checks/shotgun-too-small", "checks/uneven-roll-table"}
    names = "|".join(re.escape(word) for game in shipped.games.values() for word in (game.id, game.name))
    texts = {file: content.decode() for file, content in files.items() if file.endswith((".html", ".json"))}
    assert [file for file, text in texts.items() if re.search(names, text)] == []
    assert "work on Gearbook" not in texts["_manual/index.html"]
    assert "<h1>Example</h1>" in texts["index.html"]


def test_house_rules_for_a_shipped_game_lead_with_the_pack(project):
    project.game("ours", extends="grunt-house")
    project.game("zeal", gear={"type": "object"})
    home = render(project.load(), Settings())["index.html"].decode()
    assert re.findall(r"<h2><a[^>]*>(.*?)<", home) == ["Zeal", "Ours"]


def test_our_own_site_keeps_the_whole_manual(shipped_site):
    for page in ("architecture", "api", "checks/shotgun-too-small", "checks/uneven-roll-table"):
        assert (shipped_site / f"_manual/{page}/index.html").is_file()
