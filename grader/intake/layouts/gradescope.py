"""A Gradescope export: `submission_<id>` folders and an index. The id is the student id, or else
the email address."""

from datetime import UTC, datetime
from typing import Any

from grader.errors import UserError
from grader.intake import limits
from grader.intake.layouts.claim import Claim
from grader.intake.text import decode
from grader.intake.tree import Node, Unreadable, valid_text
from grader.model.wording import some

INDEX = "submission_metadata.yml"
_INDEX_BYTES = 500 * limits.MB  # it repeats the autograder's output for every attempt
_NULL = ("", "~", "null")


def claims(nodes: list[Node]) -> list[Claim]:
    by_name = {node.name: node for node in nodes}
    if INDEX not in by_name:
        return []
    found = []
    for folder, record in _index(by_name[INDEX]).items():
        match record:
            case {":submitters": list(people)}:
                found += _members(by_name.get(folder), folder, people, _time(record))
    return found


def _members(node: Node | None, folder: str, people: list[Any], at: datetime | None) -> list[Claim]:
    members = []
    for person in people:
        name = _field(person, ":name")
        if student := _field(person, ":sid") or _field(person, ":email") or name:
            members.append(Claim(node, student, name, at=at))
    for member in members:
        if len(members) > 1:
            member.note = f"Group work by {some([each.name or each.student for each in members])}."
        if node is None:
            member.attention = f"{INDEX} lists {valid_text(folder)}, which is not in the export."
    return members


def _index(node: Node) -> dict[str, Any]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # all text, so that id 0123 stays 0123
    try:
        index = yaml.load(decode(node.read(_INDEX_BYTES)), loader)
    except Unreadable as problem:
        raise UserError(f"{INDEX} {problem}.") from problem
    except yaml.YAMLError:
        index = None
    if not isinstance(index, dict):
        raise UserError(f"{INDEX} is damaged. Export the submissions from Gradescope again.")
    return index


def _field(record: Any, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return valid_text(value.strip()) if isinstance(value, str) and value not in _NULL else ""


def _time(record: Any) -> datetime | None:
    try:
        at = datetime.fromisoformat(_field(record, ":created_at").replace(" Z", "Z"))
    except ValueError:
        return None
    return at if at.tzinfo else at.replace(tzinfo=UTC)  # as YAML defines it
