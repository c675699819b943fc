from pathlib import Path

import click

from grader.cli import options

BANNER = "This class is generated. Its students are not real, and a program wrote their answers."


@click.command("demo")
@click.option("--out", type=options.PATH, default="grader-demo", metavar="DIR", show_default=True)
def command(out: Path) -> None:
    """Grade a generated sample class."""
    from grader.classroom.request import Request
    from grader.classroom.sample import write_sample_class
    from grader.cli.grading import grade_and_report

    source = out / "submissions"
    tasks = write_sample_class(source)
    click.echo(f"{BANNER}\nTheir files are in {source}.")
    grade_and_report(Request(source, out, only=tasks, confined=False, banner=BANNER))
