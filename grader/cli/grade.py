from pathlib import Path

import click

from grader.cli import options


@click.command("grade")
@click.argument("source", type=options.PATH)
@click.option("--out", required=True, type=options.PATH, metavar="DIR", help="The results folder.")
@options.only
@options.course
@click.option("--roster", type=options.PATH, metavar="FILE", help="The LMS's list of the class.")
@click.option("--student", "students", multiple=True, metavar="ID", help="Regrade just this one.")
@click.option("--seed", help="Draws the hidden cases. By default a secret one, kept in DIR.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="How many at once; by default, one a core."
)
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@options.no_sandbox
def command(
    source: Path,
    out: Path,
    only: list[str],
    course: Path | None,
    roster: Path | None,
    students: tuple[str, ...],
    seed: str | None,
    jobs: int | None,
    scheduler: str | None,
    no_sandbox: bool,
) -> None:
    """Grade a class.

    SOURCE is an LMS download, or a folder with one sub-folder, .py, .ipynb or .zip for each
    student. Running again resumes, and regrades only what has changed.
    """
    from grader.classroom.request import Request
    from grader.cli.grading import grade_and_report

    grade_and_report(
        Request(
            source,
            out,
            course,
            only=only,
            seed=seed,
            jobs=jobs,
            students=students,
            roster=roster,
            scheduler=scheduler,
            confined=not no_sandbox,
        )
    )
