"""Workers on this machine: a process each, with a sandbox of its own."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice, repeat
from multiprocessing.connection import Connection, wait
from typing import Any, Self

from grader.classroom.jobs import Job, Plan, Walls, batch_size
from grader.classroom.store import Store
from grader.cores import CAN_FORK, cores, keep_to
from grader.errors import UserError
from grader.sandbox import open_sandbox


class LocalWorkers:
    """They start at once, so that their sandboxes are ready by the time the course is."""

    def __init__(self, count: int, walls: Walls, store: Store) -> None:
        self.walls, self.store = walls, store
        self.context: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
        self.processes: list[multiprocessing.Process] = []
        # A worker and its sandbox take turns, which is quickest on one core. But with cores to
        # spare, the system knows better which are free.
        self.cores = cycle(cores()) if count >= len(cores()) else repeat(None)
        self.idle = [self._start() for _ in range(count)]

    def _start(self) -> Connection:
        ours, theirs = self.context.Pipe()
        arguments = theirs, self.walls, self.store, next(self.cores)
        process = self.context.Process(target=_serve, args=arguments)
        process.start()
        theirs.close()
        self.processes.append(process)
        connection: Connection = ours
        return connection

    def run(self, plan: Plan, jobs: Iterator[Job], count: int) -> Iterator[str]:
        size = batch_size(count, len(self.idle))
        busy: list[Any] = []
        briefed = set()
        while True:
            while self.idle and (batch := list(islice(jobs, size))):
                worker = self.idle.pop()
                busy.append(worker)
                with suppress(ConnectionError):  # it has died, as reading will show
                    worker.send((None if worker in briefed else plan, batch))
                briefed.add(worker)
            if not busy:
                return
            for ready in wait(busy):
                busy.remove(ready)
                yield from self._hear(ready)

    def _hear(self, worker: Any) -> list[str]:
        try:
            reply = worker.recv()
        except (EOFError, ConnectionError):
            self.idle.append(self._start())
            return []
        if isinstance(reply, Exception):
            raise reply
        self.idle.append(worker)
        return list(reply)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        self.dismiss(at_once=failure is not None)
        for process in self.processes:
            process.join()

    def dismiss(self, *, at_once: bool = False) -> None:
        while self.idle:
            with self.idle.pop() as worker, suppress(ConnectionError):
                worker.send(None)
        for process in self.processes if at_once else ():
            process.terminate()


def _serve(coordinator: Connection, walls: Walls, store: Store, core: int | None) -> None:
    if core is not None:
        keep_to(core)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the coordinator's to act on
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    store.start_journal()
    try:
        with open_sandbox(walls.allowed, confined=walls.confined, protected=walls.protected) as box:
            from grader.classroom.worker import Worker

            while message := coordinator.recv():
                plan, batch = message
                if plan:
                    worker = Worker(plan, box)
                    gc.freeze()
                for done in worker.do(batch):
                    store.save(done.student, done.line, done.page)
                coordinator.send([job.student for job in batch])
    except (EOFError, ConnectionError):
        pass
    except (UserError, OSError) as error:
        coordinator.send(error)


def _unwind(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(1)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
