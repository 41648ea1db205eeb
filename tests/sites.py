"""Built sites that many tests read. Each is built once in a run, however many processes there are."""

import os
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar
from unittest import mock

from gearbook.tools.init.new_project import STARTER
from scratch import REPO, Project

REPO_URL = "https://code.example/table/rules"
MARKUP = "<img src=x onerror=alert(1)></script><b>{{ 7*7 }}{% raw %} | \"'& <root> javascript:alert(1)"


def starter(root):
    shutil.copytree(STARTER, root, ignore=shutil.ignore_patterns("example-gritty"), dirs_exist_ok=True)
    return Project(root)


def house_pack(project):
    """Adds an entry, and amends an entry and a table."""
    project.game("example-house", extends="example", more="notice: house, not playtested\n")
    gear = "catalog/example-house/gear"
    project.write(
        f"{gear}/war-pick.yaml", "name: War Pick\nprice: 12 gp\nweight: 6\ndamage: 2d4\ntraits: [heavy]\n"
    )
    project.write(f"{gear}/rope.yaml", "amends: example/gear/rope\nweight: 4\nnotes: [spidersilk]\n")
    project.write(
        "catalog/example-house/tables/sizes.yaml",
        "amends: example/tables/sizes\nrows:\n  - {size: small, slots: 1}\n  - {size: large, slots: 3}\n",
    )


def _hostile_game(project):
    """Markup in every place that takes text, under an accent that is too pale to read."""
    about = {"title": MARKUP, "description": MARKUP}
    fields = {
        "note": about | {"type": "string"},
        "sort": about | {"enum": [MARKUP, "plain"]},
        "weight": about | {"type": "number", "x-unit": MARKUP},
        "marks": about | {"type": "array", "items": {"type": "string", "x-ref": "marks"}},
    }
    project.game("hostile", things=about | {"properties": fields}, marks=about | {"type": "object"})
    words = {"name": f"Trap {MARKUP}", "summary": MARKUP, "source": MARKUP}
    text = f"{MARKUP}\n\n[a](javascript:alert(1)) ![b](https://pictures.example/b.png) [[marks/mark|<i>]]"
    game = {"format": 1, "name": MARKUP, "license": "unknown", "authors": [MARKUP], "notice": MARKUP}
    project.write("catalog/hostile/game.yaml", game | {"text": text, "accent": "#ffff66"})
    project.write("catalog/hostile/marks/mark.yaml", words | {"name": f"Mark {MARKUP}", "takes": "text"})
    thing = {
        "text": text,
        "note": MARKUP,
        "sort": MARKUP,
        "weight": 1,
        "marks": ["mark (<b>)"],
        MARKUP: MARKUP,
    }
    project.write("catalog/hostile/things/trap.yaml", words | thing)
    project.write(
        "catalog/hostile/rules/rule.yaml", words | {"name": f"Rule {MARKUP}", "order": 1, "text": text}
    )


def _priced_kinds(project):
    """The fleet's goods, whose price is not a column, and its hands, whose price is derived."""
    fields = {
        "price": {"type": "string", "x-measure": "money"},
        "deck": {"type": "integer"},
        "lot": {"type": "integer", "x-lot": True},
        "is_box": {"type": "boolean", "x-container": True},
        "holds": {"type": "array", "items": {"type": "string", "x-ref": "goods", "x-counts": True}},
    }
    for file, text in {
        "goods/biscuit": "name: Biscuit\nprice: 10¢\ndeck: 1",
        "goods/nails": "name: Nails\nprice: 20¢\nlot: 12",
        "goods/brine": "name: Brine\nprice: $0",
        "goods/idol": "name: Idol",
        "goods/locker": "name: Locker\nprice: $12\nis_box: true\nholds: [biscuit (2)]",
        "goods/hoard": "name: Hoard\nholds: [biscuit, idol]",
        "hands/cook": "name: Cook\nrank: 2",
        "derived/wage": "name: Wage\nfor: hands\nmeasure: money\nvalue: rank * amount('$1.25')",
    }.items():
        project.write(f"catalog/fleet/{file}.yaml", text + "\n")
    goods = {"x-columns": ["deck"], "properties": fields}
    return {"goods": goods, "hands": {"properties": {"rank": {"type": "integer"}}}}


