import numpy as np
import pytest

from reference.foundations import candidate_predictions, disagreement, training_errors

X, Y = [1, 2, 3], [0, 0, 1]


def test_five_models_fit_perfectly_and_then_disagree():
    errors = training_errors(candidate_predictions(X), Y)
    at_four = candidate_predictions([4])[:, 0]
    assert errors == pytest.approx([2 / 9, 1 / 18, 0, 0, 0, 0, 0])
    assert at_four == pytest.approx([1 / 3, 4 / 3, 3, -3, 1, 2, 0])
    assert disagreement(at_four, errors) == 6


@pytest.mark.parametrize("degree", [0, 1, 2])
def test_the_first_three_are_the_least_squares_polynomials(degree):
    x = np.linspace(-2, 6, 9)
    best = np.polyval(np.polyfit(X, Y, degree), x)
    assert candidate_predictions(x)[degree] == pytest.approx(best)


def test_predictions_must_match_the_points():
    with pytest.raises(ValueError, match="predictions must have 3 columns, not 1"):
        training_errors([[0], [0], [1]], Y)
