from pathlib import Path

import click

from grader.cli import options


@click.command()
@click.option("--out", required=True, type=options.PATH, metavar="DIR", help="Where to write it.")
@options.only
@options.course
def command(out: Path, only: list[str], course: Path | None) -> None:
    """Write all that students need, and nothing secret.

    That is the stubs, the statements, the visible cases, the quiz and the checker. An earlier
    handout in DIR is replaced, unless someone has worked in it.
    """
    from grader.course.compiler import compile_suite
    from grader.course.folder import Course
    from grader.student.handout import write_handout
    from grader.terminal import printable

    suite = compile_suite(Course(course), None, only)
    write_handout(suite, out)
    counts = f"tasks: {len(suite.tasks)}, quiz questions: {len(suite.questions)}"
    click.echo(printable(f"Wrote the handout to {out} ({counts})."))
    click.echo("Zip the folder and give it to students. Its README.md tells them how to start.")
