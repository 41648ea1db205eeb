import errno
import logging
import signal
from contextlib import suppress
from typing import Any

import click

from gearbook.cli import apply_reports, reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import visible
from gearbook.core.catalog import load
from gearbook.core.reading import folders
from gearbook.core.reading.entry_files import Kept
from gearbook.tools.apply.outcome import try_proposal
from gearbook.tools.files.writer import Writer


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port on localhost."
)
@click.pass_obj
def command(here: WorkingFolder, port: int) -> None:
    """Show the site on this computer, and rebuild it whenever a file changes.

    Problems appear here and on the page, and the form for an entry has a Save button. Stop it with Ctrl-C.
    """
    from gearbook_site import settings
    from gearbook_site.pages import docs_folder
    from gearbook_site.serve.preview import Preview
    from gearbook_site.serve.server import Server

    root, preview, kept = here.project_or_shipped(), Preview(), Kept()

    def report(error: Exception) -> str:
        """Left to MkDocs' server, it would print a traceback and stop answering."""
        ours = not isinstance(error, Refused | Lacks | OSError)
        reason = f"a fault in Gearbook itself, {error!r}" if ours else str(error)
        click.echo(f"error: {visible(reason)}", err=True)
        return reason

    def rebuild() -> None:
        try:
            chosen = settings.read(root)
            server.docs_dir = chosen.docs_dir
            catalog = load(root, kept=kept)
            reports.print_problems(catalog.problems)
            click.echo(reports.summary(catalog.problems, catalog.tally))
            for note in docs_folder.read(root, chosen).notes:
                click.echo(f"note: {visible(note)}", err=True)
            preview.update(catalog, chosen)
        except Exception as error:
            preview.fail(reason=report(error))

    def find(file: str) -> bytes | None:
        try:
            return preview.get(file)
        except Exception as error:
            preview.fail(reason=report(error))
            return None

    def save(proposal: bytes) -> dict[str, Any]:
        try:
            writer = Writer(root)
            catalog = load(root, kept=kept)
            catalog.require_migrated()
            outcome = try_proposal(catalog, proposal, "proposal")
            writer.write(outcome.changes)
        except Exception as error:
            return {"said": f"Nothing was written: {report(error)}."}
        click.echo(apply_reports.as_text(outcome))
        if outcome.changes:
            rebuild()  # now, so that the entry's page is there when the browser goes to it
        if outcome.page:
            preview.note_saved(outcome.page, outcome.file)
        return apply_reports.for_browser(outcome)

    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        try:
            server = Server(root, rebuild, find, port, save if folders.find(here.folder) else None)
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise Refused(f"port {port} {why}; choose another with --port") from None
        try:
            rebuild()
            click.echo(f"Serving {server.url} until you press Ctrl-C.")
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
