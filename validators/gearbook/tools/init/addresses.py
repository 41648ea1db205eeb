"""Addresses from which a workflow can install Gearbook, with no login and no secret."""

import json
import re
from contextlib import suppress
from importlib import metadata

from gearbook.core.base.problems import Refused

ADDRESS = re.compile(r"(git\+)?https://[\w.-]+(:\d+)?/[\w./~%+@-]+(#[\w./=&-]+)?", re.ASCII)
"""None of these characters means anything to YAML, to a workflow's expressions or to a shell in quotes."""
ARCHIVE = re.compile(r"\.(whl|zip|tar\.gz)(#|$)")
LOGIN = re.compile("(?<=://)[^/]*@")


def given(address: str) -> str:
    """An address that a person typed, as pip takes it. A refusal never quotes it, since it may be secret."""
    address = address.strip()
    if LOGIN.search(address) and "https://" in address:
        raise Refused("the address after --from has a login in it, which all could read; leave that out")
    if not ADDRESS.fullmatch(address):
        raise Refused(
            "--from takes a public address with no spaces, quotes or `?`, such as "
            "https://HOST/OWNER/REPOSITORY@TAG; without --from, the repository works all the same"
        )
    return address if address.startswith("git+") or ARCHIVE.search(address) else f"git+{address}"


def installed_from() -> str | None:
    """Where this Gearbook came from, if a workflow can use that too. Any login is left out."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        record = json.loads(metadata.distribution("gearbook").read_text("direct_url.json") or "")
        address = LOGIN.sub("", record["url"])
        if "vcs_info" in record:
            address = f"{record['vcs_info']['vcs']}+{address}@{record['vcs_info']['commit_id']}"
        if "subdirectory" in record:
            address += f"#subdirectory={record['subdirectory']}"
        if ADDRESS.fullmatch(address):
            return address
    return None
