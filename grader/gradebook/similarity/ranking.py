"""Which submissions share how much unusual code, at a cost that is linear in the class."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from math import fsum, log2
from statistics import median_low

from msgspec import Struct

from grader.gradebook.similarity.fingerprints import Line

_UNSEEN = 10  # students imagined beyond the class, so that a class of two has rare lines too
# Each student is compared in full only with the few whom their rarest fingerprints suggest.
_VOTES = 400
_NEIGHBOURS = 20  # holders that one fingerprint suggests, on either side of the student
_CANDIDATES = 5

# A pair is listed if it has the least weight, and either stands out or is mostly the same.
LEAST_WEIGHT = 20
STANDS_OUT = 2  # times the weight of a typical closest match
MOSTLY = 0.6


REFERENCE = -1  # in place of a student's number


class Match(Struct):
    first: int
    second: int  # or REFERENCE
    weight: float
    shares: tuple[float, float]


class Index:
    """The fingerprints of a class. Students are numbered in the order they were added."""

    def __init__(self, given: Iterable[Line], reference: Iterable[Line]) -> None:
        self.given = set(marks_of(given))
        self.students: list[list[int]] = []
        self.holders: dict[int, list[int]] = defaultdict(list)
        self.lines: dict[int, Line] = {}  # an example of each fingerprint
        self.reference = set(self._learn(reference))

    def add(self, lines: Iterable[Line]) -> None:
        marks = self._learn(lines)
        for mark in marks:
            self.holders[mark].append(len(self.students))
        self.students.append(marks)

    def _learn(self, lines: Iterable[Line]) -> list[int]:
        own = {m: line for line in lines for m in (line.shape, line.lineage) if m not in self.given}
        self.lines.update(own)
        return list(own)

    def weight(self, mark: int) -> float:
        """How surprising it is, in bits, that a student has this fingerprint."""
        line = self.lines[mark]
        everyone = len(self.students) + _UNSEEN
        if mark == line.shape:
            return log2(everyone / self._count(mark)) * line.size
        # Only the combination is news: one odd habit must not count again on every later line.
        parts = [self._count(part) for part in (line.shape, *line.sources) if part in self.lines]
        return log2(min(parts, default=everyone) / self._count(mark))

    def _count(self, mark: int) -> int:
        """The holders besides the student whose code raises the question."""
        return max(len(self.holders.get(mark, ())) - 1, 1)


class Ranking:
    def __init__(self, index: Index) -> None:
        self._index = index
        size = len(index.students)
        many = max(size // 10, min(size // 3, 8), 2)
        # A leaked reference may be all over the class, so none of it is dropped as common.
        # Its copiers are paired with it, and not with each other.
        self._in_reference = {mark: index.weight(mark) for mark in index.reference}
        self._in_class = {
            mark: weight
            for mark, holders in index.holders.items()
            if len(holders) <= many and mark not in index.reference
            if (weight := index.weight(mark))
        }
        self._totals = [_sum(self._in_class, marks) for marks in index.students]
        matches = self._among_students()
        closest = [0.0] * size
        for match in sorted(matches, key=lambda match: match.weight):
            closest[match.first] = closest[match.second] = match.weight
        self.typical_weight = median_low(closest) if closest else 0.0
        listed = filter(self._is_notable, [*matches, *self._with_reference()])
        self.matches = sorted(listed, key=lambda match: -match.weight)

    def evidence(self, match: Match) -> dict[int, float]:
        """The fingerprints behind a match, with their weights."""
        own = self._index.students[match.first]
        if match.second == REFERENCE:
            return {mark: self._in_reference[mark] for mark in self._in_reference.keys() & own}
        shared = set(own).intersection(self._index.students[match.second])
        return {mark: self._in_class[mark] for mark in shared if mark in self._in_class}

    def _among_students(self) -> list[Match]:
        pairs = {
            (min(student, other), max(student, other))
            for student in range(len(self._index.students))
            for other in self._candidates(student)
        }
        matches = []
        for first, second in sorted(pairs):
            match = Match(first, second, 0, (0, 0))
            match.weight = fsum(self.evidence(match).values())
            match.shares = (match.weight / self._totals[first], match.weight / self._totals[second])
            matches.append(match)
        return matches

    def _candidates(self, student: int) -> list[int]:
        holders = self._index.holders
        unusual = [mark for mark in self._index.students[student] if mark in self._in_class]
        votes: dict[int, float] = defaultdict(float, {student: 0})
        cast = 0
        for mark in sorted(unusual, key=lambda mark: len(holders[mark])):
            place, weight = bisect_left(holders[mark], student), self._in_class[mark]
            near = holders[mark][max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]
            for other in near:
                votes[other] += weight
            cast += len(near) - 1
            if cast >= _VOTES:
                break
        del votes[student]
        return nlargest(_CANDIDATES, votes, key=votes.__getitem__)

    def _with_reference(self) -> list[Match]:
        whole = fsum(self._in_reference.values())
        matches = []
        for student, marks in enumerate(self._index.students):
            if weight := _sum(self._in_reference, marks):
                own = weight + self._totals[student]
                matches.append(Match(student, REFERENCE, weight, (weight / own, weight / whole)))
        return matches

    def _is_notable(self, match: Match) -> bool:
        stands_out = match.weight >= STANDS_OUT * self.typical_weight
        return match.weight >= LEAST_WEIGHT and (stands_out or min(match.shares) >= MOSTLY)


def marks_of(lines: Iterable[Line]) -> list[int]:
    return [mark for line in lines for mark in (line.shape, line.lineage)]


def _sum(weights: dict[int, float], marks: list[int]) -> float:
    return fsum(filter(None, map(weights.get, marks)))
