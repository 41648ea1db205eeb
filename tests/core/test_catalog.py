"""However the files are read, the catalog is the same."""

import os
import re
import sys

import pytest

import delve
from gearbook.core import catalog
from gearbook.core.base import parallel, problems
from gearbook.core.reading import folders, text_files
from scratch import REPO


def outcome(loaded):
    return loaded.problems, {id: (e.fields, loaded.derived(e)) for id, e in loaded.entries.items()}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("others_die", [False, True])
def test_several_processes_find_what_one_does(project, monkeypatch, others_die):
    delve.write(project)
    for number in range(60):
        more = ["weight: 1", "weight: lots", "traits: [bulkey]", "based_on: pike", "a: ["][number % 5]
        project.write(f"catalog/delve/gear/thing-{number}.yaml", f"name: Thing {number}\n{more}\n")
    alone, forks, fork = outcome(catalog.load(project.root)), [], os.fork
    monkeypatch.setattr(parallel, "LEAST_SHARE", 5)
    monkeypatch.setattr(os, "fork", lambda: forks.append(1) or fork() or (others_die and os._exit(1)))
    assert outcome(catalog.load(project.root, processes=3)) == alone
    assert (len(alone[0]), len(forks)) == (36, 4)


def test_a_later_load_reads_only_what_changed(project, monkeypatch):
    delve.write(project)
    monkeypatch.setattr(folders, "SETTLING", 0)
    kept, read, load = {}, [], text_files.load
    catalog.load(project.root, kept=kept)
    monkeypatch.setattr(text_files, "load", lambda path, file: read.append(file) or load(path, file))
    project.edit("catalog/delve/gear/pike.yaml", "weight: 9", "weight: 10")
    again = catalog.load(project.root, kept=kept)
    assert [file for file in read if "/gear/" in file] == ["catalog/delve/gear/pike.yaml"]
    assert outcome(again) == outcome(catalog.load(project.root))
    project.edit("schemas/delve/gear.schema.json", '"weapon"', '"arm"')
    assert [problem.rule for problem in catalog.load(project.root, kept=kept).problems] == ["unknown-choice"]


def test_each_rule_that_the_core_names_is_explained():
    source = "".join(path.read_text("utf-8") for path in (REPO / "validators/gearbook/core").rglob("*.py"))
    named = set(re.findall(r'(?:Mistake|problem|report)\(\s*"([a-z]+(?:-[a-z]+)+)"', source))
    explained = {path.stem for path in (REPO / problems.__file__).with_name("rules").glob("*.yaml")}
    assert len(named) > 20
    assert named <= explained
