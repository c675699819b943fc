"""A result as Gradescope's results.json, made from what a student may see and nothing else."""

from typing import Any

from click import unstyle

from grader.model.grade import exact, rounded
from grader.model.result import QuestionResult, Result, TaskResult
from grader.model.suite import Suite, Task
from grader.report.statuses import STATUSES
from grader.student.feedback import explanation
from grader.terminal import printable

Json = dict[str, Any]

_WIDTH = 100
# Gradescope's default for `output` is HTML, and a student's text must stay text.
_SETTINGS = {
    "output_format": "text",
    "test_output_format": "text",
    "test_name_format": "text",
    "stdout_visibility": "hidden",
}


def as_results(suite: Suite, result: Result) -> Json:
    if result.status != "graded":
        return no_grade(" ".join(["Your upload could not be read.", *result.notes]), result.status)
    tasks = {task.id: task for task in suite.tasks}
    lines = [f"Graded: {', '.join(result.files)}"] if result.files else []
    if questions := result.questions:
        answered = sum(one.status not in ("not_attempted", "unreadable") for one in questions)
        lines.append(
            f"Quiz: {answered} of {len(questions)} questions have an answer that could be read. "
            "Their marks are shown once grades are published."
        )
    faulty = any(item.status == "grader_fault" for item in result.items)
    if faulty:
        lines.append("The grader failed on part of this work. Tell the course staff.")
    return _SETTINGS | {
        "score": result.score,
        "output": printable("\n".join(lines + result.notes)),
        "tests": [_task(tasks[one.id], one) for one in result.tasks]
        + [_question(one) for one in result.questions],
        "extra_data": {"status": "grader_fault" if faulty else result.status},
    }


def no_grade(cause: str, status: str = "grader_fault") -> Json:
    """Gradescope insists on a score, so the words have to say that this is none."""
    advice = "This 0 is not a grade. Submit again, and tell the course staff if it happens again."
    output = printable(f"{cause}\n{advice}")
    return _SETTINGS | {"score": 0, "output": output, "extra_data": {"status": status}}


def _task(task: Task, result: TaskResult) -> Json:
    said = "" if result.status == "passed" else unstyle(explanation(task, result, _WIDTH))
    return _test(result, said, "visible")


def _question(result: QuestionResult) -> Json:
    typed = f"You wrote: {result.typed}" if result.typed else ""
    lines = [typed, result.summary, result.diagnosis.message if result.diagnosis else ""]
    # Shown at once, marks would let a student find each right option by submitting again.
    return _test(result, "\n".join(dict.fromkeys(filter(None, lines))), "after_published")


def _test(item: TaskResult | QuestionResult, output: str, visibility: str) -> Json:
    return {
        "name": item.id,
        "score": rounded(exact(item.score)),
        "max_score": item.max_score,
        "status": "passed" if item.status == "passed" else "failed",
        "output": printable(output) or STATUSES[item.status].label,
        "visibility": visibility,
    }
