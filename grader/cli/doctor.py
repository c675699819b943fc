import click


@click.command("doctor")
def command() -> None:
    """Say what confinement this machine gives, by trying it."""
    from grader.classroom.doctor import examine

    findings = list(examine())
    for promise, kept in findings:
        click.echo(
            f"{click.style('yes', fg='green') if kept else click.style('NO ', fg='red')}  {promise}"
        )
    if not all(kept for _, kept in findings):
        raise click.ClickException(
            "Student code is not confined here. Do not grade on this machine."
        )
    click.echo("This machine confines student code.")
