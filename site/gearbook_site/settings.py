"""The few things that a project may say in `mkdocs.yml`. The file is only parsed, so none of it can run."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from pathspec import GitIgnoreSpec
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown

CONFIG_FILES = ("mkdocs.yml", "mkdocs.yaml")
EXCLUSIONS = ("exclude_docs", "draft_docs")
KEYS = ("site_name", "site_dir", "site_url", "docs_dir", "repo_url", "edit_uri", *EXCLUSIONS)
ADDRESSES = {"repo_url": "GEARBOOK_REPO_URL", "site_url": "GEARBOOK_SITE_URL"}
"""The variable that gives each address, where the file does not."""
WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*")
LOGIN = re.compile(r"\w+://[^/]*@")


def fits(address: str) -> bool:
    """GitHub takes 8,191 bytes, and signing in encodes an address again. The form measures the same."""
    scheme, host, *_ = urlsplit(address)
    return len(f"{scheme}://{host}/login?return_to={quote(address, safe='')}") <= 8191


@dataclass(frozen=True)
class Settings:
    site_name: str = ""
    site_dir: str = "build/site"
    site_url: str = ""
    docs_dir: str = ""
    exclude_docs: str = ""
    draft_docs: str = ""
    repo_url: str = ""
    edit_uri: str = "edit/main/"

    @property
    def excluded(self) -> GitIgnoreSpec:
        """The files of `docs_dir` that are kept off the site, as MkDocs reads those two keys."""
        return GitIgnoreSpec.from_lines([*self.draft_docs.splitlines(), *self.exclude_docs.splitlines()])

    @property
    def _branch(self) -> str:
        """The branch, and the project's folder in it. By custom, `edit_uri` goes on into `docs_dir`."""
        found = re.search(r"(?:^|/)(?:edit|blob|tree)/([^/]+)(.*)", self.edit_uri)
        branch, folder = found.groups() if found else ("main", "")
        return branch + folder.rstrip("/").removesuffix("/" + (self.docs_dir or "docs").strip("/"))

    def edit_link(self, file: str) -> str:
        """Where that would be too long, the repository itself."""
        address = f"{self.repo_url}/edit/{self._branch}/{quote(file)}" if self.repo_url else ""
        return address if fits(address) else self.repo_url


def config_file(root: Path) -> Path | None:
    return next((path for name in CONFIG_FILES if (path := root / name).is_file()), None)


def _stated(path: Path) -> dict[str, tuple[str, str]]:
    """The settings that we know, each with the place where it is written."""
    try:
        tree = YAML(typ="safe", pure=True).compose(path.read_bytes())
    except (YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path.name}:{mark.line + 1}:{mark.column + 1}" if mark else path.name
        raise Refused(f"{place}: this cannot be read as YAML; check its quotes and indentation") from None
    if not tree:
        return {}
    if not isinstance(tree, MappingNode):
        raise Refused(f"{path.name}:1:1: this must hold settings, such as `site_name: Our Rules`")
    stated = {}
    for key, value in tree.value:
        if key.value in KEYS and not str(value.tag).endswith(":null"):
            place = f"{path.name}:{value.start_mark.line + 1}:{value.start_mark.column + 1}"
            if not isinstance(value, ScalarNode) or not re.fullmatch(
                r"tag:yaml.org,2002:\w+", str(value.tag)
            ):
                raise Refused(f"{place}: {shown(key.value)} must be plain text")
            stated[key.value] = (value.value.strip(), place)
    return {key: pair for key, pair in stated.items() if pair[0]}


def read(root: Path, path: Path | None = None) -> Settings:
    """A project's settings."""
    path = path or config_file(root)
    stated = _stated(path) if path else {}
    for key, variable in ADDRESSES.items():
        if address := os.environ.get(variable, "").strip():
            stated.setdefault(key, (address, variable))
    values = {key: value for key, (value, _) in stated.items()}
    for key in stated.keys() & ADDRESSES.keys():
        if LOGIN.match(values[key]):
            raise Refused(f"{stated[key][1]}: this address has a login, which all could read; leave that out")
        if not WEB_ADDRESS.fullmatch(values[key]):
            raise Refused(
                f"{stated[key][1]}: {shown(values[key])} must be an address that starts with https://"
            )
        values[key] = values[key].rstrip("/").removesuffix(".git")
    if "docs_dir" in values and not (root / values["docs_dir"]).resolve().is_relative_to(root.resolve()):
        raise Refused(f"{stated['docs_dir'][1]}: `docs_dir` must be a folder inside the project")
    for key in stated.keys() & EXCLUSIONS:
        try:
            GitIgnoreSpec.from_lines(values[key].splitlines())
        except (ValueError, re.error):
            raise Refused(f"{stated[key][1]}: `{key}` must have a pattern a line, as in .gitignore") from None
    return Settings(**values)
