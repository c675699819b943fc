import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.course.calls import PICTURES
from grader.model.values import NUMBER
from grader.report.examples import example_html
from grader.report.pictures import picture
from tests.report.results import drawable, example

DRAWABLE = drawable()
ATOMS = st.none() | st.floats() | st.integers(-5, 5) | st.booleans() | st.just("<b")
VALUES = st.recursive(
    ATOMS, lambda inner: st.lists(inner) | st.dictionaries(st.just("<b"), inner), max_leaves=12
)


def shown(*values, **fields):
    return str(example_html(example(*values, **fields), 1e-6))


def marked(html):
    return re.findall("<mark>(.*?)</mark>", html)


def test_differing_entries_are_marked_whatever_the_stray_axes():
    html = shown([1, 2, 3], [[1.0000001], [5], [3]])
    assert marked(html) == ["2", "5"]
    assert "1 of 3 entries differs." in html


def test_a_long_vector_is_shown_where_it_differs_with_the_inputs_that_go_there():
    z = list(range(100, 200))
    html = shown(z, [*z[:60], 0, *z[61:]], inputs={"z": z})
    assert marked(html) == ["160", "0"]
    assert "z[55:65] =</b> [155, 156," in html
    assert "<svg" in html


def test_shapes_are_named_when_they_differ():
    html = shown([1, 2, 3], [[1, 2], [3, 4]])
    assert "shape (3,)" in html
    assert "shape (2, 2)" in html


def test_the_first_difference_in_a_tuple_is_pointed_out():
    assert "at [1][2]: 9 in place of 5" in shown([[1], [3, 4, 5]], [[1], [3, 4, 9]])


def test_nothing_is_marked_wrong_against_one_right_answer_of_many():
    html = shown([0, 1], [1, 1], one_of_many=True)
    assert "One right answer" in html
    assert marked(html) == []


def path(html, style):
    return re.search(f'class="{style}" d="(.*?)"', html)[1]


def test_a_curve_is_drawn_the_right_way_up():
    html = picture(DRAWABLE["curve"])
    expected, yours = (
        [int(y) for y in re.findall(r"[ML]\d+ (\d+)", path(html, line))]
        for line in ("expected", "yours")
    )
    assert expected[0] > expected[-1]  # rising, since y runs down the page
    assert yours == expected[::-1]


def test_a_line_breaks_at_nan_and_says_so():
    curve = DRAWABLE["curve"]
    html = picture(replace(curve, actual=[*curve.actual[:9], {NUMBER: "nan"}, *curve.actual[10:]]))
    assert path(html, "yours").count("M") == 2
    assert "Yours leaves the plot" in html


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("history", "from 9 to 0.01393"),
        ("points", "ringed: 4 of 18 points"),
        ("boundary", "crossed: 26 of 169 points"),
        ("table", "FP: yours 1, expected 2"),
    ],
)
def test_pictures_say_in_words_what_they_show(kind, words):
    assert words in picture(DRAWABLE[kind])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(PICTURES), st.data())
def test_anything_a_student_returns_can_be_shown(kind, data):
    case = DRAWABLE[kind]
    pattern = st.lists(st.floats() | ATOMS, min_size=1, max_size=3)
    alike = pattern.map(lambda some: (some * 200)[: len(case.expected)])
    case = replace(case, actual=data.draw(VALUES | alike))
    html = str(picture(case) + example_html(case, 1e-6))
    assert "'<b" not in html
    for svg in re.findall(r"<svg viewBox.*?</svg>(?!</svg>)", html):
        for drawn in ElementTree.fromstring(svg).iter("path"):
            assert re.fullmatch(r"[\d .MLHVmlhvaz-]*", drawn.get("d"))
