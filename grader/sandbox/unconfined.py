"""The grader's end of a plain subprocess, for one's own code on any system.

It needs no fork and confines nothing. Time is wall time, so the limits are stretched.
"""

import os
import queue
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from grader.sandbox.child import TICK, Child, Sandbox, SandboxFault, interpreter

_WALL_PER_CPU_SECOND = 2
_LONGEST_START = 120


class UnconfinedSandbox(Sandbox):
    def __init__(self, allowed: Sequence[str]) -> None:
        self.allowed = list(allowed)
        self.spare: UnconfinedChild | None = UnconfinedChild(self.allowed)

    def prestart(self) -> None:
        """Start the next interpreter now, so that it has imported numpy when it is wanted."""
        self.spare = self.spare or UnconfinedChild(self.allowed)

    def start(self, *, seeded: bool) -> Child:
        child, self.spare = self.spare or UnconfinedChild(self.allowed), None
        child.await_start()
        return child

    def close(self) -> None:
        if self.spare:
            self.spare.close()


class UnconfinedChild(Child):
    def __init__(self, allowed: list[str]) -> None:
        super().__init__()
        self.folder = tempfile.TemporaryDirectory(prefix="grader-", ignore_cleanup_errors=True)
        replies, scratch = Path(self.folder.name, "replies"), Path(self.folder.name, "scratch")
        scratch.mkdir()
        self.replies = replies.open("a+b", buffering=0)
        command, environment = interpreter("grader.sandbox.standalone", str(replies), *allowed)
        self.process = subprocess.Popen(
            command,
            env=environment,
            cwd=scratch,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=os.name == "posix",
        )
        self.events: queue.SimpleQueue[Literal["rang", "ended"]] = queue.SimpleQueue()
        self.listener = threading.Thread(target=self._listen, daemon=True)
        self.listener.start()
        self.waited = 0.0

    def _listen(self) -> None:
        assert self.process.stdout
        while self.process.stdout.read(1 << 16):
            self.events.put("rang")
        self.events.put("ended")

    def await_start(self) -> None:
        with suppress(queue.Empty):
            if self.events.get(timeout=_LONGEST_START) == "rang":
                return
        assert self.process.stderr
        self.process.kill()
        complaint = self.process.stderr.read().decode(errors="replace").strip()
        self.close()
        raise SandboxFault(f"Python did not start: {complaint.rpartition(chr(10))[2]}")

    def write(self, request: bytes) -> None:
        threading.Thread(target=self._send, args=(request,), daemon=True).start()

    def _send(self, request: bytes) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # it has ended, which `wait` finds out
            while request:
                request = request[self.process.stdin.write(request) :]

    def wait(self) -> Literal["rang", "ended", "running"]:
        start = time.monotonic()
        try:
            return self.events.get(timeout=TICK)
        except queue.Empty:
            self.waited += min(time.monotonic() - start, 2 * TICK)
            return "running"

    def read(self) -> bytes:
        return self.replies.readall()

    def look(self) -> float:
        return self.waited / _WALL_PER_CPU_SECOND

    used = look

    def interrupt(self) -> None:
        self._send(b"\0\0\0\0")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.listener.join(TICK)  # a process that the code started may still hold the pipe
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr, self.replies):
            assert stream
            stream.close()
        self.folder.cleanup()
