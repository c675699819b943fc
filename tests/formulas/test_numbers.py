import math

import pytest

from grader.formulas import Number, Unreadable, read_array, read_number

NUMBERS = {
    0.7: ["0.7", ".70", "7/10", "0,7", "0,700", "+0.7", " 0.7 ", "0.7.", "7e-1", "p = 0.7", "≈ 0.7",
          "~0.7", r"\frac{7}{10}", "$0{,}7$", "7 ÷ 10", "７/１０", "(4+3)/(4+3+2+1)",
          "7/10 = 0.7 = 70%", "0.7\u200b"],
    -6: ["−6", "–6", "-6.", "- 6", "z = -6", "(-6)", "-6,0", "1+3(-1)-2(2)"],
    0.001: ["1e-3", "1E-03", "10^-3", "1×10⁻³", "1 x 10^-3", "1,0e-3", "1e−3", "1*10**-3"],
    math.sqrt(3): ["sqrt(3)", "√3", "3^0.5", r"\sqrt{3}", "np.sqrt(3)", "3^(1/2)"],
    1.5: ["1½", "1 ½", "3/2", "1,5", "1,50"],
    1.667: ["1.667", "1.667...", "1.667…"],
    1234.5: ["1,234.5", "1.234,5", "1 234,5", "1\u202f234.5", "1'234.5", "1234,500"],
    1234567: ["1,234,567", "1.234.567", "1 234 567", "1_234_567"],
    0: ["0", "-0", "1-1", "0.1+0.2-0.3"],
}  # fmt: skip
ARRAYS = [
    ([1, 2], ["[1, 2]", "[1,2]", "(1; 2)", "1 2", "1, 2", "1\n2", "⟨1, 2⟩", "[1. 2.]", "w = (1, 2)",
              "[1 2]^T", "(1, 2)ᵀ", "np.array([1, 2])", "[1, 2,]", "{1, 2}", "1\t2", "[3 - 2, 2]",
              r"\begin{pmatrix} 1 \\ 2 \end{pmatrix}", "array([1., 2.], dtype=np.float32)"]),
    ([[1, 2], [3, 4]], ["[[1,2],[3,4]]", "1 2; 3 4", "[1, 2; 3, 4]", "[[1 2]\n [3 4]]",
                        "1 2\r\n3 4",
                        "((1, 2), (3, 4))", "(1,2),(3,4)", "[1, 2]; [3, 4]", "[1 2]\n[3 4]",
                        "np.array([[1, 2],\n          [3, 4]])", "[[1, 3], [2, 4]].T",
                        "[[1, 2], [3, 4]]", "{{1,2},{3,4}}", "[\n [1, 2],\n [3, 4]\n]",
                        r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}"]),
    ([0.5, -2], ["[1/2, −2]", "0.5 -2", "(½; -2)", "[50%, -sqrt(4)]", "0,5; -2", "(1/2) (-2)",
                 "sqrt(0.25) -2", "[0.5,-2]", "[1 / 2  -2]", r"[\frac{1}{2}, -2]"]),
    ([1, 200, 300], ["1 200 300", "[1,200,300]"]),
    ([[1], [2]], ["[[1], [2]]"]),
    ([3], ["3", "[3]"]),
]  # fmt: skip


@pytest.mark.parametrize(("value", "typed"), [(v, t) for v, ts in NUMBERS.items() for t in ts])
def test_numbers_as_people_write_them(value, typed):
    assert read_number(typed) == Number(value, percent=False)


@pytest.mark.parametrize(
    "typed", ["70%", "70 %", "70,0%", r"70\%", "70 percent", "140/2 %", "70％"]
)
def test_a_percentage_is_a_fraction_that_remembers_its_sign(typed):
    assert read_number(typed) == Number(0.7, percent=True)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,000", "1.000 or 1000"),
        ("1,667", "1.667 or 1667"),
        ("1 2/3", "operator is missing"),
        (r"1\frac{2}{3}", "mixed number"),
        ("0.70 (70%)", "remark"),
        ("0.1(6)", "repeating"),
        ("5/3 = 2", "differ"),
        ("1.2.3", "two decimal points"),
        ("0.7, 0.8", "one"),
        ("0.7 or 0.8", "Give a number"),
        ("", "no number"),
        ("%", "no number"),
        ("seven", "Give a number"),
        ("nan", "Give a number"),
        ("2x", "Give a number"),
        ("3 < 4", "Give a number"),
        ("1/0", "no value"),
        ("sqrt(-1)", "no value"),
        ("1e999", "too large"),
        ("9^9^9^9", "too large"),
        ("7" * 2000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_one_number_gets_a_message(typed, cause):
    with pytest.raises(Unreadable, match=cause) as caught:
        read_number(typed)
    assert 0 <= caught.value.position <= len(typed)


@pytest.mark.parametrize(("value", "typed"), [(v, t) for v, ts in ARRAYS for t in ts])
def test_arrays_as_people_write_them(value, typed):
    assert read_array(typed, shape=(2,) if typed == "0,5; -2" else None) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,5 2,5", "decimal comma"),
        ("(1,5; 2,5)", "decimal comma"),
        ("[1,5, 2,5]", "decimal comma"),
        ("1 2; 3", "different lengths"),
        ("[[1, 2], 3]", "different lengths"),
        ("[1, 2", "brackets"),
        ("[1,, 2]", "no number"),
        ("[]", "no number"),
        ("[[[1]]]", "brackets"),
        ("[1, x]", "Give a number"),
    ],
)
def test_what_is_not_one_array_gets_a_message(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_array(typed)


def test_the_shape_settles_what_a_comma_means():
    assert read_array("1,5; 2,5", shape=(2,)) == [1.5, 2.5]
    assert read_array("1,5; 2,5", shape=(2, 2)) == [[1, 5], [2, 5]]
    assert read_array("[[1,5 2], [3 4,5]]", shape=(2, 2)) == [[1.5, 2], [3, 4.5]]
