"""Blackboard: `Homework 2_mquill_attempt_2031-03-09-21-47-05_linreg.py`, with a receipt for each
attempt. The id is the username."""

import os
import re
from contextlib import suppress
from datetime import datetime
from urllib.parse import unquote

from grader.intake import limits
from grader.intake.layouts.claim import Claim
from grader.intake.text import decode
from grader.intake.tree import Node, Unreadable

_NAME = re.compile(
    r"(?P<attempt>(?P<owner>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d))"
    r"(?:\.txt|_(?P<upload>.+))"
)
# The receipt's labels follow the locale, so only its shape is used.
_PERSON = re.compile(r"[^:\n]*: *+(?P<name>.*) \((?P<username>[^()\n]+)\) *\n")
_FILE = re.compile(r"^\t[^:\n]*: (?P<original>.+)\n\t[^:\n]*: (?P<stored>.+)", re.MULTILINE)


def claims(nodes: list[Node]) -> list[Claim]:
    named = [
        (node, parts)
        for node in nodes
        if "_attempt_" in node.name and (parts := _NAME.fullmatch(node.name))
    ]
    people: dict[str, tuple[str, str]] = {}  # title and username: username, name
    originals: dict[str, dict[str, str]] = {}  # by attempt: a comment may imitate a file list
    for node, parts in named:
        if not parts["upload"]:
            receipt = _receipt(node)
            originals[parts["attempt"]] = {new: old for old, new in _FILE.findall(receipt)}
            if person := _PERSON.match(receipt):
                people[parts["owner"]] = person["username"], person["name"]
    title = _title([parts["owner"] for _, parts in named], people)
    found = []
    for node, parts in named:
        username, name = people.get(parts["owner"]) or (parts["owner"].removeprefix(title), "")
        original = originals.get(parts["attempt"], {}).get(node.name)
        upload = parts["upload"] and (original or unquote(parts["upload"]))
        with suppress(ValueError):  # no such date
            at = datetime.fromisoformat(f"{parts['day']}T{parts['time'].replace('-', ':')}")
            found.append(Claim(node, username, name, upload, at))
    return found


def _receipt(node: Node) -> str:
    try:
        return decode(node.read(limits.PEEKED_BYTES)) if node.kind == "file" else ""
    except Unreadable:
        return ""


def _title(owners: list[str], people: dict[str, tuple[str, str]]) -> str:
    """The assignment's title and the underscore after it. Usernames can hold one too."""
    for owner, (username, _) in people.items():
        if owner.endswith(f"_{username}"):
            return owner.removesuffix(username)
    shared = os.path.commonprefix(owners)  # noqa: RUF071 - these are not paths
    return shared[: shared.rfind("_", 0, -1 if shared in owners else None) + 1]
