from random import Random

from exercises.working import added, short, squares, steps, vector, wholes
from grader import Asked, choice, formula, generated, number, true_false
from reference.regression_metrics import mae, mape, mse, r2, residuals, rmse

SECTION = "Foundations, 5.1"
PAIRS = ["n", "y_i", "y_hat_i"]


def predictions(rng: Random) -> tuple[list[int], list[int], str]:
    y = rng.sample(range(10, 41, 2), 4)
    y_hat = [target - error for target, error in zip(y, wholes(rng, 4, -6, 6))]
    return (
        y,
        y_hat,
        rf"The targets are $y = {vector(y)}$ and a model predicts $\hat y = {vector(y_hat)}$.",
    )


slide_52_metrics = number(
    r"""
    For $y = (10, 20, 30)$ and $\hat y = (8, 21, 32)$, find the MAE, the MSE, the RMSE and $R^2$,
    in that order.
    """,
    [metric([10, 20, 30], [8, 21, 32]) for metric in (mae, mse, rmse, r2)],
    steps(
        "The residuals are $2$, $-1$ and $-2$.",
        r"Their sizes add up to 5, so the MAE is $5/3 \approx 1.667$.",
        r"Their squares add up to 9, so the MSE is 3 and the RMSE is $\sqrt 3 \approx 1.732$.",
        "Around their mean of 20 the targets' squares add up to 200, so $R^2 = 1 - 9/200 = 0.955$.",
    ),
    places=3,
    reread="Foundations, 5.2",
)

slide_52_mape = number(
    r"For $y = (10, 20, 30)$ and $\hat y = (8, 21, 32)$, what is the MAPE?",
    mape([10, 20, 30], [8, 21, 32]),
    steps(
        "Compare each miss with its own target: $2/10$, $1/20$ and $2/30$.",
        r"These average to $0.1056$, which is $10.56\%$.",
    ),
    places=2,
    percent=True,
    wrong={
        "by_prediction": (
            mape([8, 21, 32], [10, 20, 30]),
            "Divide by the true value, not the prediction.",
        )
    },
    reread="Foundations, 5.2",
)


@generated
def residuals_by_hand(rng: Random) -> Asked:
    y, y_hat, given = predictions(rng)
    errors = residuals(y, y_hat)
    return number(
        f"{given} Find the residuals, so that a prediction that is too low has a positive one.",
        errors,
        steps(
            "A residual is the target minus the prediction.",
            f"The first is ${y[0]} - {y_hat[0]} = {short(errors[0])}$.",
            f"All four are ${vector(errors)}$.",
        ),
        wrong={"reversed": (-errors, "You took prediction minus target. Turn it round.")},
        reread="Foundations, 5",
    )


