import math
from typing import Any


def candidate_predictions(x: Any) -> list[tuple[float, ...]]:
    columns = [
        (
            1 / 3,
            (3 * v - 4) / 6,
            0.5 * v**2 - 1.5 * v + 1,
            -(v**3) + 6.5 * v**2 - 12.5 * v + 7,
            0 if v < 2.5 else 1,
            v - 2 if v > 2 else 0,
            {3: 1}.get(v, 0),
        )
        for v in x
    ]
    return list(zip(*columns))


def training_errors(predictions: Any, y: Any) -> list[float]:
    return [math.dist(row, y) ** 2 / len(y) for row in predictions]


def disagreement(predictions: Any, errors: Any) -> Any:
    best = [value for value, error in zip(predictions, errors) if error <= min(errors)]
    return max(one - other for one in best for other in best)
