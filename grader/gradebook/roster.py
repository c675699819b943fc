"""Finds each student of a download on the class list. A doubtful match is reported, never made."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.cells import id_key, read_id
from grader.gradebook.lms import ClassList, Gradebook, Person, read_class_list
from grader.gradebook.own_files import STUDENT, find, read_own_table
from grader.gradebook.tables import squash

_MATCH_FIELDS = {"student": STUDENT, "roster_id": ("roster id", "roster")}
_STUDENT_NUMBER = re.compile(r"\b[A-Za-z]*\d{5,}\b")  # some Brightspace sites add it to the name
_NOBODY = "nobody"
_SETTLE = "To settle it, add a row to matches.csv (student,roster_id) in the results folder."


@dataclass
class Match:
    found: dict[str, list[Person]] = field(default_factory=dict)  # several for a group
    by_name: set[str] = field(default_factory=set)  # those of `found` whom no id confirms
    doubts: dict[str, str] = field(default_factory=dict)  # why each of the others was not found
    missing: list[tuple[str, str]] = field(default_factory=list)  # (id, name): handed in nothing
    unsure: list[Person] = field(default_factory=list)  # on the roster, neither found nor missing
    problems: list[str] = field(default_factory=list)


class Roster:
    def __init__(self, class_list: ClassList, folder: Path | None) -> None:
        self.people = _each_once(class_list)
        self._from_lms = isinstance(class_list, Gradebook)
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            for key in set(map(id_key, person.ids)):
                self._by_id[key].append(person)
            for key in _spellings(person.name):
                self._by_name[key].append(person)
        path = folder and find(folder, "matches.csv")
        self._settled = self._read_matches(path) if path else {}

    def with_id(self, student: str) -> list[Person]:
        """The best holders of an id: the LMS's own id before others, and exact before loose."""
        key = id_key(student)
        holders = self._by_id.get(key, [])
        holders = [person for person in holders if id_key(person.ids[0]) == key] or holders
        return [person for person in holders if student in person.ids] or holders

    def match(self, people: Sequence[tuple[str, str]]) -> Match:
        """Match the (id, name) pairs of a download."""
        match = Match()
        # Where the download's ids are the roster's, an unknown id is a stranger, whatever the name.
        known = sum(bool(self.with_id(student)) for student, _ in people)
        trust_names = known * 2 < len(people)
        claims: dict[int, list[str]] = defaultdict(list)
        possible: set[int] = set()
        for student, name in people:
            candidates = self._identify(student, name, trust_names, match)
            possible.update(person.row.line for person in candidates)
            for person in match.found.get(student, []):
                claims[person.row.line].append(student)
        for person in self.people:
            if person.row.line not in possible:
                match.missing.append((person.ids[0], person.name))
            if len(rivals := claims[person.row.line]) > 1:
                for student in rivals:
                    match.found.pop(student, None)
                    match.doubts[student] = f"{' and '.join(rivals)} each match {person}. {_SETTLE}"
        found = {person.row.line for members in match.found.values() for person in members}
        unsure = possible - found
        match.unsure = [person for person in self.people if person.row.line in unsure]
        match.problems = [
            f"{label(student, name)}: {match.doubts[student]}"
            for student, name in people
            if student in match.doubts
        ]
        return match

    def _identify(self, student: str, name: str, trust_names: bool, match: Match) -> list[Person]:
        """Enter one student in `match`, and return everyone on the roster whom they may be."""
        if (settled := self._settled.get(id_key(student))) is not None:
            match.found[student] = settled
            return settled
        holders = self.with_id(student)
        if not holders and (number := _STUDENT_NUMBER.search(name)):
            holders = self.with_id(number[0])
        namesakes = self._named(name or student)
        candidates = holders or namesakes
        doubt = ""
        if not candidates:
            doubt = "not on the roster."
            if not self._by_name and trust_names:
                doubt = "not on the roster, which has no names to match by."
        elif len(candidates) > 1:
            doubt = f"could be {_either(candidates)}. {_SETTLE}"
        elif holders and name and not self._may_be(holders[0], name, namesakes):
            doubt = f"the roster gives this id to {holders[0]}. {_SETTLE}"
            candidates = holders + namesakes
        elif not holders and name and name != student and not trust_names:
            doubt = f"this id is not on the roster, but {namesakes[0]} is. {_SETTLE}"
        if doubt:
            match.doubts[student] = doubt
        else:
            match.found[student] = candidates
            if not holders:
                match.by_name.add(student)
        return candidates

    def _may_be(self, person: Person, name: str, namesakes: list[Person]) -> bool:
        """False where the name shows that the id is of another kind, such as a Moodle group's."""
        if namesakes and person.name:
            return person in namesakes
        if not (person.name and self._from_lms):
            return True  # a registrar's list may have the name in another script
        written = "".join(_words(name))
        is_label = any(written in squash(own_id) for own_id in person.ids)  # "Participant"
        theirs, ours = (_words(text.replace("-", " ")) for text in (name, person.name))
        if len(theirs) == 1:  # Canvas runs a name together
            return is_label or any(word in written for word in ours if len(word) > 1)
        return is_label or not set(theirs).isdisjoint(ours)

    def _named(self, name: str) -> list[Person]:
        return self._by_name.get("".join(_words(name)), [])

    def _read_matches(self, path: Path) -> dict[str, list[Person]]:
        table = read_own_table(path, _MATCH_FIELDS, ["student"], ["roster_id"])
        settled: dict[str, list[Person]] = defaultdict(list)
        for line, row in table.records(_MATCH_FIELDS):
            with table.at(line):
                members = settled[id_key(read_id(row["student"]))]
                if squash(row["roster_id"]) == _NOBODY:
                    continue
                holders = self.with_id(read_id(row["roster_id"]))
                if len(holders) != 1:
                    who = _either(holders) if holders else "nobody"
                    raise UserError(f"on the roster, the id '{row['roster_id']}' is {who}.")
                if holders[0] not in members:
                    members.append(holders[0])
        return settled


def read_roster(path: Path, folder: Path | None = None) -> Roster:
    """The class list at `path`, with the matches that the instructor settled in `folder`."""
    return Roster(read_class_list(path), folder)


def label(student: str, name: str) -> str:
    return f"{name} ({student})" if name and name != student else student


def _each_once(class_list: ClassList) -> list[Person]:
    """A student in two sections may be listed twice; two students under one id are a mistake."""
    people: dict[str, Person] = {}
    for person in class_list.people():
        first = people.setdefault(person.ids[0], person)
        if first is not person and (first.name != person.name or person.ids == [person.name]):
            raise UserError(
                f"{class_list.table.path}: lines {first.row.line} and {person.row.line} are both "
                f"'{person.ids[0]}'. Give each student an id of their own."
            )
    if not people:
        raise UserError(f"{class_list.table.path} lists no students.")
    return list(people.values())


def _words(name: str) -> list[str]:
    """A name's parts, without case, punctuation or Latin accents."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return [word for part in re.split(r"[\s,_]+", bare) if (word := squash(part))]


def _spellings(name: str) -> set[str]:
    """A name run together, with the family name first or last."""
    words = _words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _either(people: Iterable[Person]) -> str:
    return " or ".join(map(str, people))
