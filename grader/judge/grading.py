"""A submission into a result."""

from collections import defaultdict

from grader.judge.marking import Marking
from grader.judge.outline import Outline
from grader.judge.verdicts import Verdicts
from grader.model.digest import digest
from grader.model.grade import total
from grader.model.result import QuestionResult, Result, ResultStatus, Status, TaskResult
from grader.model.submission import Submission
from grader.model.suite import Suite
from grader.quiz import grade_questions
from grader.sandbox.child import Sandbox


class Judge:
    def __init__(self, suite: Suite, sandbox: Sandbox) -> None:
        self.suite, self.sandbox = suite, sandbox
        self.tasks = {task.id: task for task in suite.tasks}
        self.verdicts = {task.id: Verdicts(task) for task in suite.tasks}
        self.versions = {task.id: digest([task, suite.allowed]) for task in suite.tasks}
        self.questions = suite.questions

    def grade(self, submission: Submission, earlier: Result | None = None) -> Result:
        """`earlier` is a result for the very same files: tasks unchanged since are not run again.

        Raises SandboxFault if the sandbox fails through no fault of the student's.
        """
        if submission.attention and not submission.files and not submission.answers:
            return ungraded(self.suite, submission, "unreadable")
        outline = Outline(submission.files, self.tasks)
        standing = {
            task.id: task
            for task in (earlier.tasks if earlier else ())
            if task.version == self.versions.get(task.id) and not task.blocked_by
        }
        marking = Marking(outline, self.verdicts, self.sandbox, self.suite.allowed)
        result = _result(submission, "graded", marking.results(standing))
        for task in result.tasks:
            task.version = self.versions[task.id]
        marks = grade_questions(self.questions, submission)
        result.questions, result.claimed_id = marks.results, marks.claimed_id
        result.score = total(item.score for item in result.items)
        result.max_score = total(item.max_score for item in result.items)
        used = sorted({answer.file for answer in outline.answers.values()})
        result.files = [outline.files[index].name for index in used]
        result.files += [file.name for file in submission.answers]
        choices = _choices(outline)
        result.notes += [*choices, *marking.troubles.notes(), *marks.notes]
        result.attention += [*choices, *marks.attention]
        if all(item.status == "not_attempted" for item in result.items):
            result.attention.append("Nothing was attempted. Is this the right file?")
        return result


def ungraded(suite: Suite, submission: Submission, status: ResultStatus) -> Result:
    """The result of someone who could not be graded. Its score is not one to upload."""
    each: Status = "grader_fault" if status == "grader_fault" else "not_attempted"
    tasks = [TaskResult(task.id, each, 0.0, task.points, None) for task in suite.tasks]
    result = _result(submission, status, tasks)
    result.questions = [
        QuestionResult(one.id, each, 0.0, one.points, None) for one in suite.questions if one.points
    ]
    result.max_score = total(item.max_score for item in result.items)
    return result


def _result(submission: Submission, status: ResultStatus, tasks: list[TaskResult]) -> Result:
    return Result(
        student=submission.student,
        status=status,
        score=0.0,
        max_score=0.0,
        tasks=tasks,
        name=submission.name,
        origin=submission.origin,
        submitted_at=submission.submitted_at,
        late=submission.late,
        notes=list(submission.notes),
        attention=list(submission.attention),
    )


def _choices(outline: Outline) -> list[str]:
    """Where several files hold different answers to a task: which one was graded."""
    tasks = defaultdict(list)
    for name, rivals in outline.rivals.items():
        tasks[outline.files[outline.answers[name].file].name, ", ".join(rivals)].append(name)
    return [
        f"{chosen} was graded for {', '.join(names)}; other versions are in {rivals}."
        for (chosen, rivals), names in tasks.items()
    ]
