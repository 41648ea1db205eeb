"""What is typed on the command line, as the catalog spells it."""

import os
import unicodedata


def normalized(argument: str) -> str:
    """An argument that is no path, as UTF-8 whatever the locale, and composed as the catalog's text is."""
    if any("\udc80" <= character <= "\udcff" for character in argument):
        argument = os.fsencode(argument).decode("utf-8", "replace")
    return unicodedata.normalize("NFC", argument)
