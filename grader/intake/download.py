"""Telling what kind of download a source is, and who is in it."""

import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from grader.errors import UserError
from grader.intake.entry import Attempt, Entry
from grader.intake.layouts import LMS_LAYOUTS, gradescope, plain
from grader.intake.layouts.claim import Claim
from grader.intake.reader import CLUTTER, file_type, visible
from grader.intake.tree import Node, OnDisk, Unreadable, open_archive, valid_text
from grader.model.submission import Submission
from grader.model.wording import some

SUBMISSION_MARKER = ".grader-submission"  # in the zip that `grader submit` writes
_MOST_WRAPPERS = 3
_NOT_WORTH_LISTING = {*CLUTTER, ".DS_Store", gradescope.INDEX}


class Download(Struct):
    layout: str  # canvas, moodle, blackboard, brightspace, gradescope, plain or single
    entries: list[Entry]  # sorted by id
    unmatched: list[str]  # "name: why it belongs to nobody"


def open_download(source: Path, *, skip: Path | None = None) -> Download:
    """List a class, leaving out the folder `skip`. The students' files are read later."""
    try:
        download = _listed(source, skip)
    except Unreadable as problem:
        raise UserError(f"{source} {problem}.") from problem
    except (OSError, RuntimeError) as error:  # before 3.13, a loop of links is a RuntimeError
        raise UserError(f"{source} cannot be read: {getattr(error, 'strerror', error)}.") from error
    if not download.entries:
        raise UserError(
            f"{source} holds no submissions. Give an LMS download, "
            "or a folder with one sub-folder, .py, .ipynb or .zip for each student."
        )
    return download


def read_folder(folder: Path, student: str) -> Submission:
    """The work of one student, from a folder of their own."""
    root = OnDisk(valid_text(folder.name), "folder", str(folder))
    return Entry(student, attempts=[Attempt([("", root)])]).read()


def _listed(source: Path, skip: Path | None) -> Download:
    if not source.exists():
        raise Unreadable("does not exist")
    path = source.resolve()
    skipped = str(skip.resolve()) if skip else ""
    if skipped == str(path):
        raise Unreadable("cannot hold both the submissions and the results; choose another --out")
    if path.is_dir():
        root = OnDisk(valid_text(path.name), "folder", str(path), skipped)
        nodes = root.children()
        return _one_student(root) if _has_marker(nodes) else _class_of(nodes, zipped=False)
    root = OnDisk(valid_text(source.name), "file", str(path))
    kind = file_type(root.name)[1] if path.is_file() else "special"
    if kind == "zip":
        nodes = open_archive(root.path)
        return _one_student(root) if _has_marker(nodes) else _class_of(nodes, zipped=True)
    if kind in ("script", "notebook") or (kind in ("text", "bare") and plain.claims([root])):
        path.open("rb").close()  # an unreadable SOURCE is an error, not a student to look at
        return _one_student(root)
    raise Unreadable("is not a folder, a .zip, a .py or an .ipynb")


def _has_marker(nodes: list[Node]) -> bool:
    return any(node.name == SUBMISSION_MARKER for node in nodes)


def _one_student(node: Node) -> Download:
    return Download("single", _entries(plain.claims([node])), [])


def _class_of(nodes: list[Node], *, zipped: bool, wrappers: int = 0) -> Download:
    candidates = visible(nodes)
    for layout, find_claims in LMS_LAYOUTS.items():
        if claims := find_claims(candidates):
            others = _unclaimed(candidates, claims)
            if len(claims) >= len(plain.claims(others)):
                reason = f"not named as in a {layout.title()} download"
                return Download(layout, _entries(claims), _unmatched(nodes, claims, reason))
    claims = plain.claims(candidates)
    unmatched = _unmatched(nodes, claims, "not a folder, .py, .ipynb or .zip")
    if len(claims) == 1 and wrappers < _MOST_WRAPPERS and (inside := _inside(claims[0].node)):
        inner = _class_of(inside, zipped=False, wrappers=wrappers + 1)
        # Zipping a folder wraps the class in it. On disk, a lone folder is a class of one.
        if inner.layout != "plain" or (zipped and not _is_one_students_work(inside)):
            inner.unmatched += unmatched
            return inner
        if len(inner.entries) > 1 and all(node.kind == "folder" for node in visible(inside)):
            claims[0].attention = "If this holds the whole class, give it as the source."
    return Download("plain", _entries(claims), unmatched)


def _inside(node: Node | None) -> list[Node]:
    with suppress(Unreadable):
        if node and node.kind == "folder":
            return node.children()
        if isinstance(node, OnDisk) and node.kind == "file" and file_type(node.name)[1] == "zip":
            return open_archive(node.path)
    return []


def _is_one_students_work(nodes: list[Node]) -> bool:
    return _has_marker(nodes) or [node.kind for node in visible(nodes)] == ["file"]


def _unclaimed(nodes: list[Node], claims: list[Claim]) -> list[Node]:
    claimed = {id(claim.node) for claim in claims}
    return [node for node in nodes if id(node) not in claimed]


def _unmatched(nodes: list[Node], claims: list[Claim], reason: str) -> list[str]:
    return sorted(
        f"{node.name}: {'hidden' if node.name[0] == '.' else reason}"
        for node in _unclaimed(nodes, claims)
        if node.name not in _NOT_WORTH_LISTING and not node.name.startswith("._")
    )


def _entries(claims: list[Claim]) -> list[Entry]:
    people = defaultdict(list)
    for claim in claims:
        people[_composed(claim.student), _composed(claim.name)].append(claim)
    entries = [_entry(*person, people[person]) for person in sorted(people)]
    _flag_shared_ids(entries)
    return sorted(entries, key=lambda entry: entry.student)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)  # macOS stores é as e and an accent


def _entry(student: str, name: str, claims: list[Claim]) -> Entry:
    entry = Entry(student, name, late=claims[0].late)
    if len(claims) > 1:
        claims.sort(key=lambda c: (c.at is not None, c.at, c.node.name if c.node else ""))
    for claim in claims:
        if not entry.attempts or entry.attempts[-1].at != claim.at:
            entry.attempts.append(Attempt([], claim.at))
        if claim.node:
            entry.origin.append(claim.node.name)
            if claim.upload is not None:
                entry.attempts[-1].uploads.append((_own_name(claim.upload, claim.node), claim.node))
        if claim.note:
            entry.notes.append(claim.note)
        if claim.attention and claim.attention not in entry.attention:
            entry.attention.append(claim.attention)
        entry.late = entry.late or claim.late
    return entry


def _own_name(upload: str, node: Node) -> str:
    """A browser may send a whole path as the name. Only a folder can do without a name."""
    name = upload.replace("\\", "/").rpartition("/")[2]
    if name.strip("."):
        return name
    return "" if node.kind == "folder" else node.name


def _flag_shared_ids(entries: list[Entry]) -> None:
    """Two people under one id are graded apart, and the second gets an id that no roster has."""
    alike = defaultdict(list)
    for entry in entries:
        alike[entry.student.casefold()].append(entry)
    for group in alike.values():
        if len(group) == 1:
            continue
        origins = some([name for entry in group for name in entry.origin])
        uses = Counter(entry.student for entry in group)
        for number, entry in enumerate(group, start=1):
            entry.attention.append(f"These share an id, apart from letter case at most: {origins}.")
            if uses[entry.student] > 1:
                entry.student += f" ({number})"
