import codecs
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gearbook.core.reading import text_files
from gearbook.tools.files.text_edits import retyped
from repository import GEAR, snapshot, start

NET = f"{GEAR}/net.yaml"


@pytest.fixture(autouse=True)
def _example(project, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    start(project)


class TestStatus:
    def test_a_clean_catalog_passes(self, project):
        result = project.run("check", "--strict")
        assert (result.exit_code, result.stdout) == (0, "Checked 14 entries, 8 checks: no problems.\n")

    @pytest.mark.parametrize("form", ["text", "json", "github"])
    @pytest.mark.parametrize(("size", "statuses"), [("Small", [0, 1]), ("vast", [1, 1])])
    def test_errors_fail_and_warnings_fail_only_when_strict(self, project, form, size, statuses):
        project.write(NET, f"name: Net\nsize: {size}\n")
        runs = [project.run("check", "--format", form, *strict) for strict in ([], ["--strict"])]
        assert [run.exit_code for run in runs] == statuses

    def test_with_paths_only_their_problems_count(self, project):
        project.write(NET, "name: Net\nsize: vast\n")
        result = project.run("check", "catalog/example/traits")
        assert (result.exit_code, result.stderr) == (0, "note: other files have at least 1 problem\n")
        assert project.run("check", GEAR).exit_code == 1

    @pytest.mark.parametrize(("path", "reason"), [("nowhere", "no file or folder"), ("..", "outside")])
    def test_a_wrong_path_never_passes(self, project, path, reason):
        result = project.run("check", path)
        assert (result.exit_code, reason in result.stderr) == (2, True)

    @pytest.mark.parametrize(
        "path", ["notes.yaml", "docs", f"{GEAR}/net.yaml.bak", "catalog/example/armor", "schemas/notes.txt"]
    )
    def test_a_path_that_selects_nothing_is_an_error(self, project, path):
        for file in ("notes.yaml", "docs/a.md", f"{GEAR}/net.yaml.bak", "schemas/notes.txt"):
            project.write(file, "size: [\n")
        (project.root / "catalog/example/armor").mkdir()
        result = project.run("check", GEAR, path)
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith(f"error: {path} has nothing to check")

    @pytest.mark.parametrize("path", [f"{GEAR}/Net.yaml", "Catalog/Example/GEAR"])
    def test_where_capitals_do_not_count_a_file_is_found_under_any(self, project, monkeypatch, path):
        project.write(NET, "name: Net\nsize: vast\n")
        monkeypatch.setattr("os.path.lexists", lambda _: True)
        assert [problem["file"] for problem in project.problems(path)] == [NET]


class TestFix:
    def test_only_the_slips_change_and_a_second_run_does_nothing(self, project):
        text = "---\n# A net\n{}:   {}   # rope\n\nsize: {}\nnotes: ['a', {}]\nweight: {}\ntraits: {}"
        project.write(NET, text.format("Name", "1873", "Small", "007", '"2"', "Light"))
        result = project.run("check", "--fix", "--strict")
        assert (result.exit_code, result.stderr) == (0, f"Mended {NET}\n")
        assert project.read(NET) == text.format("name", '"1873"', "small", '"007"', "2", "[light]")
        before = snapshot(project.root)
        assert (project.run("check", "--fix").stderr, snapshot(project.root)) == ("", before)

    @pytest.mark.parametrize(
        ("mark", "encoding"),
        [
            (codecs.BOM_UTF8, "utf-8"),
            (codecs.BOM_UTF16_LE, "utf-16-le"),
            (codecs.BOM_UTF16_BE, "utf-16-be"),
            (b"", "utf-16-le"),
        ],
    )
    def test_the_encoding_the_mark_and_each_lines_ending_stay(self, project, mark, encoding):
        text = "name: E\u0301pe\u0301e 🗡\r\n# x\rweight: 1\nnotes: [🗡, {}]\r\nsize: {}\r\n"
        path = project.write(NET, mark + text.format("007", "LARGE").encode(encoding))
        assert project.run("check", "--fix", "--strict").exit_code == 0
        assert path.read_bytes() == mark + text.format('"007"', "large").encode(encoding)

    def test_the_line_in_the_help_is_the_line_that_fix_writes(self, project):
        project.write(NET, "name: Net\nSize: Small  # folded\n")
        helps = {problem["help"].partition("the corrected line is: ")[2] for problem in project.problems()}
        project.run("check", "--fix")
        assert helps == {project.read(NET).splitlines()[1]} == {"size: small  # folded"}

    @pytest.mark.parametrize("mistake", ["weight: lots", "traits: [sticky]"])
    def test_a_file_with_an_error_is_left_alone(self, project, mistake):
        project.write(NET, text := f"name: Net\nsize: Small\n{mistake}\n")
        project.edit(f"{GEAR}/torch.yaml", "small", "Small")
        assert project.run("check", "--fix").exit_code == 1
        assert (project.read(NET), "size: small" in project.read(f"{GEAR}/torch.yaml")) == (text, True)

    def test_with_paths_only_those_are_mended(self, project):
        project.write(NET, "name: Net\nsize: Small\n")
        project.edit(f"{GEAR}/torch.yaml", "small", "Small")
        assert project.run("check", "--fix", "--strict", NET).exit_code == 0
        assert [problem["file"] for problem in project.problems()] == [f"{GEAR}/torch.yaml"]

    def test_games_tables_and_other_endings_are_mended_too(self, project):
        project.edit("catalog/example/game.yaml", "format: 1", 'format: "1"')
        project.edit("catalog/example/tables/sizes.yaml", "slots: 2", "Slots: 2")
        project.write(f"{GEAR}/e\u0301pe\u0301e.YML", "name: Épée\nsize: Small\n")
        assert project.run("check", "--fix", "--strict").stderr.count("Mended") == 3
        assert project.problems() == []

    def test_joined_letters_are_parted(self, project):
        project.write(NET, "name: Ri\ufb02e\n")
        project.run("check", "--fix")
        assert project.read(NET) == "name: Rifle\n"

    def test_a_fix_that_would_change_another_field_is_not_made(self, project):
        project.write(NET, text := "size: &size Small\nname: *size\n")
        result = project.run("check", "--fix")
        assert (project.read(NET), "a fix would change what it says" in result.stderr) == (text, True)

    def test_one_read_only_file_keeps_all_from_being_mended(self, project):
        project.edit(f"{GEAR}/glow-rod.yaml", "small", "Small")
        project.write(NET, "name: Net\nsize: Small\n").chmod(0o444)
        before, result = snapshot(project.root), project.run("check", "--fix")
        assert (result.exit_code, snapshot(project.root)) == (2, before)
        assert result.stderr == f"error: {NET} is read-only, so nothing was changed\n"

    def test_json_stays_json(self, project):
        project.write(NET, "name: Net\nsize: Small\n")
        assert project.problems("--fix") == []


@given(st.lists(st.sampled_from(["a", "é", "🗡", "\n", "\r\n", "\r\r\n"])), st.booleans(), st.data())
def test_an_edit_to_the_bytes_is_the_same_edit_to_the_text(parts, marked, data):
    file = ("\ufeff" * marked + "".join(parts)).encode()
    text = text_files.decode(file, "").text
    begin, end = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
    edited = retyped(file, [(begin, end, "X")])
    assert text_files.decode(edited, "").text == f"{text[:begin]}X{text[end:]}"
    assert edited.decode() == "\ufeff" * marked + "".join([*parts[:begin], "X", *parts[end:]])


class TestGitHub:
    def test_a_problem_is_annotated_at_its_place_and_reported_in_full(self, project, monkeypatch, tmp_path):
        monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary.md"))
        summary.write_bytes(b"Earlier\n")
        project.write(NET, "name: Net\nsize: 100%\n")
        first, report = project.run("check", "--format", "github").stdout.split("\n", 1)
        assert first == (
            f"::error file={NET},line=2,endLine=2,col=7,endColumn=10,title=unknown-choice"
            "::`size` cannot be `100%25`%0Ahelp: use `small` or `large`"
        )
        assert report == project.run("check").stdout
        written = summary.read_text(encoding="utf-8")
        assert written.startswith(
            "Earlier\n## Catalog check\n\nChecked 15 entries, 9 checks: 1 error.\n\n```text\nerror["
        )
        assert " 2 | size: 100%\n" in written

    def test_properties_escape_commas_and_percent_signs(self, project):
        project.write(f"{GEAR}/a,b%.yaml", "name: Net\n")
        assert (
            f"::error file={GEAR}/a%2Cb%25.yaml,line=1," in project.run("check", "--format", "github").stdout
        )

    def test_paths_start_at_the_repository(self, project):
        (project.root.parent / ".git").mkdir()
        project.write(NET, "name: Net\nsize: Small\n")
        assert project.run("check", "--format", "github").stdout.startswith(f"::warning file=project/{NET},")

    def test_an_entrys_text_is_never_a_command_or_markup(self, project, monkeypatch, tmp_path):
        monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary.md"))
        project.write(NET, 'name: Net\nsize: "a\\n::notice::b\\n```\\n ##[group]c"\n')
        project.write(f"{GEAR}/fence.yaml", "name: Fence\n```\n")
        project.write(f"{GEAR}/pike.yaml", "name: Pike\n::notice::d: 1\n")
        lines = project.run("check", "--format", "github").stdout.splitlines()
        assert [line.split()[0] for line in lines if line.lstrip().startswith("::")] == ["::error"] * 3
        assert not any("##[" in line for line in lines)
        assert re.findall(r"(?m)^ *```.*", summary.read_text(encoding="utf-8")) == ["```text", "```"]

    def test_a_report_too_long_for_the_summary_is_cut_there_and_whole_in_the_log(
        self, project, monkeypatch, tmp_path
    ):
        monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary.md"))
        monkeypatch.setattr("gearbook.cli.github.MAX_SUMMARY", 500)
        for number in range(12):
            project.write(f"{GEAR}/net-{number}.yaml", f"name: Net {number}\nsize: vast {number}\n")
        assert project.run("check", "--format", "github").stdout.count("error[unknown-choice]") == 12
        written = summary.read_text(encoding="utf-8")
        assert (len(written) < 700, written.strip().endswith("in this step's log.")) == (True, True)
