"""Compiling the course in a process of its own, which loads numpy while the grader starts."""

import multiprocessing
import signal
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Self

from grader.cores import CAN_FORK
from grader.errors import UserError


class Compiler:
    """For one suite at most. Without fork, a new process would only be slower."""

    def __init__(self) -> None:
        self.process = None
        if CAN_FORK:
            self.connection, theirs = multiprocessing.Pipe()
            fork = multiprocessing.get_context("fork")
            self.process = fork.Process(target=_serve, args=(theirs, self.connection))
            self.process.start()
            theirs.close()

    def compile(self, course: Path, seed: str, only: Sequence[str]) -> bytes:
        """The suite, as MessagePack."""
        if not self.process:
            return _compiled(course, seed, only)
        try:
            self.connection.send((course, seed, only))
            reply: bytes | Exception = self.connection.recv()
        except (EOFError, ConnectionError):
            raise UserError(f"{course}: the course's code ended Python.") from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _serve(coordinator: Connection, other_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the coordinator's to act on
    other_end.close()
    import_module("grader.course.compiler")
    with suppress(EOFError, ConnectionError):
        request = coordinator.recv()
        try:
            coordinator.send(_compiled(*request))
        except (UserError, OSError) as error:
            coordinator.send(error)


def _compiled(course: Path, seed: str, only: Sequence[str]) -> bytes:
    from msgspec.msgpack import encode

    from grader.course.compiler import compile_suite
    from grader.course.folder import Course

    return encode(compile_suite(Course(course), seed, only))
