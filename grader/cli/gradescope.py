from pathlib import Path

import click

from grader.cli import options


@click.command()
@click.option(
    "--out", type=options.PATH, default="autograder.zip", show_default=True, metavar="ZIP"
)
@options.only
@options.course
@click.option("--seed", help="Draw hidden cases from this. By default it is random, and kept.")
def command(out: Path, only: list[str], course: Path | None, seed: str | None) -> None:
    """Build a Gradescope autograder.

    The zip holds the hidden cases and the quiz keys, so keep it from students.
    """
    from grader.course.folder import Course
    from grader.gradescope.build import write_autograder
    from grader.model.grade import points, total

    suite = write_autograder(Course(course), only, seed, out)
    most = total([one.points for one in suite.tasks] + [one.points for one in suite.questions])
    click.echo(f"Wrote {click.format_filename(out)}. It holds the answers: keep it from students.")
    click.echo(f"On Gradescope, set Autograder Points to {points(most)} and upload the zip.")
