"""A second right answer to each task, in another style. `grader verify` grades it."""


def sample_spread(values):
    ordered = sorted(values)
    return ordered[-1] - ordered[0]
