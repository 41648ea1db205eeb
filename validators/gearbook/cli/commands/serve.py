import errno
import logging
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import click

import gearbook
from gearbook.cli import reports
from gearbook.cli.workplace import Workplace
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port on localhost."
)
@click.pass_obj
def command(workplace: Workplace, port: int) -> None:
    """Show the site on this computer, and rebuild it whenever a file changes.

    Problems appear here and on the page. Stop it with Ctrl-C.
    """
    from gearbook_site import publishing, settings
    from gearbook_site.preview import Preview
    from gearbook_site.server import Server

    root, preview = workplace.project_or_shipped(), Preview()

    def rebuild() -> None:
        try:
            server.watch_existing(root / "catalog", root / "schemas", settings.config_file(root))
            chosen = settings.read(root)
            server.watch_existing(root / chosen.docs_dir)
            catalog = gearbook.load(root)
            reports.print_problems(catalog.problems)
            click.echo(reports.summary(catalog.problems, len(catalog.entries)))
            publishing.publish(preview.files(catalog, chosen), Path(server.root))
        except Exception as error:  # left to MkDocs' server, it would print a traceback and stop answering
            reason = (
                str(error)
                if isinstance(error, Refused | OSError)
                else f"a fault in Gearbook itself, {error!r}"
            )
            click.echo(f"error: {visible(reason)}", err=True)
            publishing.publish(preview.failed(reason=reason), Path(server.root))

    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="gearbook-") as folder, suppress(KeyboardInterrupt):
        try:
            server = Server(rebuild, port, Path(folder))
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise Refused(f"port {port} {why}; choose another with --port") from None
        try:
            rebuild()
            click.echo(f"Serving {server.url} until you press Ctrl-C.")
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
