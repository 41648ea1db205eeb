"""Parts of a page that several browser tests look for."""

import re


def figure(scope, label):
    return scope.locator(".figures div").filter(has_text=re.compile(f"^{label}")).locator("dd")
