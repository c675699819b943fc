from pathlib import Path

import click

from grader.cli import options


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.argument("gradebook", type=options.PATH)
@click.option("--column", metavar="TITLE", help="The assignment, if GRADEBOOK has several.")
@click.option("--out-of", metavar="POINTS", help="Scale to this, not to the column's maximum.")
@click.option("--replace", is_flag=True, help="Change grades that the LMS has already.")
def command(
    folder: Path, gradebook: Path, column: str | None, out_of: str | None, replace: bool
) -> None:
    """Prepare grades and reports for upload to an LMS.

    DIR is a results folder. GRADEBOOK is your own export from Canvas, Moodle (the grading
    worksheet), Blackboard or Brightspace. A filled copy is written to DIR/upload.
    """
    from grader.gradebook.export import export
    from grader.terminal import printable

    for line in export(folder, gradebook, column, out_of, replace=replace):
        click.echo(printable(line))
