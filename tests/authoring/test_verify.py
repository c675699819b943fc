"""Each test breaks the guide's course, and reads what `grader verify` says."""

import multiprocessing
import re

import pytest

from grader.authoring import fairness, workers
from tests.authoring.guide import CHECKS, REFERENCE, SOLUTIONS, STUB, TASKS, Money, grader

needs_fork = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers must inherit a patch"
)


@pytest.fixture
def money(tmp_path):
    return Money(tmp_path)


def faults(money, *options):
    """The faults' headlines, and everything that was printed."""
    result = money.verify(*options)
    assert result.exit_code == 1, result.output
    return set(re.findall(r"^  (\S.*)", result.output, re.M)), result.output


def test_right_answers_that_lose_marks(money):
    money.edit(SOLUTIONS, "range(years)", "range(years or 1)")
    money.edit(REFERENCE, "    share, left", "    import click\n    share, left")
    money.edit(SOLUTIONS, "class Till", "class Drawer")
    found, output = faults(money, "--seeds", 12)
    assert found == {
        f"{money.place(SOLUTIONS, 'or 1')}: compound: the second solution does not earn full marks",
        f"{money.place(REFERENCE, 'def split')}: split_bill: the reference does not earn "
        "full marks",
        f"{money.root / SOLUTIONS}:1: Till: the second solution does not earn full marks",
    }
    assert "case:     no years at all" in output
    assert re.search(r"call: +compound\(\d+, \d+, 0\)", output)
    assert output.count("On 12 of 12 seeds: --seed s\n") == 3


def test_wrong_answers_that_earn_marks_or_the_wrong_message(money):
    answer = "return [(cents + i) // people for i in range(people)]"
    money.edit(STUB, "raise NotImplementedError\n\n\nclass", f"{answer}\n\n\nclass")
    money.edit(TASKS, "(1 + percent) ** years", "(1 + percent * years / 100)")
    money.edit(TASKS, "self.balance = price", "self.balance += price")
    assert faults(money)[0] == {
        f"{money.place(STUB, 'def split')}: split_bill: the untouched stub earns marks",
        f"{money.place(TASKS, '@till')}: Till: the mistake ForgetsTheBalance earns full marks",
        f"{money.place(TASKS, 'The rate is')}: compound: the mistake "
        "percent_as_fraction does not get its own diagnosis",
    }


def test_too_few_cases_and_cases_that_accept_a_constant(money):
    money.edit(TASKS, "rng.integers(1000, 9000), n)},", "1000, 3)}, cases=8,")
    place = money.place(TASKS, "split_bill = task")
    assert faults(money)[0] == {
        f"{place}: split_bill has 9 graded cases; it needs 10",
        f"{place}: split_bill: a constant answer earns marks",
    }


def test_a_fault_on_some_seeds_names_one_that_repeats_it(money):
    money.edit(TASKS, "call(1000, 3)", "call(999, 3)")
    money.edit(TASKS, "rng.integers(1000, 9000), n", "99 * n + (rng.random() < 0.1), n")
    _, output = faults(money, "--only", "split_bill", "--seeds", 8)
    count, seed = re.search(r"On (\d) of 8 seeds: --seed (\S+)", output).groups()
    assert 0 < int(count) < 8
    again = grader("verify", "--course", money.root, "--seed", seed)
    assert "drops_the_remainder earns full marks" in again.output


def test_the_text_of_a_task(money):
    money.edit(TASKS, ', "And in two?"', "")
    money.edit(TASKS, "^n", "^{n")
    money.edit(TASKS, "def percent_as_fraction", "def simple_interest")
    money.edit(STUB, "231.525", "231.6")
    money.edit(STUB, "[333, 334, 333]", "[332, 334, 334]")
    money.edit(STUB, "    >>> till.balance\n    860\n", "")
    money.edit(STUB, "(cents, people)", "(cents, people=2)")
    money.edit(STUB, "price, count", "count, price")
    money.edit(CHECKS, '"The shares do not add up to the bill."', 'f"Not {case.expected}."')
    found = {re.sub(r"(typeset|gives).*", r"\1", fault) for fault in faults(money)[0]}
    task, compound = money.place(TASKS, "compound = task"), money.place(STUB, "def compound")
    split, till = money.place(STUB, "def split"), money.place(STUB, "class Till")
    assert found == {
        f"{task}: compound: give a list of two or three hints",
        f"{task}: compound: the formula does not typeset",
        f"{task}: compound: 2 mistakes are called simple_interest",
        f"{compound}: compound: `compound(200, 5, 3)` shows 231.6, but the reference gives",
        f"{split}: split_bill: the stub has split_bill(cents, people=2), but the reference has "
        "split_bill(cents, people)",
        f"{split}: split_bill: `split_bill(1000, 3)  # in any order` shows [332, 334, 334], but "
        "the reference gives",
        f"{till}: Till: the stub has sell(self, count, price), but the reference has "
        "sell(self, price, count)",
        f"{till}: Till: its docstring needs a worked example: a >>> line, and the value below it",
        f"{money.place(CHECKS, 'return f')}: is_fair must return None or a fixed sentence",
    }


def test_the_second_solution_must_exist_and_be_another(money):
    money.write(SOLUTIONS, money.read(REFERENCE).replace("cents):", 'cents):\n        "Starts."'))
    assert sum("is a copy of the reference" in fault for fault in faults(money)[0]) == 3
    (money.root / SOLUTIONS).unlink()
    assert "money needs this file" in faults(money)[1]


@needs_fork
def test_the_second_solution_must_be_quick(money, monkeypatch):
    monkeypatch.setattr(fairness, "SOLUTION_SECONDS", 0)
    assert faults(money, "--only", "compound")[0] == {
        f"{money.place(SOLUTIONS, 'def compound')}: compound: the second solution uses over a "
        "tenth of the time limit"
    }


@needs_fork
def test_an_endless_loop_in_the_course_is_located(money, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 0.5)
    money.edit(TASKS, "return [cents // people] * people", "while [cents]: len([people])")
    (fault,) = faults(money)[0]
    assert fault.startswith(f"{money.place(TASKS, 'while')}: TimeoutError: still running")


def test_an_error_in_one_unit_is_located_and_the_others_are_still_verified(money):
    grader("new", "--unit", "other", "--course", money.root)
    money.edit(TASKS, "rng.integers(2, 10)", "rng.integer(2, 10)")
    (fault,), output = faults(money)
    assert fault.startswith(f"{money.place(TASKS, 'rng.integer(')}: AttributeError")
    assert "ok    other" in output


def test_questions(money):
    name = "exercises/money/questions.py"
    money.write(name, 'from grader import number\nthird = number("What is 1/3?", 1 / 3, "0.33")\n')
    (fault,), _ = faults(money, "--only", "third")
    assert fault.startswith(f"{money.root / name}:2: third: the exact key has more than four")


def test_each_run_draws_new_seeds_and_prints_them(money):
    runs = [grader("verify", "--course", money.root, "--only", "Till").output for _ in range(2)]
    assert len({re.search(r"--seed (\w+) --seeds 3", output)[1] for output in runs}) == 2


def test_without_the_sandbox(money):
    assert money.verify("--no-sandbox", "--only", "compound").exit_code == 0
