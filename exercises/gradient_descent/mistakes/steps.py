from typing import Any

import numpy as np

from exercises.gradient_descent.mistakes.common import design, gradient
from exercises.gradient_descent.mistakes.cost import no_half
from exercises.gradient_descent.mistakes.gradient import gradient_summed
from exercises.gradient_descent.tasks import compare_rates, descend, gradient_step
from reference import gradient_descent as reference
from reference._arrays import Matrix, Vector

NOT_SIMULTANEOUS = (
    "Your update is not simultaneous: later derivatives are taken at weights that have already "
    "moved. Work out the whole gradient first. Note that new_w = w makes no copy."
)


@gradient_step.mistake(
    "You step uphill, so the cost rises. Subtract alpha times the gradient, whose errors are "
    "prediction minus true value."
)
def uphill(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w + alpha * gradient(X, y, w)


@gradient_step.mistake("alpha plays no part in your step. Multiply the gradient by it.")
def no_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - gradient(X, y, w)


@gradient_step.mistake("You always step with a rate of 0.01. Use the alpha that you are given.")
def fixed_small_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - 0.01 * gradient(X, y, w)


@gradient_step.mistake("You always step with a rate of 0.1. Use the alpha that you are given.")
def fixed_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - 0.1 * gradient(X, y, w)


@gradient_step.mistake("You multiply by alpha twice. Is it in your gradient already?")
def rate_twice(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha**2 * gradient(X, y, w)


@gradient_step.mistake("You divide the gradient by alpha. Multiply.")
def rate_divides(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - gradient(X, y, w) / alpha


@gradient_step.mistake("alpha scales your weights as well. It multiplies only the gradient.")
def rate_on_weights(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return alpha * (w - gradient(X, y, w))


@gradient_step.mistake("You compute (w - alpha) times the gradient. Multiply first, then subtract.")
def rate_subtracted(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha) * gradient(X, y, w)


@gradient_step.mistake("You subtract alpha and the gradient. Subtract their product.")
def rate_added(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha - gradient(X, y, w)


@gradient_step.mistake("You divide the new weights by m. Only the gradient's sum is divided.")
def weights_divided(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha * gradient_summed(X, y, w)) / len(y)


@gradient_step.mistake("Each step is multiplied by its weight too. It is alpha times the gradient.")
def step_scaled_by_weights(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * w * gradient(X, y, w)


@gradient_step.mistake("Every weight moves by the mean of the derivatives. Each has its own.")
def mean_derivative(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * gradient(X, y, w).mean()


@gradient_step.mistake("You return alpha times the gradient. Subtract that from w.")
def step_alone(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return alpha * gradient(X, y, w)


@gradient_step.mistake("You return the change in the weights. Add it to w. Is -= written as =-?")
def change_alone(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return -alpha * gradient(X, y, w)


@gradient_step.mistake("You return the gradient. Use it to update w, and return the new weights.")
def gradient_returned(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return gradient(X, y, w)


@gradient_step.mistake("You return w unchanged. Return the updated weights.")
def unchanged(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w


@gradient_step.mistake("You subtract alpha times the cost. The step follows the cost's gradient.")
def cost_for_gradient(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * no_half(X, y, w) / 2


@gradient_step.mistake("You take two steps. Take just one.")
def two_steps(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return reference.descend(X, y, w, alpha, 2)[0]


def in_turn(X: Matrix, y: Vector, w: Vector, alpha: float, *parts: int | slice) -> Vector:
    for part in parts:
        w[part] -= alpha * gradient(X, y, w)[part]
    return w


@gradient_step.mistake(NOT_SIMULTANEOUS)
def one_weight_at_a_time(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, *range(len(w)))


@gradient_step.mistake(NOT_SIMULTANEOUS)
def bias_moved_first(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, 0, slice(1, None))


@gradient_step.mistake(NOT_SIMULTANEOUS)
def bias_moved_last(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, slice(1, None), 0)


@gradient_step.mistake("You update after every sample. Take one step, with the mean over them all.")
def sample_by_sample(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    for row, target in zip(design(X), y):
        w = w - alpha * (row @ w - target) * row
    return w


@gradient_step.mistake("You update after every sample. Take one step, with the mean over them all.")
def sample_by_sample_scaled(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return sample_by_sample(X, y, w, alpha / len(y))


@gradient_step.mistake("Your last weight never moves. w has n + 1 entries, so update them all.")
def last_weight_frozen(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, slice(-1))


@gradient_step.mistake("You return the features' weights without the bias. Return all n + 1.")
def bias_dropped(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha * gradient(X, y, w))[1:]


@descend.mistake("Your history lacks the starting cost. Record it before the first step.")
def no_starting_cost(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, history = reference.descend(X, y, w, alpha, steps)
    return w, history[1:]


@descend.mistake("Your history lacks the final cost. Record one after the last step too.")
def no_final_cost(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, history = reference.descend(X, y, w, alpha, steps)
    return w, history[:-1]


@descend.mistake("Your weights have taken one step too many. There are steps + 1 costs, not steps.")
def extra_step(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return no_final_cost(X, y, w, alpha, steps + 1)


@descend.mistake("You return the history first. Return (weights, history).")
def history_first(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, w, alpha, steps)[::-1]


@descend.mistake("You return the weights alone. Return (weights, history).")
def weights_alone(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, w, alpha, steps)[0]


@descend.mistake("You start from weights of zero. Start from the w that you are given.")
def starts_from_zero(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, 0 * w, alpha, steps)


@descend.mistake("Every step starts from the first weights again. Keep each step's result in w.")
def never_advances(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, (before, after) = reference.descend(X, y, w, alpha, 1)
    return w, [before] + [after] * steps


@descend.mistake("You use the first gradient for every step. Work it out anew inside the loop.")
def stale_gradient(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    path = w - alpha * np.outer(range(steps + 1), gradient(X, y, w))
    return path[-1], np.mean((path @ design(X).T - y) ** 2, axis=1) / 2


@compare_rates.mistake("Each rate goes on from where the last one ended. Start each from zeros.")
def weights_carried_over(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    w, costs = np.zeros(X.shape[1] + 1), []
    for alpha in alphas:
        w, history = reference.descend(X, y, w, alpha, steps)
        costs.append(history[-1])
    return costs


@compare_rates.mistake("Your costs are from one step too early. Take the history's last entry.")
def one_step_short(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    return reference.compare_rates(X, y, alphas, steps - 1)


@compare_rates.mistake(
    "You return the starting cost for every rate. Take the history's last entry."
)
def starting_costs(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    return reference.compare_rates(X, y, alphas, 0)


@compare_rates.mistake("You return each run's lowest cost, which hides divergence. Take its last.")
def lowest_costs(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    start = np.zeros(X.shape[1] + 1)
    return [reference.descend(X, y, start, alpha, steps)[1].min() for alpha in alphas]
