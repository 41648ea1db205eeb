"""What the browser writes as a proposal, `apply` reads back exactly."""

import json
import subprocess
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from gearbook.tools.apply import pasted_text, proposals
from gearbook.tools.files.field_edits import as_typed
from gearbook_site.pages.templates import THEME
from samples import GEAR

AWKWARD = [
    *("1873", "No", "y", "null", "~", "+2", ".44", "1e3", "0x1F", "1_000", "2024-01-01", "12:30", "=", "<<"),
    *(
        "a: b",
        "a #b",
        "#a",
        "- a",
        "? a",
        "[a]",
        "{a}",
        "a, b",
        "*a",
        "&a",
        "!a",
        "|",
        ">",
        "%a",
        "@a",
        "`a`",
    ),
    *(
        "'a'",
        '"a"',
        "a\\nb",
        "C:\new",
        "C:\t",
        "C:\\new",
        " a ",
        "a  b",
        "a\n",
        "\na",
        "a\n\n  b: c\n",
        "a\tb",
    ),
    *(
        "```",
        "a\n```\nb",
        "a\n---\n",
        "<!-- a",
        "a\xa0b",
        "\u3000",
        "a\u200bb",
        "\ufeff",
        "\u202ea",
        "\ufffd",
    ),
    *("Копьё", "長剣", "🗡️", "👩‍🚀", "\U000e0001", "“a”", "thrown (20/60)", "a (b", "ªb", "<<<<<<< a"),
]


def written(some):
    script = f"""
        import {{ json }} from "node:stream/consumers";
        import {{ asYaml }} from "{(THEME / "assets/form/draft/proposal-text.js").as_uri()}";
        console.log(JSON.stringify((await json(process.stdin)).map(asYaml)));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(
        subprocess.run(command, input=json.dumps(some).encode(), capture_output=True, check=True).stdout
    )


def test_awkward_values_reach_the_entry(project):
    project.game(gear=GEAR)
    free = {text: text for text in AWKWARD if text != "<<"} | {
        "n": [0, -1, 0.1, 1e-7, 2**53, True, None, [], {}]
    }
    sets = {"name": "1873", "maker": "No", "tags": AWKWARD, "free": free, "text": "\n".join(AWKWARD)}
    first = {"propose": "trial/gear/1873", "sets": sets, "clears": [], "was": {}, "why": "\n".join(AWKWARD)}
    second = {"propose": "trial/gear/1873", "clears": [*sets][1:], "was": sets}
    for text, fields in zip(written([first, second]), [sets, {"name": "1873"}], strict=True):
        result = project.run("apply", "-", input=f"```yaml\n{text}```")
        assert result.exit_code == 0, result.output
        assert project.load().entries["trial/gear/1873"].fields == fields


# No file may hold a control character, or a line separator.
LETTERS = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"], exclude_characters="\ufffe\uffff")
TEXTS = st.lists(st.sampled_from(AWKWARD) | LETTERS, max_size=4).map("".join)


@given(st.lists(TEXTS.map(lambda text: unicodedata.normalize("NFC", text)), min_size=50, max_size=50))
@settings(max_examples=20)
def test_any_text_is_read_back(texts):
    some = [{"propose": "a/b/c", "sets": {"a": text, "b": [text, {text: text}]}} for text in texts]
    for proposal, text in zip(some, written(some), strict=True):
        assert as_typed(proposals.read(pasted_text.source_of(text.encode(), "proposal")).root) == proposal
