"""An answer that calls another, broken answer is not the place to start."""

from collections.abc import Mapping

from grader.judge.outline import Outline
from grader.model.result import Diagnosis, TaskResult


def mark_blocked(outline: Outline, results: Mapping[str, TaskResult]) -> None:
    answers = outline.answers
    broken = {
        id(answer.statement): results[name]
        for name, answer in answers.items()
        if results[name].status != "passed"
    }
    if len(broken) < 2:
        return
    called = {
        result.id: [
            helper.id
            for _, statement in outline.reached(
                answers[result.id].file, answers[result.id].statement
            )
            if (helper := broken.get(id(statement)))
            and helper.score / helper.max_score <= result.score / result.max_score
        ]
        for result in broken.values()
    }
    for name, helpers in called.items():
        if first := next((helper for helper in helpers if not called[helper]), None):
            result = results[name]
            result.blocked_by = first
            result.status = "partial" if result.score else "blocked"
            message = f"This calls your `{first}`, which is not right yet. Fix that one first."
            result.diagnosis = Diagnosis("broken_helper", message)
