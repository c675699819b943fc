"""From a submission to a result: find the answers, run them, compare, diagnose, score."""

from grader.judge.grading import Judge, ungraded

__all__ = ["Judge", "ungraded"]
