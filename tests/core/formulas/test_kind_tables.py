"""`![[KIND where formula|columns]]` in a rule."""

import pytest

from repository import start


def embedding(project, link, kind="rules"):
    order = "order: 2\n" * (kind == "rules")
    start(project).write(f"catalog/example/{kind}/list.yaml", f"text: |\n  {link}\nname: List\n{order}")
    return project


@pytest.mark.parametrize(
    ("link", "names", "columns"),
    [
        ("gear", "delvers-kit glow-rod iron-spear rope spear torch", []),
        ("gear where weight < 4 and price > 1|Name, Weight, slots", "glow-rod spear", ["weight", "slots"]),
        ("gear where 'thrown' in traits", "spear", []),
        ("gear where size != 'small'|total weight", "iron-spear spear", ["total_weight"]),
    ],
)
def test_its_rows_and_columns(project, link, names, columns):
    catalog = embedding(project, f"![[{link}]]").load()
    target, _, label = link.partition("|")
    table = catalog.rulebook.library.kind_tables["example", target, label]
    assert (catalog.problems, table.columns) == ([], columns)
    assert [id.rpartition("/")[2] for id in table.rows] == names.split()


@pytest.mark.parametrize(
    ("link", "rule", "column", "help"),
    [
        ("gaer", "dead-link", 3, "did you mean `gear`?"),
        ("gear size=small", "dead-link", 3, "![[gear where FIELD =="),
        ("rope.png", "dead-link", 3, "![words](rope.png)"),
        ("gear where wieght > 1", "unknown-name", 17, "`weight`"),
        ("gear where size == 'smal'", "unknown-name", 25, "`small`"),
        ("gear where 1 / (weight - 1) > 0", "failing-formula", 17, ""),
        ("gear|price, wieght", "unknown-field", 18, "`weight`"),
    ],
)
def test_a_mistake_is_located(project, link, rule, column, help):
    [problem] = embedding(project, f"![[{link}]]").problems()
    assert (problem["rule"], problem["line"], problem["column"]) == (rule, 2, column)
    assert help in problem["help"]


def test_only_a_rule_can_have_one(project):
    assert embedding(project, "![[gear]]", "gear").found() == [("dead-link", 2, 3)]


def test_it_follows_a_rename(project):
    embedding(project, "![[gear where 'thrown' in traits|slots]]")
    assert project.run("rename", "example/traits/thrown", "hurled").exit_code == 0
    assert project.run("rename", "example/derived/slots", "room").exit_code == 0
    assert "![[gear where 'hurled' in traits|room]]" in project.read("catalog/example/rules/list.yaml")
