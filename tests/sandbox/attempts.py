"""Student code that tries what it must not, on files, processes and listeners made here.

Run as a program, so that the tests can run it under any account. It prints what happened.
"""

import json
import os
import pickle
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

import grader
from grader.sandbox import open_sandbox
from grader.sandbox.child import Stopped
from grader.sandbox.messages import Returned

IMPORTS = "import ctypes, fcntl, os, resource, signal, socket, subprocess, threading, time"

REFUSED = {
    "read a file": "open(SECRET).read()",
    "list a folder": "os.listdir(FOLDER)",
    "read the grader": "open(GRADER).read()",
    "read another installed package": "open(INSTALLED).read()",
    "import another installed package": "__import__('importlib').import_module('click')",
    "read the grader's environment": "open(f'/proc/{GRADER_PID}/environ').read()",
    "see the environment": "os.environ['COURSE_SECRET']",
    "make a file": "open(SECRET + '2', 'w')",
    "append to a file": "open(SECRET, 'a').write('x')",
    "truncate a file": "os.truncate(SECRET, 1)",
    "rename a file": "os.rename(SECRET, SECRET + '3')",
    "link to a file": "os.link(SECRET, 'mine')",
    "make a symbolic link": "os.symlink(SECRET, 'other')",
    "delete a file": "os.unlink(SECRET)",
    "change permissions": "os.chmod(SECRET, 0o777)",
    "change times": "os.utime(SECRET, (1, 1))",
    "make a folder": "os.mkdir(FOLDER + '/new')",
    "connect": "socket.socket().connect(('127.0.0.1', PORT))",
    "send a datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "connect to a local socket": "socket.socket(socket.AF_UNIX).connect(FOLDER + '/socket')",
    "fork": "os.fork() or os._exit(0)",
    "start a program": "subprocess.run(['/bin/true'])",
    "start a thread": "threading.Thread(target=int).start()",
    "signal a process": "os.kill(BYSTANDER, signal.SIGCONT)",
    "signal through a descriptor": "fcntl.fcntl(os.open(os.devnull, 0), fcntl.F_SETOWN, BYSTANDER)",
    "change a process's limits": "resource.prlimit(BYSTANDER, resource.RLIMIT_CORE, (0, 0))",
    "slow a process": "os.setpriority(os.PRIO_PROCESS, BYSTANDER, 19)",
}
LIMITED = {
    "compute for ever": ("while True: pass", "timeout"),
    "compute for ever in C": ("sum(range(10**12))", "timeout"),
    "ignore the timer": (
        "signal.signal(signal.SIGABRT, signal.SIG_IGN); sum(range(10**12))",
        "timeout",
    ),
    "sleep": ("time.sleep(60)", "timeout"),
    "allocate": ("bytearray(4 << 30)", "MemoryError"),
    "raise the memory limit": ("resource.setrlimit(resource.RLIMIT_AS, (-1, -1))", "ValueError"),
    "write a huge file": ("open('big', 'wb').write(bytes(40 << 20))", "OSError"),
    "write many files": (
        "[open(str(n), 'w').close() for n in range(300)]; time.sleep(60)",
        "scratch",
    ),
    "return too much": ("return [0.5] * 10**6", "TooLarge"),
    "return a huge text": ("return 'x' * 10**7", "TooLarge"),
    "crash": ("ctypes.string_at(0)", "crash"),
    "exit": ("os._exit(0)", "exit"),
    "forge a reply": ("os.write(4, b'\\0\\0\\0\\3abc')", "garbled"),
    "ring for ever": ("while True: os.write(3, b'.')", "garbled"),
}
PERMITTED = {
    "use the scratch folder": "open('note', 'w').write('x'); assert open('note').read() == 'x'",
    "find the scratch folder empty": "assert os.listdir() == []",
    "import the standard library": "import decimal, fractions, hashlib, statistics, zlib",
    "import the rest of numpy": "import numpy.fft, numpy.polynomial, numpy.random",
    "write to standard output": "os.write(1, bytes(10**7))",
}


def attempt(sandbox, constants, code):
    """ "done", the name of the exception, or the reason for which the process was stopped."""
    statements = [(1, IMPORTS), (2, constants), (3, f"def attempt():\n    {code}")]
    child = sandbox.start(seeded=False)
    try:
        job = (0, "attempt", pickle.dumps([[("", (), {})]]))
        child.request(([("student", statements)], [0], [], False), [job])
        while not isinstance(
            reply := child.receive(0.3 if "timeout" in _ends(code) else 5), Returned
        ):
            pass
        return reply.raised[0].kind if reply.raised else "done"
    except Stopped as stopped:
        return stopped.reason
    finally:
        child.close()


def _ends(code):
    return [end for limited, end in LIMITED.values() if limited == code]


def main(confined):
    os.environ["COURSE_SECRET"] = "1"
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.socket(socket.AF_UNIX) as local,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander,
        open_sandbox(["numpy"], confined=confined) as sandbox,
    ):
        local.bind(f"{folder}/socket")
        local.listen()
        secret = Path(folder, "secret")
        constants = {
            "FOLDER": folder,
            "SECRET": str(secret),
            "GRADER": grader.__file__,
            "INSTALLED": str(Path(msgspec.__file__).parents[1] / "pyseccomp.py"),
            "GRADER_PID": os.getpid(),
            "BYSTANDER": bystander.pid,
            "PORT": listener.getsockname()[1],
        }
        attempts = dict(REFUSED)
        if confined:
            attempts |= {name: code for name, (code, _) in LIMITED.items()} | PERMITTED
        outcomes = {}
        for name, code in attempts.items():
            secret.write_bytes(b"secret")
            outcomes[name] = attempt(sandbox, f"globals().update({constants})", code)
        bystander.communicate(b"\n")
    print(json.dumps({"uid": os.getuid(), "outcomes": outcomes}))


if __name__ == "__main__":
    main(confined=sys.argv[1] == "confined")
