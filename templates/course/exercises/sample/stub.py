"""A first unit

The line above is the unit's title, and this is its introduction, in Markdown.
"""


def sample_spread(values):
    """Return the distance from the smallest of the values to the largest.

    >>> sample_spread([4, 9, 2])
    7
    """
    raise NotImplementedError
