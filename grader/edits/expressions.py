"""Ways to mend an expression, beyond undoing a slip of the hand."""

import ast
from collections.abc import Iterator, Sequence

from grader.edits.nodes import changed, function_name, renamed

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div)
_CONFUSED = [
    ("abs", "square", "sqrt", "exp", "log", "log2", "log10", "tanh"),
    ("sum", "mean", "median", "prod", "max", "min"),
    ("max", "maximum", "argmax"),
    ("min", "minimum", "argmin"),
    ("sort", "argsort"),
    ("zeros", "ones", "empty"),
    ("zeros_like", "ones_like", "empty_like"),
    ("dot", "outer", "multiply"),
    ("append", "extend"),
    ("append", "union1d"),
    ("count_nonzero", "size", "sum"),
]
_WRAPPERS = [
    "-{}",
    "abs({})",
    "{} ** 2",
    "{} ** 0.5",
    *(f"np.{name}({{}})" for name in ("sum", "mean", "log", "exp")),
    "1 - {}",
    "2 * {}",
    "{} / 2",
]
_ARRAY_WRAPPERS = ["{}.T", "{}.copy()", "{}.astype(float)", "{}[:, None]", "{}[::-1]"]
# These ignore most of a value, so a change to it may pass by luck.
_NOT_ARITHMETIC = {"range", "len", "count_nonzero", "any", "all", "bool"}
_REDUCTIONS = {"sum", "mean", "max", "min", "std", "var", "argmax", "argmin", "norm", "prod"}
_OPTIONS = {
    **{name: ["axis=0", "axis=1", "keepdims=True"] for name in _REDUCTIONS},
    **{name: ["axis=0", "axis=1", "keepdims=True", "ddof=1"] for name in ("std", "var")},
    **{name: ["dtype=float"] for name in ("array", "zeros_like", "empty_like")},
    "cov": ["rowvar=False"],
    "sorted": ["reverse=True"],
    "choice": ["replace=False"],
}


def rewritten(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    """Other functions, brackets, bounds and options."""
    match node:
        case ast.BinOp():
            yield from _regrouped(node)
            if isinstance(node.op, ast.Mult):
                yield changed(node, op=ast.MatMult())
        case ast.AugAssign(target, op, value):
            yield ast.copy_location(ast.Assign([target], ast.BinOp(target, op, value)), node)
            if isinstance(target, ast.Subscript):  # += counts a repeated index once
                parts = [target.value, target.slice, value]
                yield ast.Expr(ast.Call(ast.Name("np.add.at"), parts, []))
        case ast.Assign([_, _, *_] as targets, value):  # these would share one list
            separate = ast.Assign([ast.Tuple(targets)], ast.Tuple([value] * len(targets)))
            yield ast.copy_location(separate, node)
        case ast.Slice(None, ast.expr() as stop, None):
            yield from (ast.Slice(stop), ast.Slice(step=stop))
        case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as target], value) if (
            not isinstance(parent, ast.FunctionDef)
        ):
            yield from (ast.AugAssign(target, other(), value) for other in _ARITHMETIC[:3])
        case ast.Break():
            yield ast.Continue()
        case ast.IfExp(_, one, other):
            yield changed(node, body=other, orelse=one)
        case ast.SetComp(element, generators):
            yield ast.ListComp(element, generators)
        case ast.Subscript(value, index, ast.Load()):
            yield value
            if not isinstance(index, ast.Slice | ast.Tuple):
                yield changed(node, slice=ast.Tuple([ast.Slice(), index]))
            if isinstance(index, ast.Name):
                yield changed(node, slice=_wrapped("{} == 1", index))
        case ast.Tuple(items) if len(items) <= 4:
            for first in range(len(items)):
                for second in range(first):
                    swapped = list(items)
                    swapped[first], swapped[second] = items[second], items[first]
                    yield changed(node, elts=swapped)
        case ast.Call():
            yield from _other_calls(node)
    if isinstance(node, ast.expr) and _is_a_count(node, parent):
        yield from (ast.BinOp(node, sign(), ast.Constant(1)) for sign in (ast.Add, ast.Sub))


