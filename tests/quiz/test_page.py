import json

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.quiz.answers import Sheet, read_sheet, variant_for, write_sheet
from grader.report.quiz_page import quiz_page
from tests.browser import DARK, PHONE, accessibility_faults, chromium, opened, scrolls_sideways
from tests.quiz.sample import BY_ID, HANDED_OUT, QUESTIONS, letter, marks_for, suite_of

PAGE = quiz_page(suite_of(HANDED_OUT))


@pytest.fixture(scope="module")
def browser():
    with chromium() as one:
        yield one


def start(page, student):
    page.fill("#student", student)
    page.press("#student", "Enter")


def card(page, name):
    return page.locator(f"[data-id={name}]")


def save(page):
    with page.expect_download() as download:
        page.click("#save")
    assert download.value.suggested_filename == "answers.txt"
    return download.value.path().read_text(encoding="utf-8")


def load(page, data):
    page.set_input_files("#load", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})


def test_every_kind_can_be_answered_for_full_marks(browser):
    with opened(browser, PAGE) as page:
        start(page, "S7")
        for name, option in [("one", "apple"), ("several", "apple"), ("several", "pear")]:
            card(page, name).get_by_label(option).check()
        card(page, "truth").get_by_label("False").check()
        for name, options in [("pairs", "two three two"), ("order", "first second third")]:
            for select, option in zip(card(page, name).locator("select").all(), options.split()):
                select.select_option(letter(name, option))
        shown = int(card(page, "double").locator("p").inner_text().strip("Double ."))
        typed = {"word": "naïve Bayes", "third": "5/3", "share": "70%", "percentage": "10,56"}
        typed |= {"whole": "−6", "grid": "1 2; 3 4.5", "slope": "x − y", "double": f"{2 * shown}"}
        for name, answer in typed.items():
            card(page, name).locator("input").fill(answer)
        text = save(page)
        assert page.inner_text("#progress") == "S7: 13 of 13 graded answered. Saved."
    marks = marks_for(text)
    assert {result.status for result in marks.results} == {"passed"}
    assert (marks.claimed_id, marks.notes, marks.attention) == ("s7", [], [])
    assert text == write_sheet(read_sheet(text), HANDED_OUT)


def test_the_page_picks_the_variant_that_grading_does(browser):
    with opened(browser, PAGE) as page:
        for student in ["s001", " S 001", "65010123", "๖๕๐๑", "José", "Ｓ７", "İΣ", "<b>😀</b>"]:
            start(page, student)
            assert variant_for(BY_ID["double"], student).prompt in card(page, "double").inner_text()
        assert page.inner_text("#progress").startswith("<b>😀</b>")


def test_a_loaded_file_is_shown_and_saved_without_loss(browser):
    answers = {"one": "b", "pairs": "1A 2B 3A", "slope": "<img src=x>", "last_week": "'\"3\"'"}
    text = write_sheet(Sheet("s7", answers), HANDED_OUT).replace("= s7", "= s8") + "junk\n# note"
    with opened(browser, PAGE) as page:
        load(page, f"{text} ×".encode("cp1252"))
        assert "was not loaded" in page.locator("#problem:visible").inner_text()
        load(page, text.replace("\n", "\r\n").encode("utf-8-sig"))
        assert card(page, "slope").locator("input").input_value() == "<img src=x>"
        assert card(page, "one").locator("input:checked").input_value() == "B"
        assert variant_for(BY_ID["double"], "s7").prompt in card(page, "double").inner_text()
        assert save(page) == write_sheet(read_sheet(text), HANDED_OUT)


def test_a_draft_survives_a_reload_for_its_own_student_only(browser):
    with opened(browser, PAGE) as page:
        start(page, "s7")
        card(page, "whole").locator("input").fill("-6")
        page.reload()
        for student, draft in [("s8", ""), ("S7", "-6")]:
            start(page, student)
            assert card(page, "whole").locator("input").input_value() == draft


def test_practice_answers_at_once_and_the_page_is_accessible(browser):
    with opened(browser, PAGE, **PHONE, **DARK) as page:
        start(page, "s7")
        practice = card(page, "warm_up")
        practice.get_by_label("apple").check()
        practice.locator("summary").click()
        assert "It is red." in practice.inner_text()
        practice.get_by_label("pear").check()
        assert practice.locator(".banner").inner_text() == "Right."
        assert "It is red." not in practice.inner_text()
        assert accessibility_faults(page) == []
        assert not scrolls_sideways(page)


def test_no_graded_key_gets_into_the_page_even_from_a_staff_suite():
    assert quiz_page(suite_of(QUESTIONS)) == PAGE


def test_from_the_page_to_results_jsonl(browser, tmp_path):
    only = ["weighted_sum_by_hand", "count_outcomes", "partial_of_product"]
    with opened(browser, quiz_page(compile_suite(Course(), None, only))) as page:
        start(page, "s7")
        y, y_hat = (
            [digit for digit in maths if digit in "01"]
            for maths in card(page, "count_outcomes").locator("math").all_text_contents()
        )
        outcomes = list(map(str.__add__, y, y_hat))
        counts = [outcomes.count(pair) for pair in ("11", "00", "01", "10")]
        card(page, "count_outcomes").locator("input").fill(str(counts))
        card(page, "partial_of_product").locator("input").fill("2y")
        text = save(page)
    for student in ("4711", "4712"):
        (tmp_path / "class" / student).mkdir(parents=True)
        (tmp_path / "class" / student / "quiz-1.txt").write_text(text, encoding="utf-8")
    out = tmp_path / "out"
    arguments = ["grade", str(tmp_path / "class"), "--out", str(out), "--only", ",".join(only)]
    run = CliRunner().invoke(main, [*arguments, "--jobs", "1"])
    assert run.exit_code == 0, run.output
    result = json.loads((out / "results.jsonl").read_text(encoding="utf-8").split("\n")[0])
    assert (result["score"], result["max_score"], result["claimed_id"]) == (1, 2, "s7")
    assert result["questions"][1]["diagnosis"]["id"] == "term_dropped"
    assert "depends on y as well" in (out / "reports/4711.html").read_text(encoding="utf-8")
    assert "s7: 4711, 4712" in (out / "index.html").read_text(encoding="utf-8")
