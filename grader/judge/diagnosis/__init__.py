"""Naming the mistake. A wrong diagnosis is worse than none, so each must hold on every case.

A message goes on the student's page: any number or name in one comes from a visible case.
"""

from grader.judge.diagnosis.choosing import diagnose, is_rounded
from grader.judge.diagnosis.reading import from_source
from grader.judge.diagnosis.symptoms import is_two_slips, is_vague, with_cause

__all__ = ["diagnose", "from_source", "is_rounded", "is_two_slips", "is_vague", "with_cause"]
