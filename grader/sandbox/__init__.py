"""Runs student code: inputs in, values out.

In the grader:   child (limits, replies) > confined | unconfined
In the sandbox:  server (forks) > walls (confines) > runner (calls) > modules (loads)
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.sandbox.child import Sandbox


def open_sandbox(
    allowed: Sequence[str],
    *,
    confined: bool,
    protected: Sequence[Path] = (),
    or_account: bool = False,
) -> "Sandbox":
    """A sandbox, to be used in a `with` block, whose code may import the `allowed` packages.

    `protected` paths stay unreadable even if they lie inside the interpreter's folders. With
    `or_account`, root may confine by an unprivileged account where the kernel lacks Landlock,
    provided that file permissions close every protected path to that account.
    """
    if confined:
        from grader.sandbox.confined import ConfinedSandbox

        return ConfinedSandbox(allowed, protected, or_account)
    from grader.sandbox.unconfined import UnconfinedSandbox

    return UnconfinedSandbox(allowed)


def require_confinement() -> None:
    """Raise the error that opening a confined sandbox would, without starting one."""
    from grader.sandbox.confined import available_walls

    available_walls(or_account=False)
