"""Reads a key, and then answers in the light of that key."""

from dataclasses import dataclass, replace
from functools import lru_cache

from grader.errors import UserError
from grader.formulas.names import Vocabulary
from grader.formulas.parser import parse
from grader.formulas.spelling import Plain, respell, without_label
from grader.formulas.sums import COUNTS, Conventions, conventions_for_key, conventions_of
from grader.formulas.tokens import tokenize
from grader.formulas.tree import (
    Node,
    Unreadable,
    count_names,
    free_names,
    index_names,
    number,
    rewrite,
    symbol,
    walk,
)


def read_tree(plain: Plain, vocabulary: Vocabulary) -> Node:
    return parse(tokenize(without_label(plain), vocabulary))


@dataclass(frozen=True)
class Key:
    tree: Node
    vocabulary: Vocabulary
    conventions: Conventions
    unnamed_counts: frozenset[str]  # of sums whose length the key's text does not name

    def read_answer(self, typed: str) -> Node:
        tree = read_tree(respell(typed), self.vocabulary)
        counts = (count_names(tree) | (free_names(tree) & set(COUNTS))) - self.vocabulary.used
        if len(counts) == len(self.unnamed_counts) == 1 and not counts & index_names(tree):
            theirs, ours = symbol(min(counts)), symbol(min(self.unnamed_counts))
            tree = rewrite(tree, lambda node: ours if node == theirs else node)
        return self.conventions.complete(tree)


@lru_cache(maxsize=4096)
def read_answer(formula: str, variables: tuple[str, ...], typed: str) -> Node:
    return read_key(formula, variables).read_answer(typed)


@lru_cache(maxsize=512)
def read_key(formula: str, variables: tuple[str, ...]) -> Key:
    try:
        vocabulary = Vocabulary.of(variables)
        written = read_tree(respell(formula), vocabulary)
        if written.kind == "=":
            raise Unreadable("A key is one formula, not an equation.")
    except Unreadable as error:
        raise UserError(f"Cannot read the formula {formula[:80]!r}: {error.message}") from error
    assumed = conventions_for_key(written, vocabulary.declared)
    tree = assumed.complete(written)
    conventions = conventions_of(tree, assumed)
    vocabulary = replace(
        vocabulary,
        indices=vocabulary.indices | index_names(tree),
        used=frozenset(free_names(tree) - index_names(tree)),
        ranks=conventions.ranks,
        subscripted=vocabulary.subscripted
        | {x.text for x in walk(tree) if x.kind == "symbol" and x.args},
        in_percent=number(100) in walk(tree),
    )
    return Key(tree, vocabulary, conventions, frozenset(count_names(tree) - free_names(written)))
