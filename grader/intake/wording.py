from collections.abc import Sequence

_SHOWN = 8
_LONGEST = 120


def some(items: Sequence[str]) -> str:
    """A list that stays short enough for a sentence, however much a student handed in."""
    shown = [item if len(item) <= _LONGEST else item[:_LONGEST] + "…" for item in items[:_SHOWN]]
    rest = len(items) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")
