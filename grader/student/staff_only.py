"""In a student's install, this stands in for each command that was left out."""

import click

from grader.errors import UserError


@click.command(
    hidden=True, add_help_option=False, context_settings={"ignore_unknown_options": True}
)
@click.argument("arguments", nargs=-1)
def command(arguments: tuple[str, ...]) -> None:
    raise UserError(
        f"`grader {click.get_current_context().info_name}` is for course staff, and is not part "
        "of a handout's checker. Your commands are check, hint, quiz and submit."
    )
