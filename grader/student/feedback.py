"""One task's result as lines of text, for a terminal, for pytest and for Gradescope."""

import textwrap

from click import style

from grader.model.result import Example, Excerpt, TaskResult
from grader.model.suite import Task
from grader.model.values import is_number, shape, squeeze
from grader.report.values import show
from grader.terminal import printable

_MOST_PRINTED_LINES = 5


def wrapped(text: str, width: int, indent: str = "") -> str:
    """A paragraph, which may quote a student's text, made safe for a terminal."""
    return textwrap.fill(
        printable(text),
        width,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def explanation(task: Task, result: TaskResult, width: int) -> str:
    """What is wrong, where, and the call that shows it. `click.unstyle` makes it plain."""
    lines = [style(wrapped(result.diagnosis.message, width), bold=True)] if result.diagnosis else []
    if result.status != "blocked":
        lines.append(wrapped(result.summary, width))
    paragraphs = ["\n".join(lines)]
    if result.status not in ("blocked", "not_attempted"):
        paragraphs += map(_failing_line, result.code)
        paragraphs.append(_example(result.example) if result.example else "")
        paragraphs.append(task.reread and wrapped(f"Reread: {task.reread}", width))
    return "\n\n".join(filter(None, paragraphs))


def place(code: Excerpt) -> str:
    """In the form that editors turn into a link."""
    line = code.failing_line or code.first_line
    where = f":{line}" if code.cell is None else f", cell {code.cell}, line {line}"
    return printable(code.file) + where


def _failing_line(code: Excerpt) -> str:
    if code.failing_line is None:
        return ""
    lines = dict(enumerate(code.text.split("\n"), code.first_line))
    return f"  {place(code)}\n    {printable(lines.get(code.failing_line, '').strip())}"


def _example(example: Example) -> str:
    expected, actual = example.expected, example.actual
    rows = [("call", example.call)]
    rows.append(("one answer" if example.one_of_many else "expected", show(expected, actual)))
    rows.append(
        ("raised", example.error) if example.error else ("you gave", show(actual, expected))
    )
    arrays = all(type(value) is list or is_number(value) for value in (expected, actual))
    shapes = {shape(squeeze(expected)), shape(squeeze(actual))} if arrays else set()
    if len(shapes - {None}) == 2:
        rows.append(("shape", f"{shape(actual)} in place of {shape(expected)}"))
    if printed := example.printed.strip("\n").splitlines():
        more = ["..."] * (len(printed) > _MOST_PRINTED_LINES)
        rows.append(("printed", "\n".join(printed[:_MOST_PRINTED_LINES] + more)))
    return "\n".join(
        f"  {style(label.ljust(10), dim=True)} " + printable(text).replace("\n", "\n" + " " * 13)
        for label, text in rows
    )
