"""An unconfined interpreter for one submission."""

import faulthandler
import os
import queue
import sys
import threading

from grader.sandbox import runner


def serve(replies_path: str, *allowed: str) -> None:
    for name in allowed:
        runner.preload(name)
    requests, bell = os.dup(0), os.dup(1)
    replies = os.open(replies_path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    runner.prepare()
    faulthandler.enable(replies, all_threads=False)
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox, replies), daemon=True).start()
    if sys.platform == "linux":
        from grader.sandbox.rlimits import limit_memory

        limit_memory()
    os.write(bell, b".")
    runner.serve(inbox.get, bell, replies, allowed)


def _listen(requests: int, inbox: queue.SimpleQueue[bytes], replies: int) -> None:
    """Pass requests on. An empty one, or the grader's death, ends whatever is running."""
    while request := runner.read_frame(requests):
        inbox.put(request)
    faulthandler.dump_traceback(replies)
    os._exit(1)
