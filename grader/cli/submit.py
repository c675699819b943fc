import click


@click.command()
def command() -> None:
    """Pack your work in a handout as the one zip to upload.

    It checks the work too, and warns about what is missing. It uploads nothing.
    """
    from grader.sandbox import open_sandbox
    from grader.student.checker import Checker
    from grader.student.feedback import wrapped
    from grader.student.screen import Screen
    from grader.student.submit import warnings, write_submission
    from grader.student.workspace import SUBMISSION, Workspace

    workspace = Workspace.find()
    suite = workspace.suite
    own = write_submission(workspace)  # first, so that there is a zip even if the check fails
    with open_sandbox(suite.allowed, confined=False) as sandbox:
        submission = workspace.submission()
        result = Checker(suite, sandbox).check(submission, suite.tasks)
    screen = Screen(suite, submission, result)
    cautions = [
        click.style(wrapped(f"Warning: {warning}", screen.width, "  "), fg="yellow")
        for warning in warnings(workspace, submission, result)
    ]
    ending = [
        wrapped(f"Your work in the zip, as last saved: {', '.join(own)}", screen.width, "  "),
        click.style(f"Upload {click.format_filename(workspace.root / SUBMISSION)}", bold=True),
        "Nothing is handed in until you do. After any change, run `grader submit` again.",
    ]
    parts = [screen.progress(), screen.notes(), "\n".join(cautions), "\n".join(ending)]
    click.echo("\n\n".join(filter(None, parts)))
