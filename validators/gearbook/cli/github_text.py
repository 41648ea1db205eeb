"""Someone's words as GitHub only shows them.

It finds mentions, issues and addresses after it has read the Markdown, so a backslash does not stop it. An
invisible character inside each does.
"""

import html
import re

from gearbook.core.base.words import visible

JOINER = "\u2060"
ACTIVE = re.compile(
    r"(?i)@(?=[\w.-])"  # a mention, or a mail address
    r"|(?:#|GH-|/(?:issues|pull|discussions)/)(?=\d)"  # an issue
    r"|:(?=//)|www(?=\.)"  # a web address
    r"|\[(?=[\w ]{0,12}(?:ci|actions|skip)\])"  # an order to skip CI
)
EMOJI = re.compile(r":(?=[\w+-]+:)")
MARKUP = re.compile(r"[\\`*_\[\]|~#$]")


def unlinked(line: str) -> str:
    """For a code block too, whose lines would act in the message of a squashed commit."""
    return ACTIVE.sub(rf"\g<0>{JOINER}", visible(line))


def escaped(line: str) -> str:
    """For outside a code block: no markup, HTML, emoji or formula either."""
    line = EMOJI.sub(rf"\g<0>{JOINER}", unlinked(line))
    return html.escape(MARKUP.sub(r"\\\g<0>", line), quote=False)
