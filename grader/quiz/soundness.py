"""What `grader verify` proves about a question."""

import math
from collections.abc import Iterator

from grader.model.questions import Kind, Question, Variant
from grader.model.values import entries
from grader.quiz.marking import as_typed, mark, right_answer
from grader.quiz.numeric import agrees, confusable, each
from grader.quiz.wording import statement


def faults(question: Question) -> list[str]:
    """Each fault once, with the first variant that has it. The question must have its keys."""
    found: dict[str, str] = {}
    for number, variant in enumerate(question.variants, 1):
        for fault in _faults(question.kind, variant):
            found.setdefault(
                fault, f"variant {number}: {fault}" if question.variants[1:] else fault
            )
    if question.variants[1:] and len({variant.tag for variant in question.variants}) == 1:
        found["texts"] = "every variant shows the same text"
    first = {variant.tag: variant.key for variant in question.variants}
    if any(variant.key != first[variant.tag] for variant in question.variants):
        found["keys"] = "variants that show the same text have different keys"
    return list(found.values())


def _faults(kind: Kind, variant: Variant) -> Iterator[str]:
    assert variant.key
    key = variant.key
    shown = [" ".join(option.split()) for option in variant.options]
    if len(set(shown)) < len(shown):
        yield "two options are the same"
    if not key.solution:
        yield "there is no solution"
    for wrong in key.wrong:
        if not wrong.message.strip():
            yield f"{wrong.id} has no message"
    yield from _typesetting(f"{statement(kind, variant)}\n\n{key.solution}")
    if kind in ("number", "array"):
        if not all(math.isfinite(entry) for entry in entries(key.answer)):
            yield "the key is not a finite number"
            return
        if variant.places is None and not agrees(each(key.answer, _short), key.answer, None):
            yield "the exact key has more than four decimal places. Does it need `places`?"
        if alike := confusable(variant):
            yield f"{' and '.join(alike)} are too close to tell apart"
    try:
        yield from _marking(kind, variant)
    except Exception as error:
        yield f"it cannot be marked: {error}"


def _short(value: float) -> float:
    return round(value, 4)


def _marking(kind: Kind, variant: Variant) -> Iterator[str]:
    assert variant.key
    typed = right_answer(kind, variant)
    if (found := mark(kind, variant, typed)).status != "passed":
        yield f"its own key, {typed}, does not pass: {found.summary}"
    for wrong in variant.key.wrong:
        found = mark(kind, variant, as_typed(kind, variant, wrong.answer))
        if found.status == "passed":
            yield f"the wrong answer {wrong.id} passes"
        elif not found.diagnosis or found.diagnosis.id != wrong.id:
            got = found.diagnosis.message if found.diagnosis else found.summary
            yield f"the wrong answer {wrong.id} does not get its message, but: {got}"


def _typesetting(markdown: str) -> Iterator[str]:
    from math_core import LatexError

    from grader.quiz.notation import MATHS, to_text

    for found in MATHS.finditer(markdown):
        if latex := found["block"] or found["inline"]:
            try:
                to_text(latex)
            except LatexError as error:
                yield f"{found[0]} does not typeset: {error}"
    if "$" in MATHS.sub("", markdown):
        yield r"a $ is never closed (write \$ for a dollar sign)"
