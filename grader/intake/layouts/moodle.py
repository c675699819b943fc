"""Moodle: `Mara Quill_812345_assignsubmission_file`, as a folder or before each file's name.

The id is the participant number, which the grading worksheet has in `Identifier`.
"""

import re

from grader.intake.layouts.claim import Claim
from grader.intake.tree import Node

_NAME = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<upload>.*))?")


def claims(nodes: list[Node]) -> list[Claim]:
    found = []
    for node in nodes:
        if "_assignsubmission_" in node.name and (parts := _NAME.fullmatch(node.name)):
            claim = Claim(node, parts["id"] or parts["name"], parts["name"], parts["upload"] or "")
            if not parts["id"]:
                claim.attention = "Moodle gives no participant number for this group."
            found.append(claim)
    return found