def _regrouped(node: ast.BinOp) -> Iterator[ast.expr]:
    left, op, right = node.left, node.op, node.right
    match left:
        case ast.BinOp(a, inner, b):
            yield ast.BinOp(a, inner, ast.BinOp(b, op, right))
        case ast.UnaryOp(sign, a):
            yield ast.UnaryOp(sign, ast.BinOp(a, op, right))
        case ast.Call(args=[a, *rest]):
            yield changed(left, args=[ast.BinOp(a, op, right), *rest])
    if isinstance(right, ast.BinOp):
        yield ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right)


def _other_calls(node: ast.Call) -> Iterator[ast.expr]:
    name = function_name(node)
    for group in _CONFUSED:
        yield from (renamed(node, other) for other in group if name in group and other != name)
    for option in _OPTIONS.get(name, ()):
        word, value = option.split("=")
        others = [keyword for keyword in node.keywords if keyword.arg != word]
        yield changed(node, keywords=[*others, ast.keyword(word, ast.Name(value))])
    match node:
        case ast.Call(args=[ast.BinOp(a, op, b)]):  # the bracket closes too late
            yield ast.BinOp(changed(node, args=[a]), op, b)
            yield ast.BinOp(a, op, changed(node, args=[b]))
        case ast.Call(args=[ast.Call(args=[a]) as inner]):
            yield changed(inner, args=[changed(node, args=[a])])
    if name in ("where", "nonzero"):
        yield _wrapped("{}[0]", node)
    if name == "reshape" and isinstance(node.func, ast.Attribute):
        yield _wrapped("{}.T", node.func.value)
    if len(node.args) > 1:
        yield changed(node, args=node.args[:-1])
    if name == "range" and len(node.args) == 2:
        yield changed(node, args=node.args[1:])
    elif node.args:
        yield node.args[0]
    elif isinstance(node.func, ast.Attribute):
        yield node.func.value


def _is_a_count(node: ast.expr, parent: ast.AST) -> bool:
    match parent:
        case ast.Slice() | ast.Call(ast.Name("range")):
            return node is not getattr(parent, "func", None)
        case ast.Subscript(slice=last) | ast.BinOp(op=ast.Div() | ast.Pow(), right=last):
            return node is last and not isinstance(node, ast.Slice | ast.Tuple)
    return False


def with_a_step(node: ast.AST, parent: ast.AST) -> Iterator[ast.expr]:
    """A function or a factor that was forgotten."""
    if _is_a_quantity(node, parent):
        yield from (_wrapped(template, node) for template in _WRAPPERS)
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and _is_a_quantity(node, parent):
        yield from (_wrapped(template, node) for template in _ARRAY_WRAPPERS)


def with_a_term(node: ast.AST, parent: ast.AST, names: Sequence[str]) -> Iterator[ast.expr]:
    """A variable that was forgotten."""
    if isinstance(node, ast.expr) and _is_a_quantity(node, parent):
        for name in names:
            for op in _ARITHMETIC:
                yield ast.BinOp(node, op(), ast.Name(name))


def _is_a_quantity(node: ast.AST, parent: ast.AST) -> bool:
    return (
        isinstance(node, ast.BinOp | ast.Call | ast.Name | ast.Attribute | ast.Subscript)
        and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        and node is not getattr(parent, "func", None)
        and not isinstance(parent, ast.Attribute | ast.Subscript | ast.Expr | ast.comprehension)
        and not isinstance(parent, ast.For)
        and not (isinstance(parent, ast.Call) and function_name(parent) in _NOT_ARITHMETIC)
    )


def _wrapped(template: str, node: ast.AST) -> ast.expr:
    return ast.parse(template.format(f"({ast.unparse(node)})"), mode="eval").body
