"""A slip in the predictions is declared once, for the cost, the gradient and the step."""

from exercises.gradient_descent.mistakes import cost, gradient, predictions, slopes, steps

__all__ = ["cost", "gradient", "predictions", "slopes", "steps"]
