"""Options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)


def _ids(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    ids = [name for value in values for name in value.replace(",", " ").split()]
    if values and not ids:
        raise click.BadParameter("give at least one id")
    return ids


course = click.option(
    "--course", type=PATH, metavar="DIR", help="A course folder, in place of the bundled course."
)
only = click.option(
    "--only",
    multiple=True,
    callback=_ids,
    metavar="A,B",
    help="Just these units, tasks or questions.",
)
no_sandbox = click.option(
    "--no-sandbox", is_flag=True, help="Run the code unconfined, with all your own rights."
)
