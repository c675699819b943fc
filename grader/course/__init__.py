"""Tasks as authors declare them, and compiling a course folder into a suite."""
