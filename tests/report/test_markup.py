import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import escape

from grader.model.result import Excerpt
from grader.report.highlight import highlight
from grader.report.listings import listing
from grader.report.markup import clipped, markdown, mathml, prose, with_code
from tests.report.results import CODE


def words(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", str(markup)))


def test_markdown_typesets_maths_and_leaves_its_stars_alone():
    page = markdown("**Cost** is $a*b*c$, or\n\n$$\\frac{1}{2}$$\n\nfor $5 and $6.")
    assert "<strong>Cost</strong>" in page
    assert "<em>" not in page
    assert '<math display="block"><mfrac>' in page
    assert "for $5 and $6." in page


@pytest.mark.parametrize("render", [markdown, mathml, prose, with_code])
@pytest.mark.parametrize(
    "text", ["<img src=x>", r"\text{<img src=x>}", r"$\nonsense <img>$", "`<img>`", "![a](b.png)"]
)
def test_no_text_becomes_an_element(render, text):
    assert "<img" not in render(text)


def test_prose_sets_code_and_maths_only():
    assert prose("Use `x * y`, not *z*: $w$") == (
        "Use <code>x * y</code>, not *z*: <math><mi>w</mi></math>"
    )


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from("a<'ก😀\x00\ud800"), max_size=300), st.integers(10, 200))
def test_clipped_text_fits_and_says_when_it_was_cut(text, size):
    kept = clipped(text, size)
    assert len(escape(kept).encode()) <= size + len("…".encode())
    assert kept.endswith("…") or len(kept) >= len(text)


def test_highlighting():
    assert highlight('if x1 < 1e-3: s = """a # b\nif""" + "\\"" # or') == [
        '<b>if</b> x1 &lt; <u>1e-3</u>: s = <q>"""a # b</q>',
        '<q>if"""</q> + <q>"\\""</q> <i># or</i>',
    ]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"\"'\\#<&> \n1e.é", '"""', "'''", "if", "</q>", "&lt;"])))
def test_highlighting_changes_no_character(pieces):
    code = "".join(pieces)
    assert [words(line) for line in highlight(code)] == code.split("\n")


def test_a_listing_folds_the_docstring_and_marks_the_failing_line():
    shown = listing(Excerpt("a.ipynb", CODE, 11, failing_line=18, cell=3), 40)
    assert "a.ipynb, cell 3: failed on line 18" in shown
    assert re.findall(r"data-n=(\d+)", shown) == ["11", "12", "16", "17", "18"]
    assert "<mark data-n=18>    <b>return</b>" in shown


def test_the_end_of_a_string_is_not_taken_for_a_docstring():
    code = 'def f():\n    note = """\n    words\n    """\n    a = 1\n    b = 2\n    return a'
    assert len(re.findall("data-n", listing(Excerpt("a.py", code, 1), 40))) == 7


def test_a_long_listing_keeps_the_failing_line():
    code = "\n".join(f"x{n} = " + "1<" * 500 for n in range(1, 2001))
    shown = listing(Excerpt("a.py", code, 1, failing_line=1500), 40)
    assert "<mark data-n=1500>x1500 = " in shown
    assert len(shown.encode()) < 6000
