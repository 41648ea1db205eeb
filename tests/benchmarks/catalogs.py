"""Generated catalogs, and the same content as the peers take it."""

import json
import random
import shutil
from pathlib import Path

from PIL import Image

import gearbook
from gearbook.tools.files.portable_schema import portable

REPO = Path(__file__).resolve().parents[2]
WEAPONS = "catalog/metaforce/weapons"
MAKERS = [
    "ashen",
    "bronze",
    "coastal",
    "dwarven",
    "ember",
    "frost",
    "gilded",
    "hollow",
    "iron",
    "jade",
    "knotted",
    "lunar",
]
THINGS = [
    "axe",
    "bow",
    "club",
    "dagger",
    "flail",
    "glaive",
    "hammer",
    "javelin",
    "lance",
    "mace",
    "pike",
    "sabre",
    "sling",
    "spear",
]


def weapon(name: str, earlier: str, chance: random.Random) -> str:
    """One in ten is a variant, a third are enhanced, half are ranged, and each links to another."""
    lines = [
        f"name: {name.replace('-', ' ').title()}",
        f"summary: Made for the {chance.choice(MAKERS)} guard, and sold with a {chance.choice(THINGS)}.",
    ]
    if chance.random() < 0.1 and earlier != "sword":
        lines += [f"based_on: {earlier}", "size: small", "incomplete: false"]
    else:
        lines += [
            f"size: {chance.choice(['small', 'medium', 'large'])}",
            f"handedness: {chance.choice(['light', 'one-handed', 'two-handed', 'heavy'])}",
        ]
        if chance.random() < 0.5:
            lines.append(f"range: {chance.randrange(10, 150, 5)}")
        lines.append("damage:")
        for type in chance.sample(["blunt", "sharp", "pierce", "fire", "ice"], chance.randint(1, 2)):
            lines.append(f"  - {{type: {type}, die: d{chance.choice([4, 6, 8, 10, 12])}}}")
        if chance.random() < 1 / 3:
            lines += ["enhancements:", f"  - {{enhancement: damage, by: {chance.randint(1, 4)}}}"]
    return "\n".join([*lines, "text: |", f"  Smiths *often* compare it with the [[weapons/{earlier}]].", ""])


def generate(root: Path, size: int, misspelt: bool = False, source: Path = REPO) -> list[str]:
    """The Metaforce of `source` with `size` more weapons. Gives the files that were added."""
    for folder in ("catalog/metaforce", "schemas/metaforce"):
        shutil.copytree(source / folder, root / folder)
    chance, names = random.Random(size), ["sword"]
    for number in range(size):
        name, earlier = f"{chance.choice(MAKERS)}-{chance.choice(THINGS)}-{number}", chance.choice(names)
        text = weapon(name, earlier, chance)
        if misspelt:
            text = text.replace(f"/{earlier}]]", f"/{earlier[:2]}x{earlier[2:]}]]")
        (root / WEAPONS / f"{name}.yaml").write_text(text, encoding="utf-8")
        names.append(name)
    return [f"{WEAPONS}/{name}.yaml" for name in names[1:]]


def weapons(root: Path, size: int) -> Path:
    generate(root, size)
    return root


def misspelt_weapons(root: Path, size: int) -> Path:
    generate(root, size, misspelt=True)
    return root


def shipped(root: Path, source: Path = REPO) -> Path:
    """The repository's own site, to build or to edit elsewhere."""
    for folder in ("catalog", "schemas", "site/docs"):
        shutil.copytree(source / folder, root / folder)
    shutil.copy(source / "mkdocs.yml", root)
    return root


def with_pictures(root: Path, count: int) -> Path:
    """A pack of 100 things, of which `count` have a photo of their own."""
    folder = root / "catalog/pictured/gear"
    folder.mkdir(parents=True)
    (folder.parent / "game.yaml").write_text("format: 1\nname: P\nlicense: unknown\nextends: twtw\n", "utf-8")
    for n in range(100):
        text = f"name: Thing {n}\nincomplete: true\n"
        if n < count:
            noise = Image.frombytes("RGB", (160, 120), random.Random(n).randbytes(160 * 120 * 3))
            noise.resize((1600, 1200)).save(folder / f"thing-{n}.jpg")
            text += f"image: thing-{n}.jpg\n"
        (folder / f"thing-{n}.yaml").write_text(text, encoding="utf-8")
    return root


def write_file_schema(root: Path) -> str:
    schema = portable(gearbook.load(REPO).games["metaforce"].schemas["weapons"])
    (root / "weapons.json").write_text(json.dumps(schema), encoding="utf-8")
    return "weapons.json"


def _markdown(title: str, value: object) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        keys = list(value[0])
        rows = [keys, ["---"] * len(keys), *([str(row.get(key, "")) for key in keys] for row in value)]
        return f"## {title}\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"**{title}:** {value}"


def write_material_site(root: Path, peer: Path) -> None:
    """A page for each entry, with its fields and derived stats, and one table of them all.

    The entries stay out of the navigation, as ours do: in it, they would make the peer quadratic.
    """
    catalog = gearbook.load(root)
    rows = ["# Weapons\n", "| Name | Size | Handedness | Range |", "|---|---|---|---|"]
    for entry in catalog.entries.values():
        values = entry.fields | catalog.derived(entry)
        page = peer / "docs" / f"{entry.id}.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        parts = [f"# {values.pop('name')}", *(_markdown(key, value) for key, value in values.items())]
        page.write_text("\n\n".join(parts), encoding="utf-8")
        cells = (str(values.get(key, "")) for key in ("size", "handedness", "range"))
        rows.append(f"| [{entry.name}]({entry.id}.md) | {' | '.join(cells)} |")
    (peer / "docs/index.md").write_text("\n".join(rows), encoding="utf-8")
    settings = "site_name: Peer\ntheme: material\nplugins: [search]\nnav: [index.md]\nnot_in_nav: '*'\n"
    (peer / "mkdocs.yml").write_text(settings, encoding="utf-8")
