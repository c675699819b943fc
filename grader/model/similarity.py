"""Pairs of submissions that look alike. Evidence for a person; no grade depends on it."""

from msgspec import Struct

from grader.model.result import Excerpt


class Passage(Struct):
    code: Excerpt
    shared: set[int]  # lines, numbered as in `code`


class Comparison(Struct):
    """One task as each of the two answered it, with the helpers that it calls."""

    task: str
    sides: tuple[list[Passage], list[Passage]]


class Party(Struct):
    label: str
    share: float  # of this party's unusual code, the part that the other has too


class Pair(Struct):
    parties: tuple[Party, Party]
    weight: float  # grows with the amount of shared code and with its rarity
    comparisons: list[Comparison]  # weightiest first; empty far down a long ranking


class Findings(Struct):
    title: str
    compared: int
    typical_weight: float  # of a student and their closest classmate
    pairs: list[Pair]  # weightiest first
    left_out: list[str]  # each with the reason
