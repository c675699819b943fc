import click


@click.command()
@click.argument("name", metavar="[TASK]", required=False)
def command(name: str | None) -> None:
    """Get one more hint for a task of a handout.

    With no TASK, or with a unit, it is for the task that `grader check` says is next.
    """
    from grader.sandbox import open_sandbox
    from grader.student.checker import Checker
    from grader.student.hints import one_more_hint
    from grader.student.screen import next_task, width
    from grader.student.workspace import Workspace

    workspace = Workspace.find()
    tasks = workspace.tasks(name)
    if len(tasks) != 1:
        with open_sandbox(workspace.suite.allowed, confined=False) as sandbox:
            result = Checker(workspace.suite, sandbox).check(workspace.submission(), tasks)
        if not (upcoming := next_task(workspace.suite, result)):
            click.echo("There is nothing left to fix. Name a task to read its hints anyway.")
            return
        tasks = workspace.tasks(upcoming.id)
        click.echo(f"For {upcoming.id}:")
    click.echo(one_more_hint(workspace, tasks[0], width()))
