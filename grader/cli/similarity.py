from pathlib import Path

import click

from grader.cli import options


@click.command()
@click.argument("source", type=options.PATH)
@click.option("--out", type=options.PATH, required=True, metavar="DIR", help="The results folder.")
@options.course
@options.only
def command(source: Path, out: Path, course: Path | None, only: list[str]) -> None:
    """Show submissions that share unusual code, side by side.

    SOURCE is a class, as for `grade`. This writes DIR/similarity.html, runs no student code
    and changes no grade.
    """
    from grader.course.folder import Course
    from grader.files import write_whole
    from grader.gradebook.similarity import find_similar
    from grader.intake import open_download
    from grader.report.similarity_page import similarity_page, summary
    from grader.terminal import printable

    findings = find_similar(open_download(source, skip=out), Course(course), only)
    out.mkdir(parents=True, exist_ok=True)
    page = out / "similarity.html"
    write_whole(page, similarity_page(findings))
    click.echo(summary(findings))
    click.echo(printable(f"Open {page}"))