@generated
def mae_by_hand(rng: Random) -> Asked:
    y, y_hat, given = predictions(rng)
    errors, right = residuals(y, y_hat), mae(y, y_hat)
    return number(
        f"{given} What is the MAE?",
        right,
        steps(
            f"The residuals are ${vector(errors)}$.",
            f"Average their sizes: $({added(abs(errors))})/4 = {short(right)}$.",
        ),
        places=2,
        wrong={
            "signs_kept": (errors.mean(), "Your errors cancelled. Drop each sign before adding."),
            "not_averaged": (4 * right, "That is the total error. The MAE is its mean."),
            "squared": (mse(y, y_hat), "You squared the errors, which gives the MSE."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def rmse_by_hand(rng: Random) -> Asked:
    y, y_hat, given = predictions(rng)
    errors, squared, right = residuals(y, y_hat), mse(y, y_hat), rmse(y, y_hat)
    return number(
        f"{given} What is the RMSE?",
        right,
        steps(
            f"The residuals are ${vector(errors)}$.",
            f"The MSE is $({squares(errors)})/4 = {short(squared)}$.",
            rf"Its root is $\sqrt{{{short(squared)}}} \approx {right:.2f}$.",
        ),
        places=2,
        wrong={
            "no_root": (squared, "That is the MSE. One step is left."),
            "root_too_early": (right / 2, "You divided by n after the root. Divide first."),
            "roots_of_each": (mae(y, y_hat), "That is the MAE. Take one root, after the mean."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def mape_by_hand(rng: Random) -> Asked:
    y, y_hat, given = predictions(rng)
    shares, right = residuals(y, y_hat) / y, mape(y, y_hat)
    return number(
        f"{given} What is the MAPE?",
        right,
        steps(
            f"As shares of their targets, the misses are ${vector(abs(shares))}$.",
            rf"Their mean is ${short(right / 100)}$, or ${right:.1f}\%$.",
        ),
        places=1,
        percent=True,
        wrong={
            "by_prediction": (mape(y_hat, y), "Divide by the true value, not the prediction."),
            "signs_kept": (100 * shares.mean(), "Your errors cancelled. Drop each sign first."),
            "ratio_of_totals": (
                400 * mae(y, y_hat) / sum(y),
                "You divided total by total. Divide each error by its own target, then average.",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def r2_by_hand(rng: Random) -> Asked:
    y, y_hat, given = predictions(rng)
    mean, right = sum(y) / 4, r2(y, y_hat)
    left, total = 4 * mse(y, y_hat), 4 * mse(y, [mean] * 4)
    return number(
        f"{given} What is $R^2$?",
        right,
        steps(
            f"The model leaves ${squares(residuals(y, y_hat))} = {short(left)}$.",
            f"Always guessing the mean, {short(mean)}, would leave {short(total)}.",
            rf"So $R^2 = 1 - {short(left)}/{short(total)} \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "unexplained": (1 - right, "That is the share which the model leaves unexplained."),
            "spread_of_predictions": (r2(y_hat, y), "The total spread is that of the targets."),
        },
        reread=SECTION,
    )


write_mae = formula(
    r"Write the MAE of the predictions $\hat y_i$ for $n$ targets $y_i$. Type a sum as `sum_i`.",
    "(1/n) sum_{i=1}^n abs(y_i - y_hat_i)",
    PAIRS,
    "Each miss counts by its size, whichever way it points. Then the sizes are averaged.",
    wrong={
        "signs_kept": ("(1/n) sum_i (y_i - y_hat_i)", "Without absolute values, errors cancel."),
        "bars_outside": ("abs(sum_i (y_i - y_hat_i))/n", "The errors cancel before your bars act."),
    },
    reread=SECTION,
)

write_mse = formula(
    r"Write the MSE, as a metric, of the predictions $\hat y_i$ for $n$ targets $y_i$.",
    "(1/n) sum_{i=1}^n (y_i - y_hat_i)^2",
    PAIRS,
    "Square each residual, then take the mean. Only the training cost has an extra half.",
    wrong={
        "halved": (
            "1/(2n) sum_i (y_i - y_hat_i)^2",
            "The half belongs to the cost, not the metric.",
        ),
        "squared_late": ("(sum_i (y_i - y_hat_i))^2/n", "Square each error before adding."),
    },
    points=1,
    reread=SECTION,
)

same_mae_other_rmse = choice(
    "Two models have the same MAE on a test set, but the first has a far larger RMSE. What does "
    "that tell you about the first?",
    "Its error is concentrated in a few large misses",
    {
        "It predicts too high more often than too low": "Neither metric sees an error's sign.",
        "It misses every sample by about the same amount": "Equal misses make RMSE equal to MAE.",
        "Its absolute errors add up to more": "Equal MAEs on one test set mean equal totals.",
    },
    "Squaring weighs one miss of 10 as much as a hundred misses of 1, so uneven errors raise the "
    "RMSE and leave the MAE alone.",
    points=1,
    reread=SECTION,
)

change_of_units = choice(
    "Targets and predictions are converted from metres to centimetres. Which metric becomes "
    "10,000 times as large?",
    "MSE",
    {
        "RMSE": "The root brings it back to the target's unit, so it grows 100 times.",
        "MAE": "It has the target's unit, so it grows 100 times.",
        "MAPE": "It is a ratio of two lengths, so it does not change.",
    },
    "Every error grows 100 times, so every squared error grows $100^2$ times.",
    reread=SECTION,
)

r2_below_zero = true_false(
    "A correctly computed $R^2$ can be $-0.4$.",
    True,
    "Despite its name, $R^2$ is not a square. It is negative whenever the model does worse than "
    "always guessing the targets' mean.",
    reread=SECTION,
)
