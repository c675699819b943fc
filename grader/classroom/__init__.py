"""Grading a whole class: who needs grading, on which processes, and the folder of results."""
