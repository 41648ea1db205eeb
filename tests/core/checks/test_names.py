from samples import closed


def blamed(project):
    return [(p["file"].removeprefix("catalog/"), p["rule"], p["severity"]) for p in project.problems()]


def test_a_repeated_name_is_laid_at_the_file_that_is_called_otherwise(project):
    project.game(gear=closed(), traits=closed())
    for file in ("gear/awl", "gear/chisel", "traits/chisel"):
        project.write(f"catalog/trial/{file}.yaml", "name: Chisel\n")
    project.write("catalog/trial/gear/mallet.yaml", "name: CHISEL\n")
    assert blamed(project) == [
        (f"trial/gear/{n}.yaml", "repeated-name", "warning") for n in ("awl", "mallet")
    ]
    assert "catalog/trial/gear/chisel.yaml" in project.problems()[0]["message"]


def test_a_pack_that_renames_an_entry_is_the_one_to_blame(project):
    project.game(gear=closed())
    project.game("ours", extends="trial")
    project.write("catalog/trial/gear/awl.yaml", "name: Awl\n")
    project.write("catalog/trial/gear/tool.yaml", "name: Chisel\n")
    project.write("catalog/ours/gear/awl.yaml", "amends: awl\nname: Chisel\n")
    assert blamed(project) == [("ours/gear/awl.yaml", "repeated-name", "warning")]


def test_the_templates_file_name_is_told_what_to_become(project):
    project.game(gear=closed())
    project.write("catalog/trial/gear/new-entry-2.yaml", "name: War Fork\n")
    assert [p["help"] for p in project.problems()] == ["rename it to `war-fork.yaml`"]


def test_a_former_name_that_windows_reserves_still_finds_its_entry(project):
    project.game(gear=closed())
    project.write("catalog/trial/gear/awl.yaml", "name: Awl\nformerly: [spike, com1]\n")
    assert project.found() == [("reserved-name", 2, 19)]
    assert project.load().entries["trial/gear/com1"].name == "Awl"
