"""Finds submissions that share unusual code."""

from grader.gradebook.similarity.findings import find_similar

__all__ = ["find_similar"]
