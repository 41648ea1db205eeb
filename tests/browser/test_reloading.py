"""An open page follows edits under `serve`, whatever it first showed."""

import pytest
from playwright.sync_api import expect

import sites
from previews import GEARBOOK, MKDOCS, MKDOCS_YML, serving

ROPE = "catalog/example/gear/rope.yaml"


@pytest.mark.parametrize("command", [GEARBOOK, MKDOCS])
def test_an_error_and_a_missing_page_reload_when_they_are_mended(tmp_path, browser, command):
    project = sites.starter(tmp_path / "project")
    project.write("mkdocs.yml", MKDOCS_YML)
    project.write("docs/ours.md", "# Ours\n")
    project.edit(ROPE, "weight: 10", "weight: some")
    with serving(project, command) as server, browser.new_page(base_url=server.url) as page:
        server.wait_for("/", "The site cannot be built yet")
        page.goto("example/gear/rope/")
        expect(page.get_by_role("alert")).to_contain_text("The site cannot be built yet")
        project.edit(ROPE, "weight: some", "weight: 11")
        expect(page.locator("main")).to_contain_text("11 lb")

        assert page.goto("example/gear/cord/").status == 404
        project.write("catalog/example/gear/cord.yaml", "name: Cord\nprice: 1 gp\nweight: 2\n")
        expect(page.locator("h1")).to_have_text("Cord")
