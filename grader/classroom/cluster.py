"""Workers on an existing Dask cluster. They share no disk: submissions go out, pages come back."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from grader.classroom.jobs import Done, Job, Plan, Walls, batch_size
from grader.classroom.store import Store
from grader.classroom.versions import engine_version
from grader.classroom.worker import Worker
from grader.errors import UserError
from grader.intake import Entry
from grader.sandbox import open_sandbox

if TYPE_CHECKING:
    from distributed import Future

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60
_BATCHES_A_THREAD = 3  # in flight

# On a worker: one for each run and thread.
_workers: dict[tuple[str, int], Worker] = {}


class ClusterWorkers:
    def __init__(self, address: str, walls: Walls, store: Store) -> None:
        try:
            import distributed
        except ImportError:
            raise UserError(
                '--scheduler needs the extra "cluster": in the checkout, pip install ".[cluster]"'
            ) from None
        self.distributed: Any = distributed
        self.walls, self.store, self.id = walls, store, uuid.uuid4().hex
        try:
            self.client = self.distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise UserError(f"No Dask scheduler answers at {address}: {error}") from None
        store.start_journal()

    def run(self, plan: Plan, jobs: Iterator[Job], count: int) -> Iterator[str]:
        threads = self._threads()
        size = batch_size(count, threads)
        # As a task, not scattered data, so that the scheduler can make it again if a worker dies.
        shared = self.client.submit(_given, _Opaque((self.id, self.walls, plan)), pure=False)
        running = self.distributed.as_completed(loop=self.client.loop)

        def submit() -> None:
            if batch := [_with_contents(job) for job in islice(jobs, size)]:
                running.add(self.client.submit(_do, shared, _Opaque(batch), pure=False))

        for _ in range(_BATCHES_A_THREAD * threads):
            submit()
        for future in running:
            for done in self._outcome(future):
                self.store.save(done.student, done.line, done.page)
                yield done.student
            future.release()
            submit()

    def _threads(self) -> int:
        try:
            self.client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise UserError("The Dask cluster has no workers.") from None
        try:
            self.client.run(exec, "import grader.classroom.cluster")
        except ImportError as error:
            raise UserError(f"Install ml-grader on every worker: {error}") from None
        return int(sum(self.client.nthreads().values())) or 1

    def _outcome(self, future: "Future[list[Done]]") -> list[Done]:
        if future.status == "cancelled":
            raise UserError("The connection to the cluster was lost. Run again to resume.")
        try:
            return list(future.result())
        except self.distributed.KilledWorker:
            return []

    def dismiss(self) -> None:
        with suppress(OSError, RuntimeError):
            self.client.run(_close, self.id, on_error="ignore")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        if failure is not None and self.client.status == "running":
            self.dismiss()
        self.client.close()


class _Opaque:
    """Keeps Dask from searching an argument for tasks and keys."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _given(argument: _Opaque) -> _Opaque:
    return argument


def _with_contents(job: Job) -> Job:
    return replace(job, work=job.work.read()) if isinstance(job.work, Entry) else job


def _do(shared: _Opaque, batch: _Opaque) -> list[Done]:
    run, walls, plan = shared.content
    key = run, threading.get_ident()
    if key not in _workers:
        if plan.engine != engine_version():
            raise UserError("A worker has another version of ml-grader or of Python than you.")
        sandbox = open_sandbox(walls.allowed, confined=walls.confined, protected=walls.protected)
        _workers[key] = Worker(plan, sandbox)
    return _workers[key].do(batch.content)


def _close(run: str) -> None:
    for key in [key for key in _workers if key[0] == run]:
        _workers.pop(key).judge.sandbox.close()
