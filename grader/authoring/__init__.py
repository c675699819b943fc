"""For those who write a course: starting one, and proving it fair."""
