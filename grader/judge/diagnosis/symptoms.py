"""Diagnoses that say what is wrong with a result, but not what in the code made it so."""

from grader.judge.diagnosis.pieces import ONE_PIECE
from grader.model.result import Diagnosis
from grader.model.suite import Task

_SYMPTOMS = {
    *("constant", "only_the_examples", "wrong_shape", "not_a_number", "infinite", ONE_PIECE),
    *("first_entry", "last_entry", "after_first", "one_side", "one_size", "equal_rows", "negative"),
    *("always_zero", "edge_case", "shape_mismatch", "index_out_of_range", "wrong_axis"),
    *("empty", "returns_input"),
}
_BESIDE_THE_POINT = {"only_the_examples", "one_size"}  # once the cause is known


def is_vague(task: Task, found: Diagnosis | None) -> bool:
    if found is None or (task.check and found.id == task.check.name):
        return True
    if found.id in (mistake.id for mistake in task.mistakes):
        return False
    return found.id.rpartition("+")[2] in _SYMPTOMS


def is_two_slips(task: Task, found: Diagnosis | None) -> bool:
    """One slip can look like a known mistake times a factor."""
    first, plus, _ = found.id.partition("+") if found else ("", "", "")
    return bool(plus) and first in (mistake.id for mistake in task.mistakes)


def with_cause(symptom: Diagnosis | None, cause: Diagnosis) -> Diagnosis:
    """A symptom's first sentence is a fact. The rest are guesses, which the cause replaces."""
    if symptom is None or symptom.id in _BESIDE_THE_POINT:
        return cause
    fact = symptom.message.partition(". ")[0].removesuffix(".")
    return Diagnosis(f"{symptom.id}+{cause.id}", f"{fact}. {cause.message}")
