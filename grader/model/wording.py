"""Phrases that the messages of several parts share."""

from collections.abc import Iterable, Sequence

_SHOWN = 8
_LONGEST = 120


def some(items: Sequence[str]) -> str:
    """A list that stays short enough for a sentence, however much a student handed in."""
    shown = [item if len(item) <= _LONGEST else item[:_LONGEST] + "…" for item in items[:_SHOWN]]
    rest = len(items) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")


def did_you_mean(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A question that names the likeliest of `known`, or nothing if none is like `typed`."""
    from difflib import get_close_matches

    likely = get_close_matches(typed, known, cutoff=cutoff)
    # difflib rates two swapped letters no better than a wrong one: "mea" is "mae", not "mse".
    likely.sort(key=lambda name: sorted(name) != sorted(typed))
    return f"Did you mean {likely[0]}?" if likely else ""
