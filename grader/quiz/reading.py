"""What a typed answer says. This needs no key, so students hear at once if it cannot be read."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_uppercase as LETTERS
from typing import NamedTuple

from grader.model.questions import Kind, Variant
from grader.model.values import Value
from grader.quiz.numeric import written

LONGEST_ANSWER = 1000
OPEN = "?"  # an item left unmatched; its position is -1
_TRUTH = dict.fromkeys(["true", "t", "yes", "y"], True) | dict.fromkeys(
    ["false", "f", "no", "n"], False
)


class Illegible(Exception):
    """The answer cannot be read. The message says why."""


class Reading(NamedTuple):
    value: Value  # in the form of `Key.answer`
    text: str
    latex: str = ""
    percent: bool = False  # it had a percent sign


def read(kind: Kind, variant: Variant, typed: str) -> Reading:
    if len(typed) > LONGEST_ANSWER:
        raise Illegible(f"An answer may have at most {LONGEST_ANSWER} characters.")
    if kind == "text":
        return Reading(typed, typed)
    if kind == "true_false":
        if (truth := _TRUTH.get(essence(typed))) is None:
            raise Illegible("Answer true or false.")
        return Reading(truth, str(truth).lower())
    if variant.options:
        positions = _positions(kind, variant, typed)
        return Reading(positions, letters(positions))
    if kind == "formula":
        return _formula(variant, typed)
    return _numbers(typed, variant.shape, variant.percent)


def placed(cause: str, typed: str, position: int | None) -> str:
    """The cause, with the place unless that is the very start."""
    if not position:
        return cause
    return f"{cause} The place is marked: {typed[:position][-30:]}▸{typed[position:][:30]}"


def letters(positions: list[int]) -> str:
    return ", ".join((LETTERS + OPEN)[position] for position in positions)


def essence(text: str) -> str:
    """Short text without its case, accents, spaces, hyphens, article and closing stop."""
    text = unicodedata.normalize("NFKD", text).casefold().strip()
    text = re.sub(r"^(the|an?) (?=\w)|(\(\))?[.!]*$|^\.(?=[a-z])", "", text)
    return re.sub(r"[\u0300-\u036f'’\"`]|\s|(?<=\w)[-–_](?=\w)", "", text)


def _positions(kind: Kind, variant: Variant, typed: str) -> list[int]:
    offered = LETTERS[: len(variant.options)]
    if kind in ("choice", "choices") and len(spelled := _spelled_out(variant, typed)) == 1:
        return spelled
    text = re.sub(r"\b(AND|THEN)\b", " ", unicodedata.normalize("NFKC", typed).upper())
    if kind in ("matching", "ordering") and re.search(r"\d", text):
        text = _by_number(text)
    chosen = re.sub(r"[^\w?]|_" if kind == "matching" else r"[\W_]", "", text)
    if not chosen.strip(OPEN) or not set(chosen) <= {*offered, OPEN}:
        raise Illegible(f"Answer with the letters A to {offered[-1]} alone.")
    positions = [offered.find(letter) for letter in chosen]
    if kind == "choice" and len(positions) > 1:
        raise Illegible("Give one letter only.")
    if kind == "matching" and len(positions) != len(variant.items):
        raise Illegible(f"Give {len(variant.items)} letters, one for each numbered item.")
    if kind == "ordering" and sorted(chosen) != list(offered):
        raise Illegible(f"Give each of the letters A to {offered[-1]} once.")
    return sorted(set(positions)) if kind == "choices" else positions


def _spelled_out(variant: Variant, typed: str) -> list[int]:
    """The options whose text was typed, with or without their letter before it."""
    if len(typed) < 2:
        return []
    return [
        position
        for position, (letter, option) in enumerate(zip(LETTERS, variant.options))
        if essence(re.sub(rf"(?i)^\(?{letter}[.):] ", "", typed)) == essence(option)
    ]


def _by_number(text: str) -> str:
    """The letters of "2-A, 1-B" or "A2 B1", in the order of their numbers."""
    parts = re.findall(r"\d+|[^\W\d_]|\?", text)
    pairs = [sorted(pair) for pair in zip(parts[::2], parts[1::2])]  # a digit sorts first
    found = dict(pair for pair in pairs if len(parts) % 2 == 0)
    numbers = [str(number) for number in range(1, len(pairs) + 1)]
    if not found or found.keys() != set(numbers):
        raise Illegible("Pair each number, from 1 up, with one letter, as in 1-B, 2-A.")
    return "".join(found[number] for number in numbers)


def _formula(variant: Variant, typed: str) -> Reading:
    from grader.formulas import compare

    # Only the reading is wanted. A key tells how to complete a sum, and a stand-in does that too.
    stand_in = "*".join(variant.variables)
    if re.search(r"_ij?\b", stand_in):
        stand_in = f"sum_i ({stand_in})"
    found = compare(stand_in, typed, variant.variables)
    if found.kind == "unreadable":
        raise Illegible(placed(found.message, typed, found.position))
    return Reading(typed, found.text, found.latex)


@lru_cache(maxsize=8192)  # a class shares a pool of variants, so its answers repeat
def _numbers(typed: str, shape: tuple[int, ...], in_percent: bool) -> Reading:
    from grader.formulas import Unreadable, read_array, read_number

    try:
        if shape:
            array = read_array(typed, shape)
            return Reading(array, written(array, None), _matrix(array))
        number = read_number(typed)
    except Unreadable as error:
        raise Illegible(placed(error.message, typed, error.position)) from None
    value = number.value * 100 if number.percent and in_percent else number.value
    text = written(value, None) + "%" * in_percent
    return Reading(value, text, _latex(text), number.percent)


def _latex(number: str) -> str:
    return re.sub(r"e\+?(-?)0*(\d+)", r"\\times 10^{\1\2}", number).replace("%", r"\%")


def _matrix(array: Value) -> str:
    rows = array if type(array[0]) is list else [array]
    body = r" \\ ".join(" & ".join(_latex(written(entry, None)) for entry in row) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
