"""The student's side: the handout, and the commands that work inside it."""
