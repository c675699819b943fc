"""Inside the fork server: confinement.

The server takes on what it can live with itself (rlimits, Landlock, no capabilities), so that a
child inherits those for nothing and only adds the seccomp filter.
"""

import ctypes
import os
import resource
import signal
import struct
import sys
from collections.abc import Collection
from pathlib import Path

from landlock import FSAccess, Ruleset

from grader.sandbox import limits
from grader.sandbox.readable import STANDARD_LIBRARY, readable_paths
from grader.sandbox.rlimits import limit_memory, lower

NOBODY = 65534
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)
_prctl = _libc.prctl
_prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]


def _must(status: int) -> None:
    if status:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def memory_file() -> int:
    """os.memfd_create, which conda's Python is built without."""
    descriptor = int(_libc.memfd_create(b"replies", 0))
    _must(descriptor < 0)
    return descriptor


def limit_resources() -> None:
    limit_memory()
    lower(resource.RLIMIT_FSIZE, limits.SCRATCH_BYTES)
    _must(_prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))


def close_files(packages: Collection[str], protected: Collection[str], scratch: str) -> None:
    """Leave the interpreter and the packages readable, and plain files in `scratch` writable."""
    rules = Ruleset()
    for path in readable_paths(packages, protected):
        listing = FSAccess.READ_DIR if path.is_dir() else FSAccess(0)
        rules.allow(path, rules=FSAccess.READ_FILE | listing)
    changing = (FSAccess.READ_FILE | FSAccess.WRITE_FILE | FSAccess.TRUNCATE) & FSAccess.all()
    rules.allow(os.devnull, rules=changing)
    making = FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE
    rules.allow(scratch, rules=changing | making)
    # The standard library may hold site-packages and so cannot be listed from now on. Its
    # finder has to keep the listing that it has.
    for entry, finder in sys.path_importer_cache.items():
        if finder and Path(entry).resolve() == STANDARD_LIBRARY:
            vars(finder)["_fill_cache"] = lambda: None
    limit_resources()
    rules.apply()
    os.close(rules._fd)
    _must(_libc.capset(struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24)))


def become_nobody(protected: Collection[str]) -> None:
    """Without Landlock, only file permissions keep the protected paths closed."""
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    for path in protected:
        if any(os.access(path, right) for right in (os.R_OK, os.W_OK, os.X_OK)):
            raise PermissionError(f"{path} is open to every account")


class Filter:
    def __init__(self, program: bytes) -> None:
        self._program = ctypes.create_string_buffer(program)
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(self._program))
        self._header = ctypes.create_string_buffer(header)
        self._address = ctypes.addressof(self._header)

    def install(self) -> None:
        """Confine this process, and have it die with the server."""
        # Not in the server: there it would also cap the descriptors in transit, for the whole user.
        lower(resource.RLIMIT_NOFILE, limits.OPEN_FILES)
        _must(_prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0))
        _must(_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._address, 0, 0))
