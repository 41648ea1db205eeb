"""The manual's page of commands, from their own help. Run as a module, it prints the page."""

import inspect

import click

from gearbook.cli.main import cli

INTRODUCTION = """\
# Commands

`gearbook [-C DIR] COMMAND`. The project is the nearest folder, going up, that has `catalog/`. Outside a
project, the commands that only read use the catalog shipped with Gearbook, and say so; `check` and those
that write refuse. A command that writes changes all of its files or none, and none if someone saves one of
them while it runs.

Exit status: 0 fine, 1 problems in the data, 2 the command could not run. This page is made from `--help`."""


def _section(name: str, command: click.Command) -> str:
    context = click.Context(command, info_name=name)
    usage = " ".join(["gearbook", name, *command.collect_usage_pieces(context)])
    parts = [f"## {name}", f"```text\n{usage}\n```", inspect.cleandoc(command.help or "").replace("\b\n", "")]
    options = [param.get_help_record(context) for param in command.params if isinstance(param, click.Option)]
    if rows := [f"- `{option}`: {help}" for option, help in filter(None, options)]:
        parts.append("\n".join(rows))
    return "\n\n".join(parts)


def page() -> str:
    context = click.Context(cli)
    commands = {name: cli.get_command(context, name) for name in cli.list_commands(context)}
    return (
        "\n\n".join([INTRODUCTION, *(_section(name, each) for name, each in commands.items() if each)]) + "\n"
    )


if __name__ == "__main__":
    print(page(), end="")
