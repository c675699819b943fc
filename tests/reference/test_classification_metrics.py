from itertools import product

import numpy as np
import pytest
from sklearn import metrics

from reference.classification_metrics import accuracy, confusion_counts, f1, precision, recall


def test_slide_59():
    y, p = [1] * 5 + [0] * 5, [1, 1, 1, 1, 0, 1, 1, 0, 0, 0]
    assert confusion_counts(y, p)._asdict() == {"tp": 4, "tn": 3, "fp": 2, "fn": 1}
    found = [metric(y, p) for metric in (accuracy, precision, recall, f1)]
    assert found == pytest.approx([0.7, 2 / 3, 0.8, 8 / 11])


def test_agrees_with_scikit_learn_on_random_labels_and_every_zero_denominator():
    tiny = np.reshape(list(product([0, 1], repeat=4)), (-1, 2, 2))
    for y, p in [*tiny, *np.random.default_rng(0).integers(0, 2, (20, 2, 30))]:
        tn, fp, fn, tp = metrics.confusion_matrix(y, p, labels=[0, 1]).ravel()
        scores = metrics.precision_recall_fscore_support(y, p, average="binary", zero_division=0)
        assert confusion_counts(y, p) == (tp, fp, fn, tn)
        assert accuracy(y, p) == pytest.approx(metrics.accuracy_score(y, p))
        assert [precision(y, p), recall(y, p), f1(y, p)] == pytest.approx(scores[:3])


def test_booleans_are_labels():
    assert confusion_counts([True, False], [True, True]) == (1, 1, 0, 0)


@pytest.mark.parametrize(
    ("p", "problem"),
    [([0.2, 0.9], "only 0 and 1"), ([-1, 1], "only 0 and 1"), ([1], "lengths must be equal")],
)
def test_bad_input_is_named(p, problem):
    with pytest.raises(ValueError, match=problem):
        f1([0, 1], p)
