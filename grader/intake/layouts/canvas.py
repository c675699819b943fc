"""Canvas: `quillmara_LATE_40117_9930021_linreg-1.py`. The id is the gradebook's `ID`."""

import re
from collections import Counter

from grader.intake.layouts.claim import Claim
from grader.intake.tree import Node

_UPLOAD = r"_(?:[1-9]\d*_(?P<upload>.+)|(?P<typed>(?:text|link)\.html))"
_NAMED = re.compile(r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d+)" + _UPLOAD)
_ANONYMOUS = re.compile(r"(?P<name>)(?P<late>LATE_)?(?P<id>anon_[A-Za-z\d]{5})" + _UPLOAD)
_REPEAT_SUFFIX = re.compile(r"^([^.]+?)(?:-\d{1,3}){1,9}(?=\.|$)")


def claims(nodes: list[Node]) -> list[Claim]:
    found = []
    for node in nodes:
        if parts := _parts(node.name):
            upload = parts["upload"] or parts["typed"]
            found.append(Claim(node, parts["id"], parts["name"], upload, late=bool(parts["late"])))
    # In `ann_2031_1_hw.py` and `bob_2031_1_hw.py` the number is nobody's id.
    people = {(claim.student, claim.name) for claim in found}
    if 2 * len({student for student, _ in people}) <= len(people):
        return []
    if len(people) == 1 and len(found) > 2:
        found[0].attention = (
            "Every file was read as one Canvas student's. If they are several students', "
            "give each a folder."
        )
    _undo_renaming(found)
    return found


def _parts(name: str) -> re.Match[str] | None:
    named = _NAMED.fullmatch(name)
    # Someone called Anon, with a five-digit id, reads both ways.
    return named if named and named["name"] == "anon" else _ANONYMOUS.fullmatch(name) or named


def _undo_renaming(found: list[Claim]) -> None:
    """Canvas adds -1 to a name used before. `part-1.py` beside `part-2.py` is the student's own."""
    originals = [_REPEAT_SUFFIX.sub(r"\1", claim.upload or "") for claim in found]
    uses = Counter((claim.student, original) for claim, original in zip(found, originals))
    for claim, original in zip(found, originals):
        if original != claim.upload and uses[claim.student, original] == 1:
            claim.note = f"{claim.upload} was read as {original}: Canvas numbers repeated names."
            claim.upload = original
