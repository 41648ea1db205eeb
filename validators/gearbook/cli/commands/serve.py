import errno
import logging
import signal
from contextlib import suppress

import click

from gearbook.cli import reports
from gearbook.cli.workplace import Workplace
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.core.catalog import load
from gearbook.core.values.reading import Kept


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port on localhost."
)
@click.pass_obj
def command(workplace: Workplace, port: int) -> None:
    """Show the site on this computer, and rebuild it whenever a file changes.

    Problems appear here and on the page. Stop it with Ctrl-C.
    """
    from gearbook_site import settings
    from gearbook_site.preview import Preview
    from gearbook_site.server import Server

    root, preview, kept = workplace.project_or_shipped(), Preview(), Kept()

    def failed(error: Exception) -> None:
        """Left to MkDocs' server, it would print a traceback and stop answering."""
        ours = not isinstance(error, Refused | OSError)
        reason = f"a fault in Gearbook itself, {error!r}" if ours else str(error)
        click.echo(f"error: {visible(reason)}", err=True)
        preview.fail(reason=reason)

    def rebuild() -> None:
        try:
            chosen = settings.read(root)
            server.docs_dir = chosen.docs_dir
            catalog = load(root, kept=kept)
            reports.print_problems(catalog.problems)
            click.echo(reports.summary(catalog.problems, len(catalog.entries)))
            preview.update(catalog, chosen)
        except Exception as error:
            failed(error)

    def find(file: str) -> bytes | None:
        try:
            return preview.get(file)
        except Exception as error:
            failed(error)
            return None

    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        try:
            server = Server(root, rebuild, find, port)
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise Refused(f"port {port} {why}; choose another with --port") from None
        try:
            rebuild()
            click.echo(f"Serving {server.url} until you press Ctrl-C.")
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
