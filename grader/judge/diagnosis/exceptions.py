"""Python's and numpy's exceptions in plain words."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from grader.model.result import Diagnosis
from grader.sandbox import limits
from grader.sandbox.messages import Raised

SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")


@cache
def _known() -> list[dict[str, str]]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return list(table["known"])


def explain(raised: Raised, allowed: Sequence[str]) -> Diagnosis | None:
    text = headline(raised)
    if raised.kind in SYNTAX_ERRORS:
        stop = "" if raised.message.endswith(("?", ".")) else "."
        return Diagnosis("syntax_error", f"Python cannot read the code: {raised.message}{stop}")
    if missing := re.match(r"ModuleNotFoundError: No module named '(.*)'", text):
        return Diagnosis(
            "package_not_allowed",
            f"The code needs `{missing[1]}`, which is not available. You may use "
            f"{', '.join(allowed)}, the standard library and your own files.",
        )
    for known in _known():
        if found := re.search(known["pattern"], text):
            groups = filter(None, found.groups())
            message = known["message"].format(*groups, memory=limits.MEMORY // limits.MB)
            return Diagnosis(known["id"], message)
    return None


def headline(raised: Raised) -> str:
    return f"{raised.kind[:60]}: {raised.message[:300]}" if raised.message else raised.kind[:60]


def missing_name(raised: Raised) -> str | None:
    """The name that was not there, if that is what went wrong."""
    found = re.search(
        r"name '(\w+)' is not defined|module 'submission\..*' has no attribute '(\w+)'"
        r"|cannot import name '(\w+)' from 'submission\.",
        headline(raised),
    )
    return next(filter(None, found.groups())) if found else None
