"""The right answers. They stay with the staff."""

import numpy as np


def sample_spread(values):
    return np.max(values) - np.min(values)
