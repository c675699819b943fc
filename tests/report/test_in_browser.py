import pytest

from grader.files import safe_stem
from grader.model.grade import Grade
from grader.model.result import Diagnosis, Excerpt
from grader.report.overview import class_page
from grader.report.student import StudentPages
from tests.browser import DARK, PHONE, accessibility_faults, chromium, opened, scrolls_sideways
from tests.report.results import example, failed, passed, result, suite, varied, wrong_answer

SUITE = suite(tasks=14)
MARKUP = "\"'></script></pre><img src=x onerror=alert(1)>" + "w" * 60


@pytest.fixture(scope="module")
def browser():
    with chromium() as one:
        yield one


def report():
    grade = Grade(7.2, {"t9": 1}, 1.8, remarks=["One day late."])
    return StudentPages(SUITE).render(varied(), grade)


def overview():
    """Thirty students. Every third makes the mistake, and s7's answer is not recognised."""

    def row(n):
        task = failed("t0") if n % 3 == 0 else passed("t0")
        other = failed("t1", diagnosis=None) if n == 7 else passed("t1")
        name, attention = ("Zoë", ["Two files match."]) if n == 27 else ("", [])
        one = result(task, other, student=f"s{n}", name=name, attention=attention)
        return one, Grade(n / 10)

    return class_page(map(row, range(30)), SUITE, ["A notice."], note="This class is generated.")


def listed(page):
    return page.locator("#students tbody a").all_inner_texts()


@pytest.mark.parametrize("make", [report, overview])
@pytest.mark.parametrize("options", [{}, PHONE | DARK], ids=["desktop", "dark phone"])
def test_pages_are_accessible_and_fit_the_screen(browser, make, options):
    with opened(browser, make(), **options) as page:
        assert accessibility_faults(page) == []
        assert not scrolls_sideways(page)


def test_the_report_needs_no_script_and_prints_whole_on_white(browser):
    assert "<script" not in report()
    with opened(browser, report(), **DARK) as page:
        ink = "getComputedStyle(document.body).color"
        assert page.evaluate(ink) == "rgb(231, 233, 238)"
        assert "The answer is in percent." not in page.inner_text("main")
        page.emulate_media(media="print")
        assert page.evaluate(ink) == "rgb(27, 31, 39)"
        assert "The answer is in percent." in page.inner_text("main")


def test_a_students_text_stays_text(browser):
    case = example(actual=MARKUP, printed=MARKUP)
    fields = {"summary": MARKUP, "example": case, "code": [Excerpt(MARKUP, MARKUP, 1, 1)]}
    texts = dict.fromkeys(["files", "notes", "attention"], (MARKUP,))
    one = result(
        failed("t0", diagnosis=Diagnosis("x", MARKUP), **fields),
        failed("t1", diagnosis=None, **fields),
        wrong_answer("q0", typed=MARKUP, read_as=MARKUP, summary=MARKUP),
        student=MARKUP,
        name=MARKUP,
        **texts,
    )
    grade = Grade(0, remarks=[MARKUP])
    staff = class_page([(one, grade)] * 6, SUITE, [MARKUP], note=MARKUP)
    for html in StudentPages(SUITE).render(one, grade), staff:
        with opened(browser, html, **PHONE) as page:
            assert page.locator("img").count() == 0
            assert MARKUP in page.inner_text("main")
            assert not scrolls_sideways(page)


def test_a_notebook_card_styles_itself_and_nothing_else(browser):
    host = "<!doctype html><meta charset=utf-8><h3 class=card>Title</h3><pre>x</pre>"
    styles = """[...document.querySelectorAll("html, body, body > :is(h3, pre)")].map((one) =>
        ["font", "color", "background", "padding", "box-sizing", "--ink"].map(
            (name) => getComputedStyle(one).getPropertyValue(name)))"""
    with opened(browser, host) as page:
        before = page.evaluate(styles)
        card = StudentPages(SUITE).render_task(failed("t0"))
        page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", card)
        assert page.evaluate(styles) == before
        colour = page.locator(".badge").evaluate("(one) => getComputedStyle(one).color")
        assert colour == "rgb(179, 38, 30)"


def test_staff_sort_search_and_see_who_made_a_mistake(browser):
    with opened(browser, overview()) as page:
        students = page.locator("#students")
        assert len(listed(page)) == 25
        students.get_by_text("Show more").click()
        assert len(listed(page)) == 30
        for _ in range(2):
            students.get_by_role("button", name="Score").press("Enter")
        assert listed(page)[:2] == ["s29", "s28"]
        students.get_by_role("button", name="Student").click()
        assert listed(page)[:3] == ["s0", "s1", "s2"]
        students.get_by_role("searchbox").fill("ZOE")
        assert listed(page) == ["s27"]
        page.get_by_text("and 6 more").click()
        assert listed(page) == [f"s{n}" for n in range(0, 30, 3)]
        page.get_by_text("Show everyone").click()
        assert len(listed(page)) == 25
        for query, rows in ("zoe", 1), ("s28", 0), ("divided t0", 1):
            page.locator("#mistakes input").fill(query)
            assert page.locator("#mistakes tbody tr").count() == rows


def test_the_class_page_lists_everyone_without_its_script(browser):
    with opened(browser, overview(), java_script_enabled=False) as page:
        assert page.locator("#students tbody a:visible").count() == 30


def test_links_reach_reports_whatever_the_student_is_called(browser, tmp_path):
    results = [result(student=who) for who in ("a #1?%20", "../สมชาย")]
    (tmp_path / "reports").mkdir()
    for one in results:
        report_path = tmp_path / "reports" / f"{safe_stem(one.student)}.html"
        report_path.write_text(StudentPages(SUITE).render(one), encoding="utf-8")
    index = tmp_path / "index.html"
    index.write_text(class_page([(one, Grade(0)) for one in results], SUITE, []), encoding="utf-8")
    with opened(browser, index) as page:
        for one in results:
            page.get_by_role("link", name=one.student).click()
            assert page.inner_text("h1") == one.student
            page.go_back()
