"""The job for each student: the same code on this machine and on a cluster."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from grader.classroom.jobs import Done, Job, Plan
from grader.errors import UserError
from grader.intake import Entry
from grader.judge import Judge, ungraded
from grader.model.digest import digest
from grader.model.result import Result
from grader.model.submission import Submission
from grader.report.student import StudentPages
from grader.sandbox.child import Sandbox

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Result).decode


class Worker:
    def __init__(self, plan: Plan, sandbox: Sandbox) -> None:
        self.plan = plan
        self.judge = Judge(plan.suite, sandbox)
        self.pages = StudentPages(plan.suite)
        self.engine = plan.engine if plan.confined else f"{plan.engine} unconfined"
        self.suite = digest(plan.suite)

    def do(self, jobs: Sequence[Job]) -> list[Done]:
        """Stage by stage: student code empties the CPU's caches, which then fill once a batch."""
        earlier = [_earlier(job) for job in jobs]
        work = [job.work.read() if isinstance(job.work, Entry) else job.work for job in jobs]
        results = list(map(self._current, jobs, work, earlier))
        return list(map(self._done, jobs, results, earlier))

    def _current(self, job: Job, work: Submission | None, earlier: Result | None) -> Result:
        if work is None and earlier:
            return earlier
        damaged = "The stored result is damaged."
        return self._result(work or Submission(job.student, attention=[damaged]), earlier)

    def _done(self, job: Job, result: Result, earlier: Result | None) -> Done:
        if result is earlier and job.page_is_current:
            return Done(job.student, None, None)
        page = self.pages.render(result, self.plan.policy.grade(result))
        return Done(job.student, None if result is earlier else _encode(result) + b"\n", page)

    def _result(self, submission: Submission, earlier: Result | None) -> Result:
        versions = {"grader": self.engine, "submission": digest(submission), "suite": self.suite}
        if earlier and earlier.status == "graded":
            if earlier.versions == versions:
                return earlier
            if earlier.versions | {"suite": self.suite} != versions:
                earlier = None
        result = self._graded(submission, earlier)
        result.versions = versions
        return result

    def _graded(self, submission: Submission, earlier: Result | None) -> Result:
        """A fault of the grader is retried once, and then shown as what it is."""
        for _ in range(2):
            try:
                return self.judge.grade(submission, earlier)
            except UserError:
                raise
            except Exception as error:
                fault = f"The grader failed: {type(error).__name__}: {str(error)[:300]}"
        result = ungraded(self.plan.suite, submission, "grader_fault")
        result.attention.append(fault)
        return result


def _earlier(job: Job) -> Result | None:
    with suppress(msgspec.DecodeError):
        return _decode(job.earlier)
    return None
