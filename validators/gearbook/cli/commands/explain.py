import textwrap

import click

from gearbook.tools.explanations import explanation, explanations


@click.command("explain")
@click.argument("rule", required=False)
def command(rule: str | None) -> None:
    """Say what a check looks for and why, with examples; or list the rules."""
    if not rule:
        for each in explanations().values():
            click.echo(f"{click.style(each.rule, bold=True)}\n    {each.summary}")
        return
    found = explanation(rule)
    scope = f"{found.game}/{found.kind}" if found.game else "any game"
    click.echo(f"{click.style(found.rule, bold=True)} ({found.severity}, in {scope})")
    for paragraph in filter(None, [found.summary, *found.details.split("\n\n")]):
        click.echo("\n" + textwrap.fill(paragraph, 88))
    for title, colour, example in (("Fails:", "red", found.fails), ("Passes:", "green", found.passes)):
        click.echo(
            f"\n{click.style(title, fg=colour, bold=True)}\n{textwrap.indent(example, '    ')}", nl=False
        )
