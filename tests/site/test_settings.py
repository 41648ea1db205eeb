import html
import re

import pytest
from ruamel.yaml import YAML

import sites
from gearbook_site.settings import Settings
from scratch import REPO

ROPE = "example/gear/rope/index.html"


def links(page, words):
    return [html.unescape(address) for address in re.findall(rf'href="([^"]*)">{words}', page)]


def test_name_folder_and_addresses_come_from_mkdocs_yml(starter, monkeypatch):
    monkeypatch.setenv("GEARBOOK_REPO_URL", "https://code.example/someone/else")
    monkeypatch.setenv("GEARBOOK_SITE_URL", "https://pages.example/else")
    starter.write(
        "mkdocs.yml",
        """
        site_name: Friday <Night>
        site_dir: public
        site_url: https://pages.example/rules/
        repo_url: https://code.example/us/rules.git
        edit_uri: edit/trunk/docs/
        """,
    )
    assert starter.run("build").exit_code == 0
    page = starter.read(f"public/{ROPE}")
    assert "· Friday &lt;Night&gt;</title>" in page
    assert '<link rel="canonical" href="https://pages.example/rules/example/gear/rope/">' in page
    assert links(page, "Edit") == ["https://code.example/us/rules/edit/trunk/catalog/example/gear/rope.yaml"]
    assert "<loc>https://pages.example/rules/example/gear/rope/</loc>" in starter.read("public/sitemap.xml")
    assert 'href="https://pages.example/rules/"' in starter.read("public/404.html")


def test_publishing_gives_the_missing_page_a_way_home(starter, monkeypatch):
    steps = YAML(typ="safe").load(REPO / ".github/workflows/publish.yml")["jobs"]["build"]["steps"]
    asks, builds = steps[-3:-1]
    assert asks["uses"].startswith("actions/configure-pages@")
    assert builds["env"]["GEARBOOK_SITE_URL"] == f"${{{{ steps.{asks['id']}.outputs.base_url }}}}"
    monkeypatch.setenv("GEARBOOK_SITE_URL", "https://pages.example/rules")
    assert starter.run(*builds["run"].split()[1:]).exit_code == 0
    assert 'href="https://pages.example/rules/"' in starter.read("build/site/404.html")


def test_without_a_repository_an_entry_still_names_its_file_and_leads_to_the_form(starter):
    starter.run("build")
    page = starter.read(f"build/site/{ROPE}")
    assert not links(page, "Edit")
    assert "<code>catalog/example/gear/rope.yaml</code>" in page
    assert links(page, "How to contribute") == ["../../../_manual/contributing/"]
    assert links(page, "Suggest a change") == ["../../../_form/#change=example/gear/rope"]
    assert links(page, "Make a variant") == ["../../../_form/#variant=example/gear/rope"]
    table = starter.read("build/site/example/gear/index.html")
    assert links(table, "Add one") == ["../../_form/#add=example/gear"]


def test_nothing_in_a_project_is_run(starter, monkeypatch):
    starter.write("hook.py", f"open({str(starter.root / 'ran')!r}, 'w')\n")
    tag = "!!python/object/apply:os.mkdir [ran]"
    starter.write("mkdocs.yml", f"hooks: [hook.py]\nplugins: [absent]\nextra: {tag}\n")
    monkeypatch.chdir(starter.root)
    assert starter.run("build").exit_code == 0
    assert not (starter.root / "ran").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("site_name: [a\n", "mkdocs.yml:2:1: this cannot be read as YAML"),
        ("- site_name\n", "mkdocs.yml:1:1: this must hold settings"),
        ("site_name: !ENV NAME\n", "mkdocs.yml:1:12: `site_name` must be plain text"),
        ("repo_url: javascript:alert(1)\n", "mkdocs.yml:1:11: `javascript:alert(1)` must be an address"),
        ("docs_dir: ..\n", "mkdocs.yml:1:11: `docs_dir` must be a folder inside the project"),
        ("exclude_docs: '!'\n", "mkdocs.yml:1:15: `exclude_docs` must have a pattern a line"),
    ],
)
def test_a_mistake_in_mkdocs_yml_is_located(starter, text, message):
    starter.write("mkdocs.yml", text)
    result = starter.run("build")
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_project_adds_its_own_pages_to_the_manual(starter):
    starter.write("mkdocs.yml", "docs_dir: docs\n")
    starter.write("docs/table.md", "# Our table\n\n[Fields](fields.md#keywords), [notes](../NOTES.md), <b>\n")
    starter.run("build")
    page = starter.read("build/site/_manual/table/index.html")
    assert '<p><a href="../fields/#keywords">Fields</a>, notes, &lt;b&gt;</p>' in page


def test_an_amended_entry_has_an_edit_link_for_each_file(trial_site):
    assert links((trial_site / ROPE).read_text("utf-8"), "Edit") == [
        f"{sites.REPO_URL}/edit/main/catalog/{game}/gear/rope.yaml" for game in ("example", "example-house")
    ]


def test_files_borrowed_from_the_package_have_no_edit_link(project):
    project.game("ours", extends="solar-system")
    project.write("catalog/ours/secrets/expert.yaml", "amends: solar-system/secrets/expert\nsummary: Ours.\n")
    sites.build(project, project.root / "out")
    page = project.read("out/solar-system/secrets/expert/index.html")
    assert links(page, "Edit") == [f"{sites.REPO_URL}/edit/main/catalog/ours/secrets/expert.yaml"]
    assert "<code>catalog/solar-system/secrets/expert.yaml</code>\ncomes with Gearbook." in page


def test_a_link_to_github_fits_its_limit_after_signing_in():
    settings = Settings(repo_url="https://code.example/us/rules")
    short, long = ("/".join(["ж" * letters] * 3) for letters in (100, 300))
    assert settings.edit_link(short).endswith("%D0%B6")
    assert settings.edit_link(long) == settings.repo_url
