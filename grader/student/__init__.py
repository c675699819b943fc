"""The student's side: the handout, and what works inside it.

handout/ writes it.  workspace finds it and the student's files; checker has the judge mark them.
On those stand screen and watch (`grader check`), hints, submit, testing (pytest) and notebook.
"""
