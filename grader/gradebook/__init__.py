"""From results to grades: the instructor's policy, the roster, and files for an LMS."""
