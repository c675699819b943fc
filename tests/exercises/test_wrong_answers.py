from benchmarks.diagnosis import answers, graded


def test_subtle_faults_lose_marks():
    results = graded(answers("subtle"), "tests")
    assert [(one.task, one.note) for one, result in results if result.status == "passed"] == []