def _untitled_game(project):
    """An untitled schema that is recursive, conditional and open; and a long table."""
    part = {"properties": {"part": {"type": "string"}, "parts": {"items": {"$ref": "#/$defs/part"}}}}
    ships = {
        "$defs": {"part": part},
        "required": ["crew"],
        "properties": {
            "crew": {"type": "integer"},
            "armed": {"type": "boolean"},
            "rig": {"$ref": "#/$defs/part"},
        },
        "if": {"required": ["armed"], "properties": {"armed": {"const": True}}},
        "then": {"properties": {"gun_range": {"type": "integer", "x-unit": "yd"}}},
    }
    stores = {"properties": {"cost": {"type": "integer"}}}
    units = "units:\n  money: {$: 1, ¢: 1/100}\n"
    project.game("fleet", more=units, ships=ships, stores=stores, **_priced_kinds(project))
    project.write(
        "catalog/fleet/ships/épée.yaml",
        """
        name: Épée
        formerly: [sabre]
        crew: 12
        armed: true
        gun_range: 300
        rig: {part: mast, parts: [{part: yard, parts: [{part: sail}]}]}
        figurehead: {wood: oak, painted: [red, gold]}
        """,
    )
    project.write("catalog/fleet/ships/wreck.yaml", "name: Wreck\nincomplete: true\n")
    log = "\n\n".join(f"Day {day}. " + "The wind held and the sea stayed kind. " * 6 for day in range(1, 31))
    project.write(
        "catalog/fleet/ships/logbook.yaml", {"name": "Logbook", "crew": 1, "text": log + "\n\nLandfall."}
    )
    for number in range(1, 251):
        project.write(f"catalog/fleet/stores/cask-{number}.yaml", f"name: Cask {number}\ncost: {number}\n")


def _dice_game(project):
    """Dice wherever they may stand, charts with many series, and a pack that brings a usual die."""
    dice = {"type": "string", "format": "dice"}
    blow = {"properties": {"die": dice, "bonus": {"type": "integer"}}, "x-sentence": "{die} + {bonus}"}
    mishap = {"properties": {"roll": {"type": "string", "x-roll": "d4"}, "harm": {"type": "string"}}}
    schemas = {
        "brawls": {"properties": {"damage": dice, "blow": blow}},
        "kegs": {"properties": {"mishaps": {"type": "array", "items": mishap}}},
    }
    tables = {
        "d100": ["01-90", "91–00"],
        "2d6+1": ["3-7", "8+"],
        "d66": ["11-36", "41-66"],
        "4dF": ["-4 to 0", "1-4"],
    }
    for number, (rolled, cells) in enumerate(tables.items()):
        column = {"title": f"Roll ({rolled})", "type": "string", "x-roll": rolled}
        schemas[f"tables/loot-{number}"] = {
            "properties": {"rows": {"items": {"properties": {"roll": column}}}}
        }
        rows = [{"roll": cell, "find": find} for cell, find in zip(cells, ("<b>Dust", "Gold"), strict=True)]
        project.write(f"catalog/tavern/tables/loot-{number}.yaml", {"name": f"Loot {number}", "rows": rows})
    project.game("tavern", **schemas)
    text = "\n\n".join(
        [
            "A keg does 2d6+1, a cellar 100d6 and the moon 999999999d6. It rolls 1d6+2ft or 1d4. "
            "A 3D print does `1d4` or [1d4](https://d.example).",
            *(f"![[tables/loot-{number}]]" for number in range(len(tables))),
            "| d4 | Mood |\n|---|---|\n| 1-3 | Calm |\n| 4 | Ugly |",
        ]
    )
    project.write("catalog/tavern/rules/luck.yaml", {"name": "Luck", "order": 1, "text": text})
    for number in range(1, 16):
        brawl = {"name": f"Brawl {number}", "damage": f"{number}d6", "blow": {"die": "1d8", "bonus": 1}}
        project.write(f"catalog/tavern/brawls/brawl-{number}.yaml", brawl)
    project.write(
        "catalog/tavern/modifiers/drunk.yaml", "name: Drunk\nfor: brawls\nsets: {damage: damage + 1}\n"
    )
    mishaps = [{"roll": "1-3", "harm": "Foam"}, {"roll": "4", "harm": "Leak"}]
    project.write("catalog/tavern/kegs/firkin.yaml", {"name": "Firkin", "mishaps": mishaps})
    worse = "[record(roll='1', harm='Foam'), record(roll='2-4', harm='Flood')]"
    project.write(
        "catalog/tavern/modifiers/shaken.yaml", {"name": "Shaken", "for": "kegs", "sets": {"mishaps": worse}}
    )
    project.game("tavern-house", extends="tavern", more="usual_die: 6\n")
    project.write(
        "catalog/tavern-house/brawls/brawl-1.yaml",
        "amends: tavern/brawls/brawl-1\ndamage: 1d\nblow: {die: 1d8, bonus: 2}\n",
    )
    for game, style in (("tavern", "lines"), ("tavern-house", "bars")):
        chart = {"name": f"Tabs as {style}", "for": "rules/luck", "style": style, "x": "night"}
        chart |= {
            "each": ["guest in range(1, 9)", "night in range(1, 4)"],
            "x_title": "Night",
            "y_title": "Owed",
        }
        chart["series"] = [{"name": "Guest {guest}", "value": "guest + night"}]
        project.write(f"catalog/{game}/charts/tabs-as-{style}.yaml", chart)


