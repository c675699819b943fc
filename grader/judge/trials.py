"""Top-level code that no answer needs. It is left out once it has cost too much time."""

import re

from grader.judge.outline import Outline
from grader.sandbox.messages import Place

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*+")
_DECLARATION = re.compile(r"\b(?:def|class|import)\s")
_SETS_GLOBALS = re.compile(r"\bglobal\s")
# What a line assigns to or calls a method of.
_CHANGED = re.compile(
    r"^[ \t]*+(?:(\w++)[.\[]|([\w \t,()]++)(?::[^=\n]*+|[-+*/|&]{0,2})=(?!=))|\bas (\w++)", re.M
)
# A definition's own names. `a=a` at the start of a line is a keyword argument.
_OWN = re.compile(r"^[ \t]++(\w++(?>(?:, \w++)*)) = |\bfor ([\w, ]{1,80}?) in\b", re.M)
_PARAMETERS = re.compile(r"\bdef \w++\(([^()]*+)")
_PARAMETER = re.compile(r"(?:^|,)[\s*]*+(\w++)")


def trials(outline: Outline) -> set[Place]:
    """Statements that declare nothing, and change nothing that an answer may read."""
    used = [(answer.file, answer.statement) for answer in outline.answers.values()]
    used += [found for start in used for found in outline.reached(*start)]
    needed = set(outline.answers).union(*map(_read_by, {one.code for _, one in used}))
    definitions = [one for names in outline.definitions for one in names.values() if one.name]
    setters = {one.name for one in definitions if _SETS_GLOBALS.search(one.code)}
    found = set()
    for file, statements in enumerate(outline.statements):
        for one in reversed(statements):
            names = set(_NAME.findall(one.code))
            if one.name in needed or names & setters or _names(_CHANGED, one.code) & needed:
                needed |= _read_by(one.code) if one.name else names
            elif not _DECLARATION.search(one.code):
                found.add((file, one.line))
    return found


def _read_by(code: str) -> set[str]:
    own = _names(_OWN, code).union(_PARAMETER.findall(",".join(_PARAMETERS.findall(code))))
    return set(_NAME.findall(code)) - (set() if _SETS_GLOBALS.search(code) else own)


def _names(pattern: re.Pattern[str], code: str) -> set[str]:
    return set(_NAME.findall(" ".join(map(" ".join, pattern.findall(code)))))
