import random

from click.testing import CliRunner

from benchmarks.similarity_class import independent_answers
from grader.cli import main
from tests.browser import DARK, PHONE, accessibility_faults, chromium, opened, scrolls_sideways
from tests.intake.making import write

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_command_writes_a_readable_page_and_touches_nothing_else(tmp_path):
    work = "\n".join(independent_answers(random.Random(1))).replace(":\n", f":  # {MARKUP}\n")
    files = {f"{MARKUP}.py": work, "s2.py": work, f"{MARKUP}.pdf": "", "out/grades.csv": "kept"}
    out = write(tmp_path, files) / "out"
    run = CliRunner().invoke(
        main, ["similarity", str(tmp_path), "--out", str(out), "--only", "knn,gradient_descent"]
    )
    assert run.output.startswith("1 pair stands out among 2 submissions. Not compared: 1.")
    assert sorted(path.name for path in out.iterdir()) == ["grades.csv", "similarity.html"]
    with chromium() as browser:
        for options in ({}, PHONE | DARK):
            with opened(browser, out / "similarity.html", **options) as page:
                assert MARKUP in page.inner_text("summary")
                assert MARKUP in page.inner_text(".sides .code")
                assert page.locator("img").count() == 0
                assert page.locator(".code mark").first.is_visible()
                assert not scrolls_sideways(page)
                assert accessibility_faults(page) == []


def test_a_bad_source_writes_nothing(tmp_path):
    out = tmp_path / "out"
    run = CliRunner().invoke(main, ["similarity", str(tmp_path), "--out", str(out)])
    assert run.exit_code == 1 and "holds no submissions" in run.output
    assert not out.exists()
