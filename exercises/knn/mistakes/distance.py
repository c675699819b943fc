from functools import reduce

import numpy as np

from exercises.knn.tasks import (
    euclidean_distance,
)
from exercises.shorthand import declare

STEPS = " Subtract, square each difference, add the squares, then take one square root."
ALL_FEATURES = " Every feature adds its squared difference, however many there are."
MANHATTAN = "This is the Manhattan distance, the sum of the differences' sizes."
CANCELS = "You add up the differences before squaring, so those of opposite sign cancel."

declare(
    euclidean_distance,
    no_root=(
        "The square root is missing: you return the squared distance.",
        lambda a, b: np.sum((a - b) ** 2),
    ),
    root_twice=(
        "You take the square root twice. np.linalg.norm has already taken it once.",
        lambda a, b: np.sum((a - b) ** 2) ** 0.25,
    ),
    halved_for_root=(
        "You halve the sum of squares instead of taking its root. x ** 1/2 means (x ** 1) / 2: "
        "write x ** 0.5.",
        lambda a, b: np.sum((a - b) ** 2) / 2,
    ),
    squared_for_root=(
        "You square the sum of squares where its square root is needed.",
        lambda a, b: np.sum((a - b) ** 2) ** 2,
    ),
    manhattan=(
        MANHATTAN + " A root of each square only undoes it: take one root, of the sum.",
        lambda a, b: np.abs(a - b).sum(),
    ),
    square_outside_sum=(CANCELS + STEPS, lambda a, b: abs(np.sum(a - b))),
    square_outside_sum_no_root=(
        CANCELS + " The root is missing too.",
        lambda a, b: np.sum(a - b) ** 2,
    ),
    sum_of_differences=(
        "You only add up the signed differences." + STEPS,
        lambda a, b: np.sum(a - b),
    ),
    not_squared=(
        "The differences under your root are not squared." + STEPS,
        lambda a, b: np.sqrt(np.sum(a - b)),
    ),
    not_squared_reversed=(
        "The differences b - a under your root are not squared." + STEPS,
        lambda a, b: np.sqrt(np.sum(b - a)),
    ),
    absolute_for_square=(
        "You add absolute differences under the root, not squared ones.",
        lambda a, b: np.sqrt(np.abs(a - b).sum()),
    ),
    doubled_for_square=(
        "You double each difference instead of squaring it. A square is ** 2, not * 2.",
        lambda a, b: np.sqrt(np.sum((a - b) * 2)),
    ),
    caret_for_square=(
        "In Python, ^ is a bitwise operation on whole numbers. A square is ** 2.",
        lambda a, b: np.sqrt(np.sum((a - b) ^ 2)),
    ),
    root_for_square=(
        "You add the roots of the differences' sizes." + STEPS,
        lambda a, b: np.sqrt(np.abs(a - b)).sum(),
    ),
    multiplies_points=(
        "You multiply the two points' coordinates. A distance comes from their differences.",
        lambda a, b: np.sqrt(a @ b),
    ),
    within_each_point=(
        "You subtract a point's second coordinate from its first. Subtract b's coordinates from "
        "a's.",
        lambda a, b: np.hypot(a[0] - a[1], b[0] - b[1]),
    ),
    three_features_only=(
        "You use only the first three features." + ALL_FEATURES,
        lambda a, b: np.linalg.norm((a - b)[:3]),
    ),
    difference_of_squares_reversed=(
        "You square before subtracting, but b² - a² is not (b - a)².",
        lambda a, b: np.sqrt(np.sum(b**2 - a**2)),
    ),
    mean_for_sum=(
        "You average the squared differences, as RMSE does. A distance adds them.",
        lambda a, b: np.sqrt(np.mean((a - b) ** 2)),
    ),
    mean_and_no_root=(
        "This is the mean squared difference." + STEPS,
        lambda a, b: np.mean((a - b) ** 2),
    ),
    no_sum=(
        "You return a distance for each feature. Add the squares before the root.",
        lambda a, b: np.abs(a - b),
    ),
    squares_only=(
        "You return the squared differences. Add them and take the root.",
        lambda a, b: (a - b) ** 2,
    ),
    largest_difference=(
        "Only the largest difference counts in your result." + ALL_FEATURES,
        lambda a, b: np.abs(a - b).max(),
    ),
    skips_last_feature=(
        "You leave out the last feature. These points carry no label column, and range(n) already "
        "stops at n - 1.",
        lambda a, b: np.linalg.norm((a - b)[:-1]),
    ),
    skips_first_feature=(
        "You leave out the first feature. Python counts from 0.",
        lambda a, b: np.linalg.norm((a - b)[1:]),
    ),
    two_features_only=(
        "You use only the first two features." + ALL_FEATURES,
        lambda a, b: np.linalg.norm((a - b)[:2]),
    ),
    first_feature_only=(
        "Only the first feature counts in your result. If you use a loop, is the return inside it?",
        lambda a, b: abs(a[0] - b[0]),
    ),
    last_feature_only=(
        "Only the last feature counts in your result. If you use a loop, add to the total (+=).",
        lambda a, b: abs(a[-1] - b[-1]),
    ),
    root_inside_loop=(
        "You take the root of the running total on every pass. Take it once, after the loop.",
        lambda a, b: reduce(lambda total, d: np.sqrt(total + d**2), a - b, 0.0),
    ),
    adds_points=(
        "You add the two points' coordinates. A distance comes from their differences.",
        lambda a, b: np.linalg.norm(a + b),
    ),
    difference_of_squares=(
        "You square before subtracting, but a² - b² is not (a - b)².",
        lambda a, b: np.sqrt(np.sum(a**2 - b**2)),
    ),
    size_of_difference_of_squares=(
        "You square before subtracting, and the size of a² - b² is not (a - b)².",
        lambda a, b: np.sqrt(abs(np.sum(a**2 - b**2))),
    ),
    sizes_of_differences_of_squares=(
        "You square each coordinate before subtracting, but |a² - b²| is not (a - b)².",
        lambda a, b: np.sqrt(np.abs(a**2 - b**2).sum()),
    ),
    sum_of_both_squares=(
        "You add the squares of both points' coordinates. Square their differences.",
        lambda a, b: np.sqrt(np.sum(a**2 + b**2)),
    ),
    only_b_squared=(
        "Brackets are missing: a - b ** 2 squares only b.",
        lambda a, b: np.sqrt(np.sum(a - b**2)),
    ),
    difference_of_lengths=(
        "You subtract the points' distances from the origin. Subtract the points first, then "
        "measure.",
        lambda a, b: np.linalg.norm(a) - np.linalg.norm(b),
    ),
    size_of_difference_of_lengths=(
        "You compare the points' distances from the origin. Subtract the points first, then "
        "measure.",
        lambda a, b: abs(np.linalg.norm(a) - np.linalg.norm(b)),
    ),
    sizes_subtracted=(
        "You drop the coordinates' signs before subtracting, so -3 and 3 seem to be one place.",
        lambda a, b: np.linalg.norm(np.abs(a) - np.abs(b)),
    ),
    all_pairs=(
        "Every coordinate of a meets every coordinate of b, by broadcasting or nested loops. Pair "
        "each only with its own.",
        lambda a, b: np.linalg.norm(np.subtract.outer(a, b)),
    ),
)
