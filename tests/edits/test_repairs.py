"""Edits are spliced into the text, so they have to agree with the tree that they describe."""

import ast
import random

import pytest

from benchmarks.diagnosis import answers
from grader.edits.nodes import replaced
from grader.edits.repairs import KINDS, Definition, Swap, described

AWKWARD = '''\
@decorated(2)
def f(a, /, b=1, *rest, c: int = 2, **more):
    """é"""
    x = y = "ü" + f"{a!r:>{b}}"; z = a[1:2, ::-1] @ b[...]
    if (n := len(a)) > 1: return -1
    elif not b and c: a **= 2
    while b:
        b -= (1 +
              2)  # a comment
        continue
    else:
        del a[0]
    match a:
        case [1, -2]:
            yield from (lambda q: q * 2)(*rest, **more)
    return {k: v for k, v in more.items() if k}, 1e999, b"", None
'''
CORPUS = random.Random(0).sample([one.source for one in answers("right")], 12)


@pytest.mark.parametrize("source", [AWKWARD, *CORPUS], ids=range(13))
def test_a_spliced_edit_is_the_one_described(source):
    tree = ast.parse(source)
    definition, original = Definition(source, tree), ast.dump(tree)
    edits = [edit for kind in KINDS for edit in definition.edits(kind)]
    compared = 0
    for edit in random.Random(0).sample(edits, min(len(edits), 250)):
        line, words = described(edit)
        assert 1 <= line <= source.count("\n") + 1 and words.count("`") % 2 == 0
        if isinstance(edit, Swap):
            with replaced(edit.site.ancestors[-1], edit.site.node, edit.new):
                intended = ast.unparse(tree)
            try:
                spliced = ast.parse(definition.applied(edit))
            except SyntaxError:
                continue  # it fails in the sandbox, so it is never named
            assert ast.dump(spliced) == ast.dump(ast.parse(intended))
            compared += 1
    assert compared > 0.7 * min(len(edits), 250) and ast.dump(tree) == original
