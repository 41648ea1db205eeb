"""The entry form, as a contributor works it."""

import base64
import json

from playwright.sync_api import expect
from ruamel.yaml import YAML

BOOK, HOUSE = "The book’s", "House values"


def filled(address, draft):
    return f"{address}&filled={base64.urlsafe_b64encode(json.dumps(draft).encode()).decode().rstrip('=')}"


class Form:
    """A field is named by its trail, as in `damage.0.type`."""

    def __init__(self, page):
        self.page = page
        self.progress, self.block = page.locator("[data-progress]"), page.locator(".preview .stat-block")
        expect(page.locator(".drafting")).to_be_visible()

    def __getitem__(self, name):
        return self.page.locator(f'[name="{name}"]')

    def whose(self, answer):
        return self.page.get_by_role("radio", name=answer).first

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def field(self, name):
        return self.page.locator(f'[data-input="{name}"]')

    def faults(self, name):
        return self.field(name).locator("> [data-faults]")

    def fill(self, values):
        """A menu is given the words of an option. A row that is not there yet is added."""
        for name, text in values.items():
            field, *steps = name.split(".")
            if not self.field(field).is_visible():
                self.page.locator("details", has=self.field(field)).locator("summary").click()
            if steps and not self[name].count():
                self.field(field).get_by_role("button", name="Add to").last.click()
            if self[name].evaluate("(control) => control.matches('select')"):
                self[name].select_option(label=text)
            else:
                self[name].fill(text)

    def offer_file(self, content, name="photo.jpg"):
        self.page.locator("[data-from-file]").set_input_files(
            {"name": name, "mimeType": "", "buffer": content}
        )

    def choose_picture(self, content, name="photo.jpg"):
        self.offer_file(content, name)
        expect(self.page.locator("[data-said]")).to_contain_text(f"“{name}” is the picture.")

    def download(self):
        with self.page.expect_download() as download:
            self.press("Download it")
        return download.value.path()

    @property
    def text(self):
        expect(self.progress).to_contain_text("Ready")
        return self.page.locator("[data-sending] textarea").input_value()

    @property
    def proposal(self):
        return YAML(typ="safe").load(self.text)

    def apply(self, project):
        """As a maintainer would, with the file that the contributor downloads."""
        result = project.run("apply", self.download())
        assert result.exit_code == 0, result.output

    def link(self):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.press("Copy the link")
        expect(self.page.locator(".toast")).to_contain_text("The link is copied.")
        return self.page.evaluate("navigator.clipboard.readText()")
