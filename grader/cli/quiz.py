import click


@click.command("quiz")
@click.argument("name", metavar="[UNIT]", required=False)
@click.option("--again", is_flag=True, help="Also ask the questions that you have answered.")
def command(name: str | None, again: bool) -> None:
    """Answer the quiz questions of a handout.

    Each answer is saved at once, so you can stop and go on later. Give a unit's id for its
    questions alone, or a question's id to answer that one again.
    """
    from contextlib import suppress

    from grader.errors import UserError
    from grader.quiz import ANSWERS_FILE
    from grader.quiz.session import Session
    from grader.student.workspace import Workspace

    with suppress(ImportError):  # Windows has line editing without it
        import readline  # noqa: F401

    workspace = Workspace.find()
    questions = workspace.suite.questions
    if not questions:
        raise UserError("This handout has no quiz questions.")
    name = name and name.removesuffix(".py")
    chosen = [question for question in questions if name in (None, question.unit, question.id)]
    if not chosen:
        units = ", ".join(dict.fromkeys(question.unit for question in questions))
        raise UserError(f"There is no quiz or question {name!r}. These units have one: {units}.")
    session = Session(questions, workspace.root / ANSWERS_FILE)
    session.run(chosen, again=again or name == chosen[0].id)
