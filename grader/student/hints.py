"""A task's hints, one more each time. The handout remembers how many have been given."""

from contextlib import suppress

from click import style
from msgspec import DecodeError, json

from grader.files import write_whole
from grader.model.suite import Task
from grader.student.feedback import wrapped
from grader.student.workspace import CHECKER, Workspace

_GIVEN = f"{CHECKER}/hints.json"


def one_more_hint(workspace: Workspace, task: Task, width: int) -> str:
    """The hints so far and the next one."""
    path = workspace.root / _GIVEN
    try:
        given = json.decode(path.read_bytes(), type=dict[str, int])
    except (FileNotFoundError, DecodeError):
        given = {}
    count = given[task.id] = min(max(given.get(task.id, 0), 0) + 1, len(task.hints))
    with suppress(OSError):  # a folder that cannot be written to still gives the first hint
        write_whole(path, json.encode(given))
    lines = [
        style(
            wrapped(f"Hint {number} of {len(task.hints)}: {hint}", width, "  "),
            bold=number == count,
        )
        for number, hint in enumerate(task.hints[:count], 1)
    ]
    if count == len(task.hints):
        none_left = "That is the last hint." if count else f"{task.id} has no hints."
        lines.append(f"{none_left} Reread: {task.reread}" if task.reread else none_left)
    return "\n".join(lines)
