import json

from tests.authoring.guide import SOLUTIONS, Money, grader


def test_the_example_is_fair_and_catches_every_mutant(tmp_path):
    result = Money(tmp_path).verify("--mutants", "--seeds", 2)
    assert result.exit_code == 0, result.output
    assert "ok    money: 3 tasks, 4 mistakes, 0 questions" in result.output
    assert "caught (100.0%)" in result.output


def test_the_example_grades_a_class(tmp_path):
    money = Money(tmp_path / "money")
    money.write("class/right.py", money.read(SOLUTIONS))
    money.write(
        "class/wrong.py",
        "def compound(a, p, n):\n    return a + a * p * n / 100\n"
        "def split_bill(c, n):\n    return [c] + [0] * (n - 1)\n"
        "class Till:\n    def __init__(self, c): self.balance = c\n"
        "    def sell(self, p, n): self.balance = n * p\n",
    )
    out = tmp_path / "results"
    result = grader("grade", money.root / "class", "--course", money.root, "--out", out)
    assert result.exit_code == 0, result.output
    lines = (out / "results.jsonl").read_text(encoding="utf-8").splitlines()
    right, wrong = sorted(map(json.loads, lines), key=lambda line: line["student"])
    assert (right["score"], right["max_score"], wrong["score"]) == (4, 4, 0)
    told = [task["diagnosis"]["id"] for task in wrong["tasks"]]
    assert told == ["simple_interest", "is_fair", "ForgetsTheBalance"]
