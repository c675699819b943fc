from benchmarks.diagnosis import answers, def_lines, graded, tables


def test_right_answers_in_any_style_earn_full_marks():
    rejected = [
        (answer.task, answer.note, result.summary, result.diagnosis)
        for answer, result in graded(answers("right"), "tests")
        if result.status != "passed"
    ]
    assert rejected == []


def test_every_function_has_a_right_answer():
    assert def_lines().keys() <= tables("right").keys()
