"""Most slips are written in terms of the four counts, c. P is precision and R is recall."""

from exercises.classification_metrics.mistakes import counts, f1_score, precision_recall

__all__ = ["counts", "f1_score", "precision_recall"]
