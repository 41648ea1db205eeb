"""However a command ends, it ends with a message and an exit status."""

import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from gearbook.cli.main import cli
from samples import GEAR

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs POSIX signals and devices")


@pytest.fixture
def trial(project):
    project.game(gear=GEAR)
    project.write("catalog/trial/gear/太刀.yaml", "name: 太刀\n")
    return project


def process(project, *args, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([sys.executable, "-m", "gearbook", *args], cwd=project.root, **options)


def test_the_project_is_the_nearest_folder_above_with_a_catalog(trial):
    result = CliRunner().invoke(cli, ["-C", str(trial.root / "catalog/trial/gear"), "check"])
    assert (result.exit_code, result.stdout) == (0, "Checked 1 entry: no problems.\n")


def test_outside_a_project_check_refuses_and_show_says_what_it_reads(tmp_path):
    refused = CliRunner().invoke(cli, ["-C", str(tmp_path), "check"])
    assert (refused.exit_code, "not in a Gearbook project" in refused.stderr) == (2, True)
    shown = CliRunner().invoke(cli, ["-C", str(tmp_path), "show", "twtw/firearms/henry-rifle"])
    assert (shown.exit_code, "shipped" in shown.stderr, "Henry Rifle" in shown.stdout) == (0, True, True)


def test_a_misspelt_command_gets_the_nearest(trial):
    result = trial.run("chekc")
    assert (result.exit_code, "did you mean `check`?" in result.stderr) == (2, True)


def test_a_problem_as_text(trial):
    trial.write("catalog/trial/gear/rope.yaml", "name: Rope\ngrip: two-haned\ntags: [太刀, 1873]\n")
    assert trial.run("check").stdout.startswith("""\
error[unknown-choice]: `grip` cannot be `two-haned`
  --> catalog/trial/gear/rope.yaml:2:7
   |
 2 | grip: two-haned
   |       ^^^^^^^^^
  help: did you mean `two-handed`? The choices are `one-handed` and `two-handed`

warning[unquoted-text]: `1873` is text here, but other tools would read it as something else
  --> catalog/trial/gear/rope.yaml:3:12
   |
 3 | tags: [太刀, 1873]
   |              ^^^^
  help: put it in quotes; the corrected line is:
 3 | tags: [太刀, "1873"]

Checked 2 entries: 1 error and 1 warning.
""")


def test_a_files_text_never_drives_the_terminal(trial):
    trial.write("catalog/trial/gear/rope.yaml", "name: \x1b[2JRope\n")
    output = trial.run("check").stdout
    assert ("\x1b" not in output, "name: <U+001B>[2JRope" in output) == (True, True)


def test_an_ascii_locale_changes_nothing(trial):
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    out, err = process(trial, "show", "trial/gear/太刀", env=env).communicate()
    assert (out.decode().strip(), err) == ("太刀  (trial/gear/太刀)", b"")


def test_check_imports_none_of_the_sites_libraries(trial):
    _, err = process(trial, "check", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).communicate()
    imported = {line.rpartition("|")[2].strip() for line in err.decode().splitlines()}
    assert "yaml" in imported
    assert not imported & {"jinja2", "mkdocs", "markdown_it", "rich", "icepool", "openpyxl", "gearbook_site"}


@posix_only
def test_a_closed_pipe_ends_quietly(trial):
    reader, writer = os.pipe()
    os.close(reader)
    running = process(trial, "check", stdout=writer)
    os.close(writer)
    assert (running.communicate()[1], running.returncode) == (b"", 2)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="it needs /dev/full")
def test_a_full_disk_ends_with_a_message(trial):
    with open("/dev/full", "w") as full:
        running = process(trial, "check", stdout=full)
    assert (running.communicate()[1], running.returncode) == (b"error: No space left on device\n", 2)


@posix_only
def test_ctrl_c_ends_with_a_message(trial, monkeypatch):
    monkeypatch.setattr(
        "gearbook.core.reading.entry_files.load", lambda *_: signal.default_int_handler(signal.SIGINT, None)
    )
    result = trial.run("check")
    assert (result.exit_code, result.stderr) == (2, "error: interrupted\n")


def test_a_fault_of_our_own_is_no_traceback(trial, monkeypatch):
    monkeypatch.delenv("GEARBOOK_DEBUG", raising=False)
    monkeypatch.setattr("gearbook.core.reading.entry_files.load", lambda *_: 1 / 0)
    result = trial.run("check")
    assert (result.exit_code, "please report" in result.stderr) == (2, True)
