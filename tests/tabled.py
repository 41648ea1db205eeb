"""Entries with tables in their texts, for the starter project."""

BEANS = r"""
name: Beans
price: 1 gp
weight: 1
text: |
  Plant one, and roll:
  | d6 | Effect | Slots |
  |:-:|---|--:|
  | 1 | A vine like [[gear/rope|a rope]] | [[= row('sizes', size='large').slots]] |
  | 2 | A [[gear/torch\|flame]], **hot** | [[= 'a|b']] |
  | 3 | north \| south, `<img src=x>` | |
  | - | - | - |

  Then run.
"""
ROWS = [
    ["d6", "Effect", "Slots"],
    ["1", "A vine like a rope", "2"],
    ["2", "A flame, hot", "a|b"],
    ["3", "north | south, <img src=x>", ""],
    ["-", "-", "-"],
]
LONG = [["d100", "Effect"], *([str(n), f"Wonder number {n} happens to the bearer"] for n in range(1, 61))]
WIDE = [[f"Heading{n}" for n in range(12)], *([f"cell{row}x{n}" for n in range(12)] for row in range(3))]
TALL = [["d2", "Tale"], ["1", " ".join(f"word{n}" for n in range(400))], ["2", "Short"]]


def as_entry(name, rows):
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    text = "".join(f"  | {' | '.join(line)} |\n" for line in lines)
    return f"name: {name}\nprice: 1 gp\nweight: 1\ntext: |\n{text}"


def add_entries(project):
    lore = '"lore": {"type": "string", "contentMediaType": "text/markdown"}, '
    project.edit("schemas/example/gear.schema.json", '"weight": {', lore + '"weight": {')
    staff = as_entry("Staff", [["Age", "Owner"], ["First", "A wizard"]]).replace("text:", "lore:")
    project.write("catalog/example/gear/staff.yaml", staff)
    project.write("catalog/example/gear/beans.yaml", BEANS)
    for name, rows in (("long", LONG), ("wide", WIDE), ("tall", TALL)):
        project.write(f"catalog/example/gear/{name}.yaml", as_entry(name.title(), rows))
    return project
