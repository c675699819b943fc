import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.quiz.marking import mark
from grader.quiz.numeric import agrees, written
from tests.quiz.sample import BY_ID, QUESTIONS, letter

APPLE = letter("one", "apple")
FRUIT = letter("several", "pear", "apple")
TWO, THREE = letter("pairs", "two"), letter("pairs", "three")
SORTED = letter("order", "first", "second", "third")


def marked(name, typed):
    return mark(BY_ID[name].kind, BY_ID[name].variants[0], typed)


def cases(table):
    return [(name, typed) for name, forms in table.items() for typed in forms]


RIGHT = {
    "one": [APPLE, APPLE.lower(), f"({APPLE})", f"{APPLE}.", "Apple", f"{APPLE}) apple"],
    "several": [FRUIT, FRUIT[::-1], FRUIT.replace(", ", ""), FRUIT.replace(",", " and")],
    "truth": ["false", "F", "No", "FALSE."],
    "pairs": [f"{TWO}{THREE}{TWO}", f"2-{THREE}, 1-{TWO}, 3-{TWO}", f"{TWO}1 {THREE}2 {TWO}3"],
    "order": [SORTED, SORTED.replace(",", " ->"), SORTED.replace(",", " then").lower()],
    "word": ["naïve Bayes", "Naive-Bayes.", "the naivebayes"],
    "third": ["1.667", "1.666", "5/3", "1.66667", "1,6667", "166.7%"],
    "share": ["0.7", ".70", "7/10", "70%", "0,7", "7e-1"],
    "percentage": ["10.56", "10.56%", "10,56 %", "95/9"],
    "whole": ["-6", "−6", "-6.0", "-12/2", "-sqrt(36)"],
    "grid": ["[[1, 2], [3, 4.5]]", "1 2; 3 9/2", "np.array([[1, 2], [3, 4.5]])"],
    "slope": ["x - y", "−(y−x)", r"\frac{2x - 2y}{2}"],
}
UNREADABLE = {
    "one": ["Z", "A, B", "2", "?", "banana"],
    "truth": ["maybe", "true or false"],
    "pairs": [TWO, f"1{TWO} 1{THREE} 3{TWO}", "???", "1 2 3"],
    "order": ["A, A, B", "A, B"],
    "third": ["1,667", "nan", "inf", "1/0", "x", "9^9^9^9", "1" * 1001],
    "grid": ["[[1, 2], [3]]", "[1, two]"],
    "slope": ["x - (y", "__import__('os')"],
}


@pytest.mark.parametrize(("name", "typed"), cases(RIGHT))
def test_a_right_answer_passes_however_it_is_typed(name, typed):
    assert marked(name, typed)[:2] == ("passed", 1)


@pytest.mark.parametrize(("name", "typed"), cases(UNREADABLE))
def test_unreadable_is_told_apart_from_wrong(name, typed):
    assert marked(name, typed)[:2] == ("unreadable", 0)


@pytest.mark.parametrize(
    ("name", "typed", "diagnosis"),
    [
        ("one", "pear", f"chose_{letter('one', 'pear').lower()}"),
        ("several", letter("several", "pear"), "incomplete"),
        ("several", "ABCD", f"chose_{min(letter('several', 'stone', 'brick')[::3]).lower()}"),
        ("truth", "true", None),
        ("order", SORTED[::-1], None),
        ("word", "K means", "other"),
        ("word", "Bayes", None),
        ("third", "3/5", "upside_down"),
        ("third", "-1.667", "wrong_sign"),
        ("third", "1.668", None),
        ("third", "2", None),
        ("share", "70", "percent"),
        ("share", "0.71", None),
        ("share", "0.7%", None),
        ("percentage", "0.1056", "fraction"),
        ("whole", "-6.001", None),
        ("grid", "[[1, 3], [2, 4.5]]", "transposed"),
        ("grid", "[1, 2, 3, 4.5]", "wrong_shape"),
        ("grid", "4", "wrong_shape"),
        ("slope", "-(y - x)^3/6", "integrated"),
        ("slope", "y - x", "sign"),
        ("slope", "d/dx (y - x)^2/2", "restated"),
    ],
)
def test_a_wrong_answer_earns_nothing_and_is_named_where_it_can_be(name, typed, diagnosis):
    found = marked(name, typed)
    assert found[:2] == ("failed", 0)
    assert (found.diagnosis and found.diagnosis.id) == diagnosis


@pytest.mark.parametrize(
    ("name", "typed", "place"),
    [("slope", "x + foo", "x + ▸foo"), ("grid", "[1, two]", "[1, ▸two]")],
)
def test_what_cannot_be_read_is_pointed_at(name, typed, place):
    assert place in marked(name, typed).summary


def test_too_few_places_earn_half():
    found = marked("third", "1.67")
    assert (found.status, found.credit, found.diagnosis.id) == ("partial", 0.5, "rounded")


def test_each_right_pair_earns_its_share():
    assert marked("pairs", f"{TWO}, ?, {THREE}")[:2] == ("partial", 1 / 3)


@pytest.mark.parametrize(
    ("name", "typed", "latex"),
    [
        ("share", "7/10", "0.7"),
        ("third", "1e-7", r"1\times 10^{-7}"),
        ("slope", "x/y", r"\frac{x}{y}"),
    ],
)
def test_the_reading_is_typeset(name, typed, latex):
    assert marked(name, typed).read_as == latex


@settings(derandomize=True, deadline=None)
@given(st.floats(-1e4, 1e4), st.integers(0, 4))
def test_rounding_agrees_and_two_units_off_does_not(value, places):
    rounded = float(written(value, places))
    assert agrees(rounded, value, places)
    assert not agrees(rounded + 2 * 10**-places, value, places)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(QUESTIONS), st.text("abAB12 ,;.-%?[]()ex²½", min_size=1, max_size=9) | st.text()
)
def test_any_text_gets_a_mark(question, typed):
    found = mark(question.kind, question.variants[0], typed)
    assert found.summary
    assert (found.credit == 1) == (found.status == "passed")
