import click


@click.command()
@click.argument("name", metavar="[UNIT|TASK]", required=False)
@click.option("--watch", is_flag=True, help="Check again at every save.")
@click.option("--report", is_flag=True, help="Also write a page with every task and pictures.")
@click.option("--open", "open_it", is_flag=True, help="Write that page and open it.")
def command(name: str | None, watch: bool, report: bool, open_it: bool) -> None:
    """Check your work in a handout, and see what to do next.

    This runs the visible cases, and exits with 1 while any task does not pass.
    """
    from grader.sandbox.unconfined import UnconfinedSandbox
    from grader.student.workspace import REPORT, Workspace

    workspace = Workspace.find()
    suite, tasks = workspace.suite, workspace.tasks(name)
    with UnconfinedSandbox(suite.allowed) as sandbox:  # it imports numpy while the judge loads
        from grader.student.checker import Checker
        from grader.student.screen import Screen

        checker = Checker(suite, sandbox)

        def check(in_hand: list[str]) -> Screen:
            nonlocal open_it
            submission = workspace.submission()
            result = checker.check(submission, tasks)
            if report:
                from grader.files import write_whole
                from grader.report.student import StudentPages

                write_whole(workspace.root / REPORT, StudentPages(suite).render(result))
            if open_it:
                import webbrowser

                webbrowser.open((workspace.root / REPORT).as_uri())
                open_it = False
            return Screen(suite, submission, result, in_hand)

        report = report or open_it
        if watch:
            from grader.student.watch import keep_checking

            screen = keep_checking(workspace, check, sandbox.prestart)
        else:
            screen = check([])
            click.echo(screen.whole("grader hint {}"))
    if report:
        click.echo(f"The report is {click.format_filename(workspace.root / REPORT)}")
    if not screen or screen.next:
        raise SystemExit(1)
