"""Trying the sandbox with code that does what it should not, to things made for the purpose."""

import os
import pickle
import socket
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.sandbox import limits, open_sandbox
from grader.sandbox.child import Sandbox, Stopped
from grader.sandbox.messages import Returned

_IMPORTS = "import os, socket, numpy as np"


def examine() -> Iterator[tuple[str, bool]]:
    """Each promise, and whether it was kept."""
    with (
        open_sandbox(["numpy"], confined=True) as sandbox,
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        secret = Path(folder, "secret")
        secret.write_bytes(b"secret")
        works = "open('note', 'w').write(str(np.ones(3).sum()))"
        yield "runs numpy and writes in its scratch folder", _finishes(sandbox, works)
        forbidden = {
            "cannot read your files": f"open({str(secret)!r}).read()",
            "cannot write outside its scratch folder": f"open({f'{secret}2'!r}, 'w')",
            "cannot change permissions": f"os.chmod({str(secret)!r}, 0o777)",
            "cannot see your environment": "os.environ['PATH']",
            "cannot open a socket": f"socket.socket().connect({listener.getsockname()})",
            "cannot start a process": "os.fork() or os._exit(0)",
            "cannot signal a process": f"os.kill({os.getpid()}, 0)",
            "has limited memory": f"np.empty({2 * limits.MEMORY}, np.uint8)",
            "has limited scratch space": f"open('big', 'wb').truncate({2 * limits.SCRATCH_BYTES})",
            "has limited time": "sum(range(10**9))",
        }
        for promise, code in forbidden.items():
            yield promise, not _finishes(sandbox, code)


def _finishes(sandbox: Sandbox, code: str) -> bool:
    statements = [(1, _IMPORTS), (2, f"def probe(): {code}; return 1")]
    child = sandbox.start(seeded=False)
    try:
        one_call = pickle.dumps([[("", (), {})]])
        child.request(([("probe", statements)], [0], [], False), [(0, "probe", one_call)])
        while not isinstance(reply := child.receive(limits.STATEMENT_SECONDS), Returned):
            pass
        return bool(msgspec.msgpack.decode(reply.values) == [1])
    except Stopped:
        return False
    finally:
        child.close()