def _game_with_uses(project):
    """Things to tick off, and a kit with two lists."""
    uses = {"type": "integer", "x-uses": True}
    held = {"type": "array", "items": {"type": "string", "x-ref": "guns", "x-counts": True}}
    project.game(
        "siege",
        guns={"additionalProperties": False, "properties": {"rounds": uses, "flares": uses}},
        kits={"x-loadout": True, "properties": {"held": held, "packed": held}},
    )
    guns = {
        "carbine": "rounds: 3\nflares: 2",
        "gatling": "rounds: 1000",
        "petard": "rounds: 1",
        "dud": "rounds: 0",
    }
    for name, fields in guns.items():
        project.write(f"catalog/siege/guns/{name}.yaml", f"name: {name.title()}\n{fields}\n")
    project.write("catalog/siege/modifiers/drum.yaml", "name: Drum\nfor: guns\nsets: {rounds: rounds * 2}\n")


def trial(root):
    """Small games without Python, which between them use all that the site can show."""
    project = starter(root)
    house_pack(project)
    _hostile_game(project)
    _untitled_game(project)
    _dice_game(project)
    _game_with_uses(project)
    return project


def build(project, folder):
    with mock.patch.dict(os.environ, GEARBOOK_REPO_URL=REPO_URL):
        result = project.run("build", "--out", folder)
    assert result.exit_code == 0, result.output


def shared(tmp_path_factory, name):
    """The folder of the `trial` or the `shipped` site."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"{name}-site"
    try:
        home.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 900
        while not (home / "finished").exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        try:
            build(trial(home / "project") if name == "trial" else Project(REPO), home / "rules")
        finally:
            (home / "finished").touch()
    assert (home / "rules/index.html").exists(), f"the {name} site was not built; see the first failure"
    return home / "rules"


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, which is often wrong.
    extensions_map: ClassVar = {".js": "text/javascript", ".css": "text/css"}

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=site.parent))
        self.url = f"http://127.0.0.1:{self.server_port}/{site.name}/"

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def serving(site):
    """Serves a site on localhost, under a sub-path."""
    server = Server(site)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield server
    finally:
        server.stop()
