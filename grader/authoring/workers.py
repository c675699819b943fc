"""Running a course's code on every core, so that it can be interrupted and cannot hang."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from types import FrameType
from typing import TypeVar

from grader.cores import cores
from grader.course.folder import Course
from grader.errors import UserError
from grader.sandbox.child import SandboxFault

PATIENCE = 20.0  # seconds of CPU time, for one unit on one seed
T = TypeVar("T")
_interrupted = False


def in_parallel(jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Each job's result, in order."""
    workers = max(1, min(len(jobs), len(cores()), 60))  # Windows allows 61
    pool = ProcessPoolExecutor(
        workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        for future in [pool.submit(_interruptible, job) for job in jobs]:
            yield future.result()
    except (BrokenExecutor, SandboxFault) as error:
        raise UserError(f"Verifying could not finish: {error}") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _interruptible(job: Callable[[], T]) -> T:
    """Ctrl-C unwinds the job, so that its sandbox is closed, and ends those queued behind it."""
    global _interrupted
    if _interrupted:
        raise KeyboardInterrupt
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return job()
    except KeyboardInterrupt:
        _interrupted = True
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


class _Endless(BaseException):
    """Not an Exception, which would count as a mistake's output."""


@contextmanager
def loops_stopped(course: Course) -> Iterator[None]:
    """Turn an endless loop in the course's code into an error that gives its file and line."""
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return

    def stop(number: int, frame: FrameType | None) -> None:
        raise _Endless

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        yield
    except _Endless as stopped:
        with course.faults_located():
            error = TimeoutError(f"still running after {PATIENCE:g} s. Is this loop endless?")
            raise error.with_traceback(stopped.__traceback__) from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
