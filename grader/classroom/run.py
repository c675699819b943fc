"""One run of `grader grade`, from the download to the class page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import msgspec

from grader.classroom.compiling import Compiler
from grader.classroom.jobs import Job, Plan, Walls, Workforce
from grader.classroom.local import LocalWorkers
from grader.classroom.publishing import Summary, publish
from grader.classroom.request import Request
from grader.classroom.store import Record, Store
from grader.classroom.versions import engine_version
from grader.cores import cores
from grader.course.folder import PACKAGES, Course
from grader.errors import UserError
from grader.gradebook.policy import load_policy
from grader.intake import Download, Entry, open_download
from grader.model.digest import digest
from grader.model.result import ResultStatus
from grader.model.submission import Submission
from grader.model.suite import Suite
from grader.model.wording import some
from grader.sandbox import require_confinement

Progress = Callable[[int, int], None]  # (done, in all)


def grade_class(request: Request, compiler: Compiler, progress: Progress) -> Summary:
    download = open_download(request.source, skip=request.out)
    entries = _chosen(download, request.students)
    if request.confined and not request.scheduler:
        require_confinement()
    store = Store(request.out)
    request, reminders = _as_before(request, store)
    course = Course(request.course)
    with store.locked(), _workforce(request, course, store, len(entries)) as workers:
        before = store.published()
        run = Run(request, store, before | store.journalled())
        notices = [*reminders, *download.unmatched, *run.account_for(download)]
        policy = load_policy(request.out, run.students)
        seed = store.seed(request.seed)
        suite = _suite(compiler, course, request.only, store, seed)
        compiler.close()
        store.keep_seed(seed)
        chosen = request.course and str(course.root), sorted(request.only)
        store.remember("selection", "1", msgspec.json.encode(chosen))
        plan = Plan(suite, policy, engine_version(), request.confined)
        run.grade(plan, entries, workers, progress)
        workers.dismiss()
        records = before | store.journalled()
        final = [records[student] for student in run.students if student in records]
        notices += _outdated([one for one in final if one.student not in entries], suite)
        summary = publish(store, plan, final, before, notices, request.banner)
        for student in before.keys() - run.students:
            store.page(student).unlink(missing_ok=True)
        return summary


class Run:
    def __init__(self, request: Request, store: Store, stored: Mapping[str, Record]) -> None:
        self.request, self.store, self.stored = request, store, stored
        self.students: dict[str, str] = {}  # names, by id
        self.missing: dict[str, str] = {}

    def account_for(self, download: Download) -> list[str]:
        """Settle who is in the class, and give what staff should know about that."""
        present = {entry.student: entry.name for entry in download.entries}
        kept = {
            student: record.name
            for student, record in self.stored.items()
            if student not in present and (record.status != "missing" or not self.request.roster)
        }
        notices = [
            f"{student} is not in this download. The earlier result was kept."
            for student in kept
            if self.stored[student].status != "missing"
        ]
        known = present | kept
        if self.request.roster:
            from grader.gradebook.roster import read_roster

            roster = read_roster(self.request.roster, self.request.out)
            match = roster.match(list(known.items()))
            self.missing = {one: name for one, name in match.missing if one not in known}
            notices += match.problems
        self.students = dict(sorted((known | self.missing).items()))
        return notices

    def grade(
        self, plan: Plan, entries: Mapping[str, Entry], workers: Workforce, progress: Progress
    ) -> None:
        since = self.store.since(
            "pages", digest([plan.engine, plan.policy.fingerprint, plan.suite])
        )
        self._set_aside(plan, self.missing, "missing")
        waiting = {
            student: entries.get(student)
            for student in self.students
            if student in entries or (student in self.stored and student not in self.missing)
        }
        count = len(waiting)
        # The jobs of a worker that died get a second round, one at a time.
        for singly in (False, True):
            jobs = self._jobs(dict(waiting), since)
            for student in workers.run(plan, jobs, 0 if singly else count):
                del waiting[student]
                progress(count - len(waiting), count)
            if not waiting:
                break
        # Where only a page was wanted, the stored result stands.
        lost = {one: self.students[one] for one in waiting if one in entries}
        self._set_aside(plan, lost, "grader_fault")

    def _jobs(self, entries: Mapping[str, Entry | None], since: float) -> Iterator[Job]:
        for student, entry in entries.items():
            record = self.stored.get(student)
            has_page = record is not None and self.store.page_time(student) >= since
            yield Job(student, entry, record.line() if record else b"", has_page)

    def _set_aside(self, plan: Plan, names: Mapping[str, str], status: ResultStatus) -> None:
        """Give a status and a page to students for whom nothing was graded."""
        if not names:
            return
        from grader.judge import ungraded
        from grader.report.student import StudentPages

        pages = StudentPages(plan.suite)
        self.store.start_journal()
        for student, name in names.items():
            why = ["The grader's own process died twice."] * (status == "grader_fault")
            result = ungraded(plan.suite, Submission(student, name=name, attention=why), status)
            page = pages.render(result, plan.policy.grade(result))
            self.store.save(student, msgspec.json.encode(result) + b"\n", page)


def _outdated(kept: Sequence[Record], suite: Suite) -> list[str]:
    """A notice if results that this run did not grade were for other tasks or another seed."""
    current = digest(suite) if kept else ""
    students = [one.student for one in kept if one.versions.get("suite", current) != current]
    if not students:
        return []
    return [f"Not regraded since the tasks or the seed changed: {some(students)}."]


def _as_before(request: Request, store: Store) -> tuple[Request, list[str]]:
    """A results folder is one assignment, so a regrade that names no course or tasks keeps them."""
    if not (kept := store.recall("selection", "1")):
        return request, []
    course, only = msgspec.json.decode(kept)
    reminders = []
    if course and not request.course:
        request = replace(request, course=Path(course))
        reminders.append(f"As before in this folder: --course {course}")
    if only and not request.only:
        request = replace(request, only=only)
        reminders.append(f"As before in this folder: --only {','.join(only)}")
    if request.students and sorted(request.only) != only:
        raise UserError("--student cannot grade other tasks than the class's. Leave out --only.")
    return request, reminders


def _chosen(download: Download, students: Sequence[str]) -> dict[str, Entry]:
    entries = {entry.student: entry for entry in download.entries}
    for student in students:
        if student not in entries:
            raise UserError(f"The download has no student with the id {student!r}.")
    return {student: entries[student] for student in students} or entries


def _workforce(
    request: Request, course: Course, store: Store, count: int
) -> AbstractContextManager[Workforce]:
    protected = [request.source, request.out, *(course.root / name for name in PACKAGES)]
    walls = Walls(course.allowed, request.confined, [path.resolve() for path in protected])
    if request.scheduler:
        from grader.classroom.cluster import ClusterWorkers

        return ClusterWorkers(request.scheduler, walls, store)
    return LocalWorkers(min(request.jobs or len(cores()), count), walls, store)


def _suite(
    compiler: Compiler, course: Course, only: Sequence[str], store: Store, seed: str
) -> Suite:
    """Compiled once for a results folder, and again when the course, seed or grader changes."""
    key = digest([engine_version(), course.fingerprint, seed, sorted(only)])
    if not (compiled := store.recall("suite", key)):
        compiled = compiler.compile(course.root, seed, only)
        store.remember("suite", key, compiled)
    return msgspec.msgpack.decode(compiled, type=Suite)
