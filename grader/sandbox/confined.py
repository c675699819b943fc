"""The grader's end of the fork server, on Linux."""

import os
import pickle
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from grader.errors import UserError
from grader.sandbox import limits
from grader.sandbox.child import TICK, Child, Sandbox, SandboxFault, Stopped, interpreter

# Each imported module makes every fork dearer, so submissions that need these get their own server.
_RANDOM_MODULES = ["random", "numpy.random", "numpy.ma", "statistics"]


class CannotConfine(UserError):
    def __str__(self) -> str:
        return (
            f"Student code cannot be confined here: {self.args[0]}. Grade on Linux 5.13 or later "
            "with "
            "Landlock and libseccomp (see `grader doctor`), or pass --no-sandbox to run it with "
            "all your own rights."
        )


def available_walls(or_account: bool) -> tuple[bytes, bool]:
    """The seccomp filter, and whether an unprivileged account has to stand in for Landlock."""
    if sys.platform != "linux" or not hasattr(os, "fork"):
        raise CannotConfine("this is not Linux")
    from landlock import LandlockError, landlock_abi_version

    from grader.sandbox.syscalls import compiled_filter

    try:
        bpf = compiled_filter()
    except (RuntimeError, OSError) as error:
        raise CannotConfine(f"seccomp is not usable ({error})") from None
    try:
        landlock_abi_version()
    except LandlockError:
        if not or_account or os.geteuid():
            raise CannotConfine("the kernel has no Landlock") from None
        return bpf, True
    return bpf, False


class ConfinedSandbox(Sandbox):
    def __init__(self, allowed: Sequence[str], protected: Sequence[Path], or_account: bool) -> None:
        self.walls = available_walls(or_account)
        self.allowed = list(allowed)
        self.protected = [str(path.resolve()) for path in protected]
        self.servers = {False: ForkServer(self, [])}

    def start(self, *, seeded: bool) -> Child:
        if seeded not in self.servers or self.servers[seeded].broken:
            self.servers[seeded] = ForkServer(self, _RANDOM_MODULES if seeded else [])
        return self.servers[seeded].take_child()

    def close(self) -> None:
        for server in self.servers.values():
            server.close()


class ForkServer:
    def __init__(self, sandbox: ConfinedSandbox, preloaded: list[str]) -> None:
        self.ready = self.broken = False
        self.scratch = tempfile.mkdtemp(prefix="grader-scratch-")
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        command, environment = interpreter("grader.sandbox.server")
        with theirs:
            self.process = subprocess.Popen(
                command,
                env=environment,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the grader, and no student's crash
            )
        settings = (sandbox.allowed, preloaded, sandbox.protected, self.scratch, *sandbox.walls)
        self.control.send(pickle.dumps(settings))

    def take_child(self) -> "ConfinedChild":
        try:
            if not self.ready:
                self._await_start()
            pid, descriptors, _, _ = socket.recv_fds(self.control, 4, 2)
            channel, replies = descriptors
        except (OSError, ValueError):
            raise self.fault() from None
        return ConfinedChild(self, int.from_bytes(pid), channel, replies)

    def _await_start(self) -> None:
        report = self.control.recv(4096).decode()
        if report != "ready":
            self.close()
            if report.startswith("ModuleNotFoundError"):
                raise UserError(f"The course allows a package that is not installed: {report}")
            raise CannotConfine(report or "the sandbox's process died as it started")
        self.ready = True

    def fault(self) -> SandboxFault:
        self.close()
        return SandboxFault("the sandbox's process was killed from outside")

    def close(self) -> None:
        self.broken = True
        self.control.close()
        if not self.ready:
            self.process.kill()
        self.process.wait()
        shutil.rmtree(self.scratch, ignore_errors=True)


class ConfinedChild(Child):
    def __init__(self, server: ForkServer, pid: int, channel: int, replies: int) -> None:
        super().__init__()
        self.server, self.pid, self.replies = server, pid, replies
        self.channel = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM, 0, channel)
        self.poller = select.poll()
        self.poller.register(channel, select.POLLIN)
        self.unsent = b""
        self.offset = 0
        self.asleep = 0.0

    def write(self, request: bytes) -> None:
        self.unsent += request
        with suppress(OSError):  # full for now, or closed, which `wait` finds out
            sent = self.channel.send(self.unsent, socket.MSG_DONTWAIT | socket.MSG_NOSIGNAL)
            self.unsent = self.unsent[sent:]

    def wait(self) -> Literal["rang", "ended", "running"]:
        while self.unsent and _can_write(self.channel):
            left = len(self.unsent)
            self.write(b"")
            if len(self.unsent) == left:
                break
        if not self.poller.poll(0 if self.unsent else TICK * 1000):
            return "running"
        with suppress(ConnectionError):
            if self.channel.recv(1 << 16):
                return "rang"
        # Student code can send no signal, so this one came from outside: the server's death or
        # the kernel, short of memory.
        if self._status()[-1] == b"%d" % signal.SIGKILL or self.server.process.poll() is not None:
            raise self.server.fault()
        return "ended"

    def read(self) -> bytes:
        data = os.pread(
            self.replies, max(0, os.fstat(self.replies).st_size - self.offset), self.offset
        )
        self.offset += len(data)
        return data

    def look(self) -> float:
        with os.scandir(self.server.scratch) as files, suppress(FileNotFoundError):
            used = 0
            for count, file in enumerate(files, 1):
                used += file.stat().st_size
                if count > limits.SCRATCH_FILES or used > limits.SCRATCH_BYTES:
                    raise Stopped("scratch")
        status = self._status()
        if status[0] == b"S":
            self.asleep += TICK
        return self._seconds(status)

    def used(self) -> float:
        return self._seconds(self._status())

    def _seconds(self, status: list[bytes]) -> float:
        return (int(status[11]) + int(status[12])) / os.sysconf("SC_CLK_TCK") + self.asleep

    def _status(self) -> list[bytes]:
        """The fields of proc_pid_stat(5), from the state on."""
        try:
            return Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b")")[2].split()
        except OSError:
            raise self.server.fault() from None

    def interrupt(self) -> None:
        os.kill(self.pid, signal.SIGABRT)  # the server keeps the pid reserved until `close`

    def close(self) -> None:
        with suppress(OSError):
            self.server.control.send(b".")
        self.channel.close()
        os.close(self.replies)


def _can_write(channel: socket.socket) -> bool:
    poller = select.poll()
    poller.register(channel, select.POLLOUT)
    return bool(poller.poll(TICK * 1000))
