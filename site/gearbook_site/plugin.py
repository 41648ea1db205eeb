"""Lets plain `mkdocs build` and `mkdocs serve` make the same site as `gearbook build`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import Files

import gearbook
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.tools.files import output_folder
from gearbook_site import settings, site_folder
from gearbook_site.pages import docs_folder
from gearbook_site.serve.preview import Preview
from gearbook_site.serve.server import SOURCES, reload_error_pages, spare_the_form, watch_project

log = get_plugin_logger("gearbook")


def _for_log(line: str) -> str:
    return visible(line).replace("##[", "## [")  # which GitHub Actions would take for a command


class GearbookPlugin(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    def __init__(self) -> None:
        self.serving, self.preview = False, Preview()
        self.files: dict[str, bytes] = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the site's folder next, so all that can fail is done here."""
        path = Path(config.config_file_path)
        try:
            catalog = gearbook.load(path.parent)
            for problem in catalog.problems:
                say = log.error if problem.severity == "error" else log.warning
                place = f"{problem.file}:{problem.line}:{problem.column}"
                say(_for_log(f"{place}: {problem.message} [{problem.rule}]; {problem.help}"))
            if not self.serving:
                if catalog.errors:
                    raise Refused("the catalog has errors, so the site was not built")
                output_folder.require_ours(Path(config.site_dir), catalog.root)
            chosen = settings.read(catalog.root, path)
            for note in docs_folder.read(catalog.root, chosen).notes:
                log.info(_for_log(note))
            self.preview.update(catalog, chosen)
            self.files = dict(self.preview)
        except Refused as refused:
            if not self.serving:
                raise PluginError(str(refused)) from None
            log.error(str(refused))
            self.preview.fail(reason=str(refused))
            self.files = dict(self.preview)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Every page is handed over finished, the manual's too, which leaves MkDocs none to convert."""
        config.theme.static_templates.clear()
        return Files([])

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_folder.publish(self.files, Path(config.site_dir))

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        path = Path(config.config_file_path)
        watch_project(server, path.parent, lambda: (*SOURCES, path.name, config.docs_dir))
        reload_error_pages(server, server.error_handler)
        spare_the_form(server)
