import textwrap

import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import visible
from gearbook.core.reading import folders
from gearbook.tools.explain import Explanation, explanation, explanations


def _print(found: Explanation) -> None:
    scope = ", ".join(f"{found.game}/{kind}" for kind in found.kinds) or found.game or "any game"
    click.echo(f"{click.style(found.rule, bold=True)} ({found.severity}, in {visible(scope)})")
    for paragraph in filter(None, [found.summary, *found.details.split("\n\n")]):
        click.echo("\n" + textwrap.fill(visible(" ".join(paragraph.split())), 88))
    examples = (
        ("Beside:", None, found.beside),
        ("Fails:", "red", found.fails),
        ("Passes:", "green", found.passes),
    )
    for title, colour, example in examples:
        if example:
            click.secho(f"\n{title}", fg=colour, bold=True)
            click.echo("\n".join(f"    {visible(line)}".rstrip() for line in example.splitlines()))


@click.command("explain")
@click.argument("rule", required=False)
@click.pass_obj
def command(here: WorkingFolder, rule: str | None) -> None:
    """Say what a check looks for and why, with examples; or list the rules.

    Where two games have a check of one name, GAME/RULE picks one.
    """
    root = folders.find(here.folder) or SHIPPED
    # A project that needs a migration cannot be loaded, and that is when this rule is asked about.
    catalog = here.load(SHIPPED if rule == "needs-migration" else root)
    if not rule:
        for name, found in explanations(catalog).items():
            for each in (each for each in found if each.rule == name):
                click.echo(f"{click.style(name, bold=True)}\n    {visible(each.summary)}")
        return
    first, *others = explanation(catalog, normalized(rule))
    _print(first)
    for other in others:
        click.echo()
        _print(other)
