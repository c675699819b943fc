"""The fork server: a fresh interpreter that has imported numpy and never sees a student's file.

It keeps one confined child ready. Asked for the next, it kills the last and wipes what it left.
"""

import faulthandler
import gc
import os
import pickle
import signal
import socket
import sys
from itertools import count
from typing import NoReturn

from grader.sandbox import heap, runner, walls  # `heap` has to come before numpy
from grader.sandbox.rehearsal import rehearse

CONTROL = 0  # the socket to the grader is the server's standard input
CHANNEL, REPLIES = 3, 4  # a child's descriptors
READY = b"ready"
BUSY = 5  # children


def serve() -> None:
    for number in (CHANNEL, REPLIES):
        os.dup2(1, number)  # reserved, so that nothing else is given these numbers
    control = socket.socket(fileno=os.dup(CONTROL))
    os.dup2(1, CONTROL)
    try:
        server = Server(control, *pickle.loads(control.recv(1 << 16)))
        server.try_confinement()
    except Exception as error:
        control.send(f"{type(error).__name__}: {error}".encode(errors="replace"))
        return
    control.send(READY)
    server.run()
    os._exit(0)  # the grader is waiting, and there is nothing to tidy


class Server:
    def __init__(
        self,
        control: socket.socket,
        allowed: list[str],
        preloaded: list[str],
        protected: list[str],
        scratch: str,
        bpf: bytes,
        by_account: bool,
    ) -> None:
        self.control, self.allowed = control, frozenset(allowed)
        self.protected, self.by_account = protected, by_account
        self.filter = walls.Filter(bpf)
        before = set(sys.modules)
        for name in (*allowed, *preloaded):
            runner.preload(name)
        packages = {name for name in set(sys.modules) - before if "." not in name} | self.allowed
        os.chdir(scratch)
        os.environ.clear()
        runner.prepare()
        rehearse(self.allowed)
        self.pack_heap = heap.packer()
        faulthandler.enable(REPLIES, all_threads=False)
        if by_account:
            os.chown(scratch, walls.NOBODY, walls.NOBODY)
            walls.limit_resources()
        else:
            walls.close_files(packages, protected, scratch)
        gc.collect()
        gc.freeze()  # a collection in a child would copy every page that it walked

    def confine(self) -> None:
        if self.by_account:
            walls.become_nobody(self.protected)
        self.filter.install()

    def try_confinement(self) -> None:
        """A child that failed to confine itself later would look like a student's crash."""
        reader, writer = os.pipe()
        if not (pid := os.fork()):
            try:
                self.confine()
                os.write(writer, READY)
            except OSError as error:
                os.write(writer, str(error).encode(errors="replace"))
            os._exit(0)
        os.close(writer)
        report = os.read(reader, 4096)
        os.close(reader)
        os.waitpid(pid, 0)
        if report != READY:
            raise OSError(report.decode() or "a confined process died at once")

    def run(self) -> None:
        for children in count():
            if children == BUSY:
                self.pack_heap()
            ours, theirs = socket.socketpair()
            replies = walls.memory_file()
            os.dup2(theirs.fileno(), CHANNEL)
            os.dup2(replies, REPLIES)
            theirs.close()
            if not (pid := os.fork()):
                self.be_child(replies, ours.fileno())
            try:
                socket.send_fds(self.control, [pid.to_bytes(4)], [ours.fileno(), replies])
                ours.close()
                os.close(replies)
                os.dup2(1, CHANNEL)  # so that the child's death closes the channel
                wanted = bool(self.control.recv(1))
            except OSError:  # the grader is gone
                wanted = False
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            for name in os.listdir():  # noqa: PTH208
                os.unlink(name)  # noqa: PTH108
            if not wanted:
                return

    def be_child(self, *not_its_own: int) -> NoReturn:
        try:
            for number in (self.control.fileno(), *not_its_own):
                os.close(number)
            self.confine()
            runner.serve(lambda: runner.read_frame(CHANNEL), CHANNEL, REPLIES, self.allowed)
        finally:
            os._exit(0)
