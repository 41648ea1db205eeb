"""Runs a workflow's conditions and shell steps as GitHub would, each job in a clone, with a mock `gh`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from ruamel.yaml import YAML

from repository import git

GH = """#!/usr/bin/env python
import json, os, subprocess, sys
words = sys.argv[1:]
file = words[words.index("--body-file") + 1] if "--body-file" in words else os.devnull
body = sys.stdin.read() if file == "-" else open(file).read()
print(json.dumps({"words": words, "body": body}), file=open(os.environ["GH_CALLS"], "a"))
if words[0] == os.environ["GH_FORBIDS"] or not os.environ.get("GH_TOKEN"):
    sys.exit(1)
if words[0] == "api":
    answer = json.dumps(json.loads(os.environ["GH_API"])[words[1]])
    subprocess.run(["jq", "-r", words[words.index("--jq") + 1]], input=answer, text=True, check=True)
"""


class Runner:
    """`api` has GitHub's answer at each address, and `gh` fails at the command that it `forbids`."""

    def __init__(self, folder, repository, event, api, forbids="", variables=None, ref="refs/heads/main"):
        self.folder, self.remote, self.log = folder, folder / "remote.git", ""
        (folder / "bin").mkdir(parents=True)
        git(folder, "clone", "--bare", repository, self.remote)
        (folder / "bin/gh").write_text(GH)
        (folder / "bin/gh").chmod(0o755)
        (folder / "event.json").write_text(json.dumps(event))
        for file in ("calls", "summary"):
            (folder / file).touch()
        github = {"event": event, "token": "mock", "repository": "table/rules"}
        github["server_url"] = "https://code.example"
        self.context = {"github": github, "vars": variables or {}, "needs": {}}
        self.variables = {
            "PATH": os.pathsep.join([f"{folder}/bin", str(Path(sys.executable).parent), os.environ["PATH"]]),
            "LANG": "C.UTF-8",
            "GITHUB_EVENT_PATH": f"{folder}/event.json",
            "GITHUB_OUTPUT": f"{folder}/output",
            "GITHUB_STEP_SUMMARY": f"{folder}/summary",
            "GITHUB_SERVER_URL": github["server_url"],
            "GITHUB_REPOSITORY": github["repository"],
            "GITHUB_REF": ref,
            "GITHUB_RUN_ID": "900",
            "GITHUB_RUN_NUMBER": "5",
            "GITHUB_RUN_ATTEMPT": "1",
            "GH_CALLS": f"{folder}/calls",
            "GH_FORBIDS": forbids,
            "GH_API": json.dumps(api),
        }

    def _value(self, name):
        value = self.context
        for key in name.split("."):
            value = value.get(key, "") if value else ""
        return str(value)

    def _filled(self, text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: self._value(found[1]), str(text))

    def _holds(self, part, has_succeeded):
        clauses = part.get("if", "").removeprefix("${{ ").removesuffix(" }}").split(" && ")
        for clause in {*clauses} - {"", "!cancelled()"}:
            name, sign, text = re.fullmatch(r"(\S+) ([=!]=) '(.*)'", clause).groups()
            if (self._value(name) == text) != (sign == "=="):
                return False
        return has_succeeded or "!cancelled()" in clauses

    def _step(self, step, workspace, folder):
        """Whether it succeeds. An action's `path` is from the workspace, and a shell starts in `folder`."""
        action, given = step.get("uses", "").partition("@")[0], step.get("with", {})
        if action == "actions/checkout":
            git(self.folder, "clone", self.remote, workspace)
        elif action.endswith("artifact"):
            kept = self.folder / "artifacts" / given.get("name", "github-pages")
            path = workspace / self._filled(given["path"])
            shutil.copytree(*((path, kept) if "upload" in action else (kept, path)))
        if "run" not in step:
            return True
        own = {key: self._filled(value) for key, value in step.get("env", {}).items()}
        assert not any("touch" in value for value in own.values())
        if step.get("id") == "install":
            return "://" in own["GEARBOOK_SOURCE"] or (folder / own["GEARBOOK_SOURCE"]).is_file()
        (output := self.folder / "output").write_text("")
        variables = self.variables | own | {"RUNNER_TEMP": self._value("runner.temp")}
        command = ["bash", "-e", "-c", step["run"]]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
        self.log += done.stdout + done.stderr
        outputs = dict(line.split("=", 1) for line in output.read_text().splitlines())
        self.context["steps"][step.get("id")] = {"outputs": outputs}
        return done.returncode == 0

    def _job(self, name, job):
        needed = [self._value(f"needs.{job['needs']}.result")] if "needs" in job else []
        if not self._holds(job, needed in ([], ["success"])):
            return {"result": "skipped"}
        workspace, temp, is_well = self.folder / name, self.folder / f"{name}-temp", True
        for each in (workspace, temp):
            each.mkdir()
        self.context |= {"steps": {}, "runner": {"temp": temp}}
        folder = workspace / job.get("defaults", {}).get("run", {}).get("working-directory", "")
        for step in job["steps"]:
            if self._holds(step, is_well):
                outcome = "success" if self._step(step, workspace, folder) else "failure"
                self.context["steps"].setdefault(step.get("id"), {})["outcome"] = outcome
                is_well = is_well and outcome == "success"
        outputs = {key: self._filled(value) for key, value in job.get("outputs", {}).items()}
        return {"result": "success" if is_well else "failure", "outputs": outputs}

    def run(self, file, after_job=lambda name, artifacts: None):
        workflow = YAML(typ="safe").load(git(self.remote, "show", f"HEAD:.github/workflows/{file}"))
        for name, job in workflow["jobs"].items():
            self.context["needs"][name] = self._job(name, job)
            after_job(name, self.folder / "artifacts")
        calls = map(json.loads, (self.folder / "calls").read_text().splitlines())
        return SimpleNamespace(
            results={name: job["result"] for name, job in self.context["needs"].items()},
            calls={" ".join(call["words"][:2]): call for call in calls},
            log=self.log,
            summary=(self.folder / "summary").read_text("utf-8"),
            artifacts=self.folder / "artifacts",
            branches=git(self.remote, "branch", "--format=%(refname:short)").split(),
            git=lambda *arguments: git(self.remote, *arguments),
        )


def labelled(body, title="A proposal", sender=1, label="apply"):
    """The event for an issue by user 77, in the repository of user 5."""
    users = {1: "keeper", 5: "table", 77: "game-master"}
    issue = {"number": 12, "title": title, "body": body, "user": {"login": users[77], "id": 77}}
    return {
        "action": "labeled",
        "label": {"name": label},
        "issue": issue | {"author_association": "CONTRIBUTOR"},
        "sender": {"login": users[sender], "id": sender},
        "repository": {"default_branch": "main", "owner": {"id": 5}},
    }
