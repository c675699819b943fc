from grader.course.cases import Drawn, batch
from grader.model.values import plain


def complaint(task, call, got):
    """What the task's check says when `call` returns `got`."""
    (case,) = batch(task, [Drawn("", call)]).cases
    return task.check(plain(got), case)
