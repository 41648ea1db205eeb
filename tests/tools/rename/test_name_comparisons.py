"""A new `name` must not switch off what knows the entry by its old one."""

import pytest

import delve
from repository import snapshot
from samples import TEXT, WHOLE, closed, list_of

CHECK = "catalog/delve/checks/t.yaml"


def check(project, when, more="", kind="gear"):
    project.write(
        CHECK, f"name: T\nfor: {kind}\nseverity: warning\n{more}when: >\n  {when}\nmessage: '{{name}}'\n"
    )


def refusal(project, title="Lance"):
    before, result = snapshot(project.root), project.run("rename", "delve/gear/pike", title)
    assert (result.exit_code, snapshot(project.root)) == (2, before)
    return result.stderr


@pytest.mark.parametrize(
    "when",
    [
        "name == 'Pike' and weight > 2",
        "weight > 99 and 'Pike' == entry.name",
        "name not in ['Mule', 'Pike'] and weight > 99",
        "same(name, 'pike')",
        "'Pik' in name",
        "split(name, ' ')[0] == 'Pike'",
        "text(entry) == 'Pike'",
        "any(name == each for each in ['Pike'])",
    ],
)
def test_a_check_that_compares_the_name_stops_it_whether_or_not_it_fires(project, when):
    check(delve.write(project), when)
    assert f"{CHECK}:4 compares a name with" in refusal(project)


def test_through_a_part_or_a_bundles_contents(project):
    check(delve.write(project), "name in long", "let: {long: \"['Pike']\"}\n")
    assert f"{CHECK}:5 " in refusal(project)
    check(project, "any(item.name == 'Pike' for item in contents)", kind="kits")
    assert f"{CHECK}:4 " in refusal(project)


def test_in_a_tables_cell_a_filter_an_optional_pack_or_a_schema(project):
    delve.write(project)
    project.write("schemas/delve/tables/reach.schema.json", closed(rows=list_of(closed(of=TEXT, ft=WHOLE))))
    project.write("catalog/delve/tables/reach.yaml", "name: Reach\nrows: [{of: Pike, ft: 10}]\n")
    check(project, "row('reach', of=name).ft > 99")
    assert CHECK in refusal(project)
    (project.root / CHECK).unlink()
    rule = project.write(
        "catalog/delve/rules/long.yaml", "name: L\norder: 2\ntext: |\n  ![[gear where name == 'Pike']]\n"
    )
    assert "rules/long.yaml:3" in refusal(project)
    rule.unlink()
    project.game("grim", extends="delve", more="optional: true\n")
    modifier = project.write(
        "catalog/grim/modifiers/m.yaml", "name: M\nfor: gear\nwhen: name == 'Pike'\nsets: {hands: 1}\n"
    )
    assert "grim/modifiers/m.yaml:3" in refusal(project)
    modifier.unlink()
    condition = {"if": {"properties": {"name": {"const": "Pike"}}}, "then": {"required": ["weight"]}}
    project.write("schemas/delve/gear.schema.json", delve.GEAR | condition)
    assert "gear.schema.json names `Pike`" in refusal(project)


@pytest.mark.parametrize(
    ("when", "kind", "title"),
    [
        ("entry == 'pike'", "gear", "Lance"),
        ("name == 'Mule'", "gear", "Lance"),
        ("'Pike' in name", "gear", "War Pike"),
        ("name == 'Pike'", "gear", "lance"),
        ("name == 'Pike'", "kits", "Lance"),
        ("has(tags, 'Pike')", "gear", "Lance"),
    ],
)
def test_what_goes_on_applying_does_not_stop_it(project, when, kind, title):
    check(delve.write(project), when, kind=kind)
    before = len(project.problems())
    assert project.run("rename", "delve/gear/pike", title).exit_code == 0
    assert len(project.problems()) == before


def test_a_name_that_differs_by_a_sign_gets_a_file_of_its_own(project):
    delve.write(project).write("catalog/delve/gear/sword-1.yaml", "name: Sword +1\n")
    assert project.run("rename", "delve/gear/pike", "--", "Sword -1").exit_code == 0
    entries = project.load().entries
    assert [entries[f"delve/gear/sword{end}"].name for end in ("-1", "-minus-1")] == ["Sword +1", "Sword -1"]
