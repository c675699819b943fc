"""Compiled quiz questions."""

from msgspec import Struct


class Question(Struct):
    id: str
    unit: str
    points: float
