import re
import textwrap

import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import visible
from gearbook.core.catalog import Catalog
from gearbook.core.reading import folders
from gearbook.display.fields import Field
from gearbook.tools.explain.kinds import KindExplanation, find_kind, refusal
from gearbook.tools.explain.rules import Explanation, explanation, explanations

WIDTH = 79
INDENT = "    "


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        visible(" ".join(text.split())),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )


def _print_item(key: str, remarks: list[str], paragraphs: list[str], indent: str = "") -> None:
    """A key in bold with a few words beside it, and the rest underneath."""
    key, beside = visible(key), " · ".join(filter(None, remarks))
    if len(f"{indent}{key}  {visible(beside)}") > WIDTH:
        beside, paragraphs = "", [beside, *paragraphs]
    click.echo(f"{indent}{click.style(key, bold=True)}  {visible(beside)}".rstrip())
    for paragraph in filter(None, paragraphs):
        click.echo(_wrapped(paragraph, indent + INDENT))


def _print_field(field: Field, pack: str | None) -> None:
    remarks = [field.title, "required" if field.required else "optional", f"added by {pack}" if pack else ""]
    paragraphs = [field.description, f"Write {field.form.phrase()}. {field.note}"]
    if field.default:
        paragraphs.append(f"Default: {field.default}")
    paragraphs += [f"Example: {example}" for example in field.examples]
    _print_item(field.path, remarks, paragraphs, INDENT * min(field.depth, 4))


def _print_kind(kind: KindExplanation) -> None:
    _print_item(kind.title, [kind.path], [])
    if about := f"{kind.description} {kind.note}".strip():
        click.echo(_wrapped(about))
    for field in kind.fields:
        if not field.depth:
            click.echo()
        _print_field(field, kind.added_by.get(field.path))
    if others := [key for key in kind.common if key != "name"]:
        click.echo("\n" + _wrapped(f"Like any entry, it has a name, and may have: {', '.join(others)}."))
    if kind.stats:
        click.echo(f"\n{click.style('Derived stats', bold=True)}, which are worked out and never typed:")
    for stat in kind.stats:
        _print_item(stat.key, [stat.title], [stat.description], "  ")
    if kind.checks:
        click.echo(f"\n{click.style('Checks', bold=True)}, of which `gearbook explain NAME` says more:")
    for check in kind.checks:
        _print_item(check.rule, [check.severity], [check.summary], "  ")


def _print_rule(found: Explanation) -> None:
    scope = ", ".join(f"{found.game}/{kind}" for kind in found.kinds) or found.game or "any game"
    click.echo(f"{click.style(found.rule, bold=True)} ({found.severity}, in {visible(scope)})")
    for paragraph in filter(None, [found.summary, *found.details.split("\n\n")]):
        click.echo("\n" + _wrapped(paragraph))
    examples = (
        ("Beside:", None, found.beside),
        ("Fails:", "red", found.fails),
        ("Passes:", "green", found.passes),
    )
    for title, colour, example in examples:
        if example:
            click.secho(f"\n{title}", fg=colour, bold=True)
            click.echo("\n".join(f"    {visible(line)}".rstrip() for line in example.splitlines()))


def _print_rules(catalog: Catalog) -> None:
    for name, found in explanations(catalog).items():
        for each in (each for each in found if each.rule == name):
            click.echo(f"{click.style(name, bold=True)}\n    {visible(each.summary)}")


def _as_id(name: str) -> str:
    """A kind may be named by its folder or its schema's file, and a table or a check by its file."""
    name = normalized(name).replace("\\", "/").removeprefix("./").strip("/")
    name = re.sub(r"^(?:catalog|schemas)/(?=.+/)", "", name)
    return re.sub(r"\.(?:schema\.json|ya?ml)$", "", name)


@click.command("explain")
@click.argument("name", metavar="[RULE | GAME/KIND]", required=False)
@click.pass_obj
def command(here: WorkingFolder, name: str | None) -> None:
    """Say what a check looks for and why, or what a kind's fields are; or list the rules.

    Where two games have a check of one name, GAME/RULE picks one. GAME/KIND and GAME/tables/NAME print each
    field with what to type in it, and then the derived stats and the checks.
    """
    id = _as_id(name or "")
    # A project that needs a migration cannot be loaded, and that is when this rule is asked about.
    root = SHIPPED if id == "needs-migration" else folders.find(here.folder) or SHIPPED
    catalog = here.read(root, [id.partition("/")[0]] if "/" in id else [])
    if not id:
        _print_rules(catalog)
        return
    kind, rules = find_kind(catalog, id), explanation(catalog, id)
    if not kind and not rules:
        raise refusal(catalog, id)
    if kind:
        _print_kind(kind)
    for place, rule in enumerate(rules):
        if kind or place:
            click.echo()
        _print_rule(rule)
