from pathlib import Path

import click

from grader.cli import options


@click.command("list")
@options.only
@options.course
def command(only: list[str], course: Path | None) -> None:
    """List the units, tasks and questions, with their points."""
    from grader.course.compiler import compile_suite
    from grader.course.folder import Course

    suite = compile_suite(Course(course), None, only)
    for unit in suite.units:
        rows = [(task.id, "task", task.points) for task in unit.tasks]
        rows += [(q.id, "question" if q.points else "practice", q.points) for q in unit.questions]
        click.secho(f"{unit.id}: {unit.title} ({sum(row[2] for row in rows):g} points)", bold=True)
        for name, kind, points in rows:
            click.echo(f"  {name:<40} {kind:<9} {points:g}")
    tasks, questions = suite.tasks, suite.questions
    points = sum(task.points for task in tasks) + sum(question.points for question in questions)
    click.echo(f"In all: {len(tasks)} tasks, {len(questions)} questions, {points:g} points.")
