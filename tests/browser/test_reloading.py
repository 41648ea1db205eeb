"""An open page follows edits under `serve`, whatever it first showed."""

import pytest
from playwright.sync_api import expect

import sites
from forms import Form
from previews import GEARBOOK, MKDOCS, MKDOCS_YML, serving

ROPE = "catalog/example/gear/rope.yaml"
PHONE = {"width": 360, "height": 640}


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


@pytest.mark.parametrize("command", [GEARBOOK, MKDOCS])
def test_the_form_follows_edits_without_disturbing_what_is_typed(tmp_path, browser, command):
    project = sites.starter(tmp_path / "project")
    project.write("mkdocs.yml", MKDOCS_YML)
    project.write("docs/ours.md", "# Ours\n")
    with serving(project, command) as server, browser.new_page(base_url=server.url, viewport=PHONE) as page:
        server.wait_for("/", "Example")
        page.goto("_form/#change=example/gear/rope&whose=example&at=text")
        form, loads = Form(page), []
        page.on("load", loads.append)
        box = form["text"]
        expect(box).to_be_focused()
        page.keyboard.type("It frays. ")
        for _ in " frays. ":
            page.keyboard.press("ArrowLeft")
        top = box.bounding_box()["y"]

        def type_on(word):
            assert box.bounding_box()["y"] == pytest.approx(top, abs=1)
            page.keyboard.type(f" {word}")

        project.edit(ROPE, "weight: 10", "weight: some")
        expect(page.locator("[data-problems]")).to_contain_text("last good version")
        type_on("soon")
        project.edit(ROPE, "weight: some", "weight: 11")
        expect(form["weight"]).to_have_value("11")
        expect(page.locator("[data-problems]")).to_have_count(0)
        type_on("and")
        project.game("example-house", extends="example")
        expect(page.locator(".toast")).to_contain_text("changed more than this form can follow")
        assert not loads
        page.reload()
        expect(box).to_be_focused()
        type_on("badly")
        expect(box).to_have_value("It soon and badly frays. ")
