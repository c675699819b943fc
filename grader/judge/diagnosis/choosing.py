"""The explanations in order of how much they say. The first that fits is given."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from grader.judge.comparing import complaints, has_no_number
from grader.judge.diagnosis import arithmetic, pieces, structure
from grader.judge.diagnosis.evidence import Evidence, alike, sizes
from grader.model.result import Diagnosis
from grader.model.suite import Case, Mistake, Task
from grader.model.values import RAISED, Value, close, entries, is_number, marker, squeeze


def diagnose(
    task: Task, cases: Sequence[Case], values: Sequence[Value], complaints: Sequence[str | None]
) -> Diagnosis | None:
    """None also where the code raised: the exception is explained from a case that may be shown."""
    return next(filter(None, Inquiry(task, cases, values, complaints).explanations()), None)


def is_rounded(diagnosis: Diagnosis | None) -> bool:
    return diagnosis is not None and diagnosis.id == arithmetic.ROUNDED


class Inquiry:
    def __init__(
        self,
        task: Task,
        cases: Sequence[Case],
        values: Sequence[Value],
        complaints: Sequence[str | None],
    ) -> None:
        self.task, self.cases, self.complaints = task, cases, complaints
        self.values = [squeeze(value) for value in values]
        self.failing = [index for index, found in enumerate(complaints) if found is not None]
        self.ordinary = [index for index, case in enumerate(cases) if not case.edge]
        self.only_edges = all(cases[index].edge for index in self.failing)

    def explanations(self) -> Iterator[Diagnosis | None]:
        declared = [one for one in self.task.mistakes if one.declared]
        general = [one for one in self.task.mistakes if not one.declared]
        yield self._matching(declared, range(len(self.cases)))
        if not self.only_edges:
            yield self._matching(declared, self.ordinary)
        failed = [(self.values[index], self.cases[index].expected) for index in self.failing]
        if marker(failed[0][0], RAISED):
            return
        yield structure.wrong_kind(failed)
        right = self._beside([case.expected for case in self.cases])
        if not self.only_edges:
            yield arithmetic.rounded(right)
            yield from structure.ignores_input(right)
            if self.task.check is None:
                yield self._matching(general, self.ordinary)
                yield from arithmetic.scaled(right)
                yield from arithmetic.transformed(right)
                yield from structure.arrangement(right)
                yield from arithmetic.fitted(right)
                yield from self._two_slips([*declared, *filter(_is_slip, general)])
            else:
                yield self._repaired()
        if any(marker(got, RAISED) for got, _ in failed):
            return  # what is left only describes symptoms, and the exception says more
        if not self.only_edges and self.task.check is None:
            yield pieces.locate(self.task, right, _patterns)
        yield self._broken_property()
        yield structure.not_finite(failed)
        if not self.only_edges and self.task.check is None:
            yield structure.wrong_shape(right)
            yield from structure.partly_right(right)
            yield arithmetic.near_miss(right)
            yield structure.one_size(right)
            yield structure.equal_rows(right)
            yield arithmetic.out_of_range(right)
        yield self._one_kind_of_case()

    def _beside(self, base: Sequence[Value]) -> Evidence:
        visible = len(self.task.visible.cases)
        return Evidence.of(self.cases, self.values, base, visible, self.task.tolerance)

    def _matching(self, mistakes: Sequence[Mistake], indexes: Sequence[int]) -> Diagnosis | None:
        """The mistake that gives the same values on these cases; the closest, if several do."""
        matches = [
            mistake
            for mistake in mistakes
            if all(self._agrees(mistake.outputs[at], at) for at in indexes)
            and not all(has_no_number(mistake.outputs[at]) for at in indexes)
        ]
        if not matches:
            return None
        best = max(matches, key=lambda one: sum(map(_identical, self.values, one.outputs)))
        return Diagnosis(best.id, best.message)

    def _agrees(self, wrong: Value, at: int) -> bool:
        """Where several answers are right, any two of those agree."""
        if alike(self.values[at], wrong, self.task.tolerance):
            return True
        both_may_be_right = self.task.check is not None and self.complaints[at] is None
        return both_may_be_right and close(wrong, self.cases[at].expected)

    def _two_slips(self, mistakes: Sequence[Mistake]) -> Iterator[Diagnosis]:
        """A known mistake with a familiar factor, a sign or rounding on top."""
        got, counts = _largest(self.values[0]), set(sizes(self.cases[0]).values())
        for mistake in mistakes:
            base = _largest(mistake.outputs[0])
            if not arithmetic.might_be_scaled(got, base, counts):
                continue
            if all(close(mistake.outputs[at], self.cases[at].expected) for at in self.ordinary):
                continue
            evidence = self._beside(mistake.outputs)
            if second := arithmetic.rounded(evidence) or next(arithmetic.scaled(evidence), None):
                also = second.message.removeprefix("Your ")
                yield Diagnosis(
                    f"{mistake.id}+{second.id}",
                    f"{mistake.message} That is not all: with it put right, your {also}",
                )

    def _repaired(self) -> Diagnosis | None:
        """Where many answers are right: a rearrangement that makes every result one of them."""
        cases = [self.cases[index] for index in self.ordinary]
        for name, repair, effect in structure.REPAIRS:
            with suppress(LookupError, TypeError, ValueError):
                repaired = (repair(self.values[index]) for index in self.ordinary)
                if all(complaints(self.task, [a], [b]) == [None] for a, b in zip(cases, repaired)):
                    return Diagnosis(name, f"Your result {effect}")
        return None

    def _broken_property(self) -> Diagnosis | None:
        complaint = next(filter(None, self.complaints), None)
        return Diagnosis(self.task.check.name, complaint) if complaint and self.task.check else None

    def _one_kind_of_case(self) -> Diagnosis | None:
        labels = list(dict.fromkeys(self.cases[index].label for index in self.failing))
        if self.only_edges:
            return Diagnosis(
                "edge_case",
                f"Your code is right on ordinary inputs, but not on these: {'; '.join(labels)}.",
            )
        visible = len(self.task.visible.cases)
        hidden = [index for index in self.ordinary if index >= visible]
        if self.failing[0] >= visible and set(hidden) <= set(self.failing):
            return Diagnosis(
                "only_the_examples",
                "Your code passes the examples, but none of the ordinary hidden cases. What is "
                "special about the examples: their size, their order, values that never repeat?",
            )
        return None


def _patterns(piece: Evidence) -> Iterator[Diagnosis | None]:
    yield arithmetic.rounded(piece)
    yield structure.unmoved(piece)
    yield from arithmetic.scaled(piece)
    yield from arithmetic.transformed(piece)
    yield from structure.arrangement(piece)
    yield from arithmetic.fitted(piece)
    yield structure.not_finite([(pair.got, pair.base) for pair in piece.pairs])
    yield structure.wrong_shape(piece)


def _is_slip(mistake: Mistake) -> bool:
    """Another task's answer times a factor is more likely a coincidence than two slips."""
    return not mistake.id.startswith("computes_")


def _identical(got: Value, wrong: Value) -> bool:
    return close(got, wrong) or repr(got) == repr(squeeze(wrong))


def _largest(value: Value) -> float:
    return float(max((abs(entry) for entry in entries(value) if is_number(entry)), default=0))
