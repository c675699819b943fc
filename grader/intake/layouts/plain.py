"""One folder, script, notebook, zip or answer file for each student, named by the student's id."""

from collections import Counter

from grader.intake import limits
from grader.intake.layouts.claim import Claim
from grader.intake.notebooks import looks_like_notebook
from grader.intake.reader import file_type, is_answers
from grader.intake.text import decode
from grader.intake.tree import Node, Unreadable


def claims(nodes: list[Node]) -> list[Claim]:
    found = []
    for node in nodes:
        if node.kind == "folder":
            found.append(Claim(node, node.name))
            continue
        student, kind = file_type(node.name)
        if kind != "other" and (kind not in ("text", "bare") or _is_work(node)):
            found.append(Claim(node, student, upload=node.name))
    _flag_rivals(found)
    return found


def _flag_rivals(found: list[Claim]) -> None:
    """`s1.py` may be a correction of `s1/`, or someone else's. `s1.txt` beside it is the quiz."""
    if len({claim.student for claim in found}) == len(found):
        return
    code = [claim for claim in found if file_type(claim.upload or "")[1] != "text"]
    uses = Counter(claim.student for claim in code)
    for claim in code:
        if uses[claim.student] > 1:
            claim.attention = "Several files or folders have this id. They were read together."


def _is_work(node: Node) -> bool:
    """Quiz answers, or a notebook that Google Drive saved without a suffix."""
    if node.kind == "special":
        return True  # it may stand for a student's folder, and reading it will say what it is
    try:
        text = decode(node.read(limits.PEEKED_BYTES))
    except Unreadable:
        return False
    return looks_like_notebook(text) or is_answers(node.name, text)
