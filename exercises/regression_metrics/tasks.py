from numpy.random import Generator

from exercises.draws import distinct, quarters, signed, signs
from grader import Call, call, task
from reference import regression_metrics as reference


def noisy(rng: Generator, n: int) -> Call:
    y = distinct(rng, 10, 50, n)
    return call(y, y + signed(rng, 1, 8, n))


def running_high(rng: Generator, n: int) -> Call:
    y = distinct(rng, 2, 20, n)
    misses = quarters(rng, 0.25, 5, n)
    misses[1] = 0  # an exact prediction counts like any other
    return call(y, y + misses)


def worse_than_the_mean(rng: Generator, n: int) -> Call:
    y = distinct(rng, 20, 32, n)
    return call(y, y + signed(rng, 7, 15, n))


def both_signs(rng: Generator, n: int) -> Call:
    y = distinct(rng, 2, 20, n) * signs(rng, n)
    return call(y, signs(rng, n) * (abs(y) + signed(rng, 0.25, 1.5, n)))


def whole_targets(rng: Generator, n: int) -> Call:
    y = 2 + rng.permutation(n) // 2
    return call(y, y + rng.choice([-1.25, -0.75, 0.5, 1.75], n))


def perfect(rng: Generator, n: int) -> Call:
    y = distinct(rng, 2, 50, n)
    return call(y, y)


SLIDE_52 = call([10, 20, 30], [8, 21, 32])
OUTLIER = call([4.0, 5.0, 8.0, 6.5], [4.5, 4.0, 1.0, 6.25])
HIDDEN = {
    "noisy predictions": noisy,
    "predictions that run high": running_high,
    "a model worse than the mean": worse_than_the_mean,
}
EDGES = {"negative values": both_signs, "perfect predictions": perfect}

residuals = task(
    reference.residuals,
    examples={"slide 52": SLIDE_52.gives([2, -1, -2]), "one large miss": OUTLIER},
    hidden=HIDDEN,
    edges=EDGES | {"integers, some repeated, as the true values": whole_targets},
    formula=r"e_i = y_i - \hat y_i",
    reread="Foundations, 5",
    hints=[
        "A prediction that is too low has a positive residual.",
        "Arithmetic on two numpy arrays works entry by entry, so you need no loop.",
    ],
)

mae = task(
    reference.mae,
    examples={"slide 52": SLIDE_52.gives(1.667), "one large miss": OUTLIER},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{MAE} = \frac{1}{n} \sum_{i=1}^{n} |y_i - \hat y_i|",
    reread="Foundations, 5.1",
    hints=[
        "A miss of +2 and a miss of -2 must not cancel.",
        "np.abs works on each entry; np.mean turns an array into one number. Which comes first?",
    ],
)

mse = task(
    reference.mse,
    examples={"slide 52": SLIDE_52.gives(3), "one large miss": OUTLIER},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{MSE} = \frac{1}{n} \sum_{i=1}^{n} (y_i - \hat y_i)^2",
    reread="Foundations, 5.1",
    hints=[
        "Read the name backwards: error, squared, mean.",
        "A power in Python is written **, not ^.",
    ],
)

rmse = task(
    reference.rmse,
    examples={"slide 52": SLIDE_52.gives(1.732), "one large miss": OUTLIER},
    hidden=HIDDEN,
    # No perfect predictions: an epsilon under the root, a fair habit, would show there.
    edges={"negative values": both_signs},
    formula=r"\mathrm{RMSE} = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (y_i - \hat y_i)^2}",
    reread="Foundations, 5.1",
    hints=[
        "Read the name backwards: the root is the very last step.",
        "You may call a function that you have already written.",
    ],
)

mape = task(
    reference.mape,
    points=2,
    examples={"slide 52": SLIDE_52.gives(10.56), "one large miss": OUTLIER},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{MAPE} = \frac{100}{n} \sum_{i=1}^{n} "
    r"\left| \frac{y_i - \hat y_i}{y_i} \right|",
    reread="Foundations, 5.1",
    hints=[
        "Each error is relative to something. To what?",
        "Try a true value of -10 and a prediction of -8. Is your error positive?",
        "The answer is in percent.",
    ],
)

r2 = task(
    reference.r2,
    points=2,
    examples={"slide 52": SLIDE_52.gives(0.955), "worse than the mean": OUTLIER},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"R^2 = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2}",
    reread="Foundations, 5.1",
    hints=[
        "Work out the two sums separately. For slide 52 they are 9 and 200.",
        "SS_tot describes the data alone, so the predictions play no part in it.",
    ],
)
