"""The `gearbook` command: it finds the one asked for, and turns every failure into a message."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from gearbook.cli import commands
from gearbook.cli.escaping import inert_output
from gearbook.core.base.problems import Lacks, Refused

COMMANDS = {
    module.name.rpartition(".")[2].rstrip("_"): module.name
    for module in pkgutil.walk_packages(commands.__path__, f"{commands.__name__}.")
    if not module.ispkg
}
"""Each command's module, which is imported only when it is run."""


class Gearbook(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        with inert_output():
            return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = importlib.import_module(COMMANDS[cmd_name]).command
            return command
        if ctx.resilient_parsing:
            return None
        from gearbook.core.base.words import shown, suggestion

        ctx.fail(f"there is no command {shown(cmd_name)}; {suggestion(cmd_name, sorted(COMMANDS))}")

    def invoke(self, ctx: click.Context) -> Any:
        status = 2
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Lacks as lack:
            message = str(lack)
            status = 1 if lack.broken else 2
        except Refused as refused:
            message = str(refused)
        except (KeyboardInterrupt, click.Abort):
            message = "interrupted"
        except BrokenPipeError:
            message = ""
        except OSError as error:
            message = (
                f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error)
            )
        except Exception as error:
            if os.environ.get("GEARBOOK_DEBUG"):
                raise
            message = f"please report this fault in Gearbook (GEARBOOK_DEBUG=1 shows where): {error!r:.200}"
        if message:
            with suppress(OSError):
                click.echo(f"error: {message}", err=True)
        ctx.exit(status)


@click.group("gearbook", cls=Gearbook, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Run as if started in this folder.",
)
@click.version_option(package_name="gearbook")
@click.pass_context
def cli(ctx: click.Context, /, folder: Path) -> None:
    """An equipment rulebook for tabletop games, kept as data.

    Exit status: 0 fine, 1 problems in the data, 2 the command could not run.
    """
    from gearbook.cli.working_folder import WorkingFolder

    ctx.obj = WorkingFolder(folder.resolve())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the classic console prints each colour's code
    # Loading makes many small objects and frees few, so the usual pace of collection only costs time.
    gc.set_threshold(1_000_000, 5, 5)
    try:
        cli()
    finally:
        gc.freeze()  # nor need they be collected on the way out
        try:
            sys.stdout.flush()
        except OSError:  # or Python would try again as it exits, and print a traceback
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
