import pytest
from click.testing import CliRunner
from msgspec import msgpack

from grader.cli import main
from grader.quiz.answers import read_sheet
from grader.quiz.notation import to_text
from grader.student.workspace import SUITE
from tests.quiz.sample import HANDED_OUT, letter, results_for, suite_of

ASKED = [one for one in HANDED_OUT if one.id in ("third", "slope", "warm_up", "double")]


@pytest.fixture
def answers(tmp_path, monkeypatch):
    (tmp_path / SUITE).parent.mkdir()
    (tmp_path / SUITE).write_bytes(msgpack.encode(suite_of(ASKED)))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "answers.txt"


def quiz(*lines, arguments=()):
    return CliRunner().invoke(main, ["quiz", *arguments], input="".join(f"{x}\n" for x in lines))


def stored(answers):
    return read_sheet(answers.read_text(encoding="utf-8")).answers


def test_a_quiz_can_be_stopped_and_resumed_through_to_a_grade(answers):
    first = quiz("s7", "1,667", "5/3")
    assert "could mean 1.667 or 1667" in first.output
    assert "Right" not in first.output
    assert stored(answers) == {"third": "5/3"}
    second = quiz("x−y", "", ":q")
    assert "third" not in second.output
    assert "Read as: x - y" in second.output
    quiz("", str(2 * int(second.output.partition("Double ")[2].partition(".")[0])))
    results = results_for(answers.read_text(encoding="utf-8"))
    assert [name for name in results if results[name].score] == ["third", "slope", "double"]


def test_practice_answers_at_once(answers):
    output = quiz("s7", "apple", arguments=["warm_up"]).output
    assert "It is red." in output
    assert "Look at one." in output
    assert stored(answers) == {"warm_up": letter("warm_up", "apple")}


def test_an_answer_can_be_changed_or_kept(answers):
    quiz("s7", "1", "x", ":b", "y")
    assert stored(answers) == {"third": "1", "slope": "y"}
    quiz("2", "", arguments=["--again"])
    assert stored(answers) == {"third": "2", "slope": "y"}


def test_what_else_the_file_holds_is_kept_and_cannot_steer_the_terminal(answers):
    lines = ["student = [bold]\x1b[2Js7", "last_week = 3", "# my note", "third 1.667"]
    answers.write_text("\r\n".join(lines), encoding="utf-8-sig")
    output = quiz("1").output
    assert r"[bold]\x1b[2Js7" in output
    assert "line 4" in output
    assert {*lines, "third = 1"} <= set(answers.read_text(encoding="utf-8").split("\n"))


def test_a_file_in_another_encoding_is_left_alone(answers):
    answers.write_text("student = s7", encoding="utf-16")
    assert "Save it again as UTF-8" in quiz("1").output
    assert answers.read_text(encoding="utf-16") == "student = s7"


def test_an_unknown_unit_is_refused(answers):
    result = quiz(arguments=["nope"])
    assert (result.exit_code, "These units have one: unit." in result.output) == (1, True)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{1 + e^{-z}}", "1/(1 + e^(−z))"),
        (r"\frac{1}{2m} \sum_{i=1}^m (\hat y_i - y_i)^2", "(1/(2m)) ∑ᵢ₌₁ᵐ (ŷᵢ − yᵢ)²"),
        (r"\sqrt{a + b} \le -y \ln p", "√(a + b) ≤ −y ln p"),
        (r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}", "[1, −2; 3, 4]"),
        (r"\frac{a}{b}^2", "(a/b)²"),
    ],
)
def test_maths_keeps_its_meaning_in_a_terminal(latex, text):
    assert to_text(latex) == text
