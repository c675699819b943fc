"""One folder, script, notebook, zip or answer file for each student, named by the student's id."""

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
    return found


def _is_work(node: Node) -> bool:
    """Quiz answers, or a notebook that Google Drive saved without a suffix."""
    if node.kind == "special":
        return True  # it may stand for a student's folder, and reading it will say what it is
    try:
        text = decode(node.read(limits.NOTEBOOK_BYTES))
    except Unreadable:
        return False
    return looks_like_notebook(text) or is_answers(node.name, text)
