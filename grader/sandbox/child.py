"""The grader's end of one process that runs student code: its replies, and its time."""

import os
import pickle
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, Self

from msgspec import DecodeError
from msgspec.msgpack import Decoder

from grader.locations import PACKAGE
from grader.sandbox import limits
from grader.sandbox.messages import FILE_PREFIX, LENGTH_BYTES, Job, Place, Program, Reply, framed

TICK = 0.025  # seconds between looks at a child that has not finished
_LONGEST_WAIT = 120.0  # for one reply, on a machine too busy to run the child at all
_LONGEST_REPLY = 2 * limits.REPLY_BYTES
_PLACE = re.compile(rb'File "%b(\d{1,9})", line (\d{1,9})' % FILE_PREFIX.encode())
_decode = Decoder(Reply).decode

Reason = Literal["timeout", "crash", "exit", "scratch", "garbled"]


class SandboxFault(Exception):
    """The sandbox failed, through no fault of the student's."""


class Stopped(Exception):
    """Student code ended its process or passed a limit."""

    def __init__(self, reason: Reason, places: Sequence[Place] = ()) -> None:
        self.reason = reason
        self.places = list(places)  # outermost first


class Child(ABC):
    def __init__(self) -> None:
        self.seconds = 0.0  # as of the last look
        self._unread = bytearray()
        self._spare_bells = 10  # that come with no reply

    @abstractmethod
    def write(self, request: bytes) -> None:
        """Start sending; `wait` sends whatever is left."""

    @abstractmethod
    def wait(self) -> Literal["rang", "ended", "running"]:
        """Wait a tick at most for the bell."""

    @abstractmethod
    def read(self) -> bytes:
        """What is new in the file of replies."""

    @abstractmethod
    def look(self) -> float:
        """The seconds used so far. Raises Stopped if another limit has been passed."""

    @abstractmethod
    def used(self) -> float:
        """The same, between requests: waiting for the next is not the code's doing."""

    @abstractmethod
    def interrupt(self) -> None:
        """Have the interpreter say where it is, after the replies."""

    @abstractmethod
    def close(self) -> None: ...

    def request(self, program: Program | None, jobs: Sequence[Job]) -> None:
        self.write(framed(pickle.dumps((program, jobs))))

    def receive(self, limit: float) -> Reply:
        """The next reply, if it comes within `limit` seconds of the child's own time."""
        body = self._take_reply() or self._await_reply(limit)
        try:
            reply: Reply = _decode(body)
        except (DecodeError, RecursionError, UnicodeDecodeError):
            raise Stopped("garbled") from None
        return reply

    def _await_reply(self, limit: float) -> bytes:
        start = None
        for _ in range(int(_LONGEST_WAIT / TICK)):
            state = self.wait()
            self._unread += self.read()
            if state == "running":
                self.seconds = self.look()
            if body := self._take_reply():
                return body
            if state == "ended":
                crashed = b"fatal" in self._unread.lower()
                raise Stopped("crash" if crashed else "exit", self._places())
            if state == "rang":  # the bell of a request whose replies were read before it rang
                self.seconds = self.look()
            start = self.seconds if start is None else start
            if self.seconds - start >= limit - TICK:
                raise Stopped("timeout", self._interrupted_places())
            self._spare_bells -= state == "rang"
            if self._spare_bells < 0:
                raise Stopped("garbled")
        raise SandboxFault("the machine is too busy to run the submission")

    def _take_reply(self) -> bytes:
        """The next whole reply, if there is one. A flood of them costs nothing until asked for."""
        end = LENGTH_BYTES + int.from_bytes(self._unread[:LENGTH_BYTES])
        if not LENGTH_BYTES < end <= min(len(self._unread), _LONGEST_REPLY):
            return b""
        body = bytes(self._unread[LENGTH_BYTES:end])
        del self._unread[:end]
        return body

    def _interrupted_places(self) -> list[Place]:
        self.interrupt()
        deadline = self.seconds + limits.SHORT_SECONDS
        for _ in range(int(_LONGEST_WAIT / TICK)):
            state = self.wait()
            self._unread += self.read()
            if b"<module>" in self._unread or state != "running" or self.look() > deadline:
                break
        return self._places()

    def _places(self) -> list[Place]:
        found = _PLACE.findall(self._unread[-(1 << 16) :])
        return [(int(file), int(line)) for file, line in reversed(found)]


class Sandbox(ABC):
    @abstractmethod
    def start(self, *, seeded: bool) -> Child:
        """A child that has run nothing. `seeded` says that it will need the random modules."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def interpreter(module: str, *arguments: str) -> tuple[list[str], dict[str, str]]:
    """The command and the bare environment of a fresh Python that calls `module.serve()`."""
    paths = [path for path in sys.path if os.path.isabs(path)] + [str(PACKAGE.parent)]  # noqa: PTH117
    start = (
        f"import gc, sys; sys.path[:] = {paths!a}; "
        f"gc.disable(); import {module} as m; gc.enable(); m.serve(*{arguments!a})"
    )
    needed = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "SYSTEMROOT")
    environment = {name: os.environ[name] for name in needed if name in os.environ}
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        environment[name] = "1"
    environment.update(PYTHONHASHSEED="0", MPLBACKEND="agg")
    return [sys.executable, "-S", "-P", "-X", "utf8", "-c", start], environment
