"""Here y holds the true values and p the predictions."""

from exercises.regression_metrics.mistakes import absolute, percentage, r_squared, squared

__all__ = ["absolute", "percentage", "r_squared", "squared"]
