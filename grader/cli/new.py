import shlex
from pathlib import Path

import click

from grader.cli import options
from grader.terminal import printable


@click.command("new")
@click.argument("folder", metavar="[DIR]", type=options.PATH, required=False)
@click.option("--copy", is_flag=True, help="Start from a copy of the bundled course.")
@click.option("--unit", metavar="NAME", help="Add a unit to a course of your own.")
@options.course
def command(folder: Path | None, copy: bool, unit: str | None, course: Path | None) -> None:
    """Start a course or a unit.

    \b
    grader new DIR                        a course with one small unit
    grader new DIR --copy                 a copy of the bundled course, or of --course
    grader new --unit NAME --course DIR   one more unit in that course

    What it writes passes `grader verify`. It never replaces a file.
    """
    from grader.authoring.scaffold import add_unit, start_course
    from grader.course.folder import Course

    target = folder if copy else folder or course
    if copy and unit is not None:
        raise click.UsageError("Give --copy or --unit, not both.")
    if target is None or (folder and course and not copy):
        raise click.UsageError("Name one folder for your course.")
    verify = f"grader verify --course {shlex.quote(str(target))}"
    if unit is None:
        start_course(target, Course(course) if copy else None)
        click.echo(printable(f"Started a course in {target}.\nNext: {verify}"))
    else:
        for path in add_unit(Course(target), unit):
            click.echo(printable(f"Wrote {path}"))
        click.echo(printable(f"Next: {verify} --only {unit}"))
