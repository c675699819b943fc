"""The seccomp filter: the system calls that student code may make. All others fail."""

import errno
import fcntl
import os
import tempfile
from functools import cache

# Landlock decides which files the ones that take a path may touch.
ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd unlink unlinkat
    mmap munmap mremap mprotect madvise brk futex sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    getpid gettid getuid geteuid getgid getegid getrandom uname exit exit_group
"""


@cache
def compiled_filter() -> bytes:
    """The filter as a BPF program, built once so that each child only has to install it."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    # A tree, not a list: to install it, the kernel walks the filter for every call there is.
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)
    for name in ALLOWED.split():
        rules.add_rule(seccomp.ALLOW, name)
    # Landlock before ABI 3 lets a file that is opened read-only be truncated.
    for name, flags in (("open", 1), ("openat", 2)):
        rules.add_rule(seccomp.ALLOW, name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            writes = seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode)
            rules.add_rule(seccomp.ALLOW, name, writes)
    # Other fcntl commands take locks and send signals.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    rules.add_rule(seccomp.ERRNO(errno.ENOTTY), "ioctl")  # the one refusal that Python expects
    with tempfile.TemporaryFile() as exported:
        rules.export_bpf(exported)
        exported.seek(0)
        return exported.read()
