"""Slips that can be seen in the source, for a wrong answer whose values say little.

The source is parsed, never run. Each rule reports something that working code has no reason to do.
"""

import ast
import re
from collections.abc import Collection, Iterator

from grader.edits.nodes import quoted
from grader.judge.statements import Statement
from grader.judge.syntax import parsed
from grader.model.result import Diagnosis

_ONE_ARGUMENT = {"abs", "absolute", "exp", "log", "log2", "sqrt", "square", "tanh"}
_NO_EFFECT = {*_ONE_ARGUMENT, "sorted", "round", "reshape", "astype", "flatten", "transpose"}
_NO_EFFECT_IN_NUMPY = {"append", "sort", "argsort", "clip", "insert", "delete", "where", "hstack"}
_NUMPY = {None, "np"}  # all that a fixed value reads
_RECORD = re.compile("best|min|max|(?:clos|near|low|high|small|larg)est")
_MAY_GO_UNUSED = {"self", "seed"}


def from_source(statement: Statement, task_ids: Collection[str]) -> Diagnosis | None:
    tree = parsed(statement)
    try:
        return next(_slips(tree, task_ids), None) if tree else None
    except RecursionError:
        return None


def _slips(tree: ast.AST, task_ids: Collection[str]) -> Iterator[Diagnosis]:
    nodes = list(ast.walk(tree))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    for node in nodes:
        yield from _mistyped(node)
        if isinstance(node, ast.Expr) and _has_no_effect(node.value, task_ids):
            yield Diagnosis(
                "result_dropped",
                f"{_quoted(node.value)} works out a value, but nothing keeps it. Assign it with =.",
            )
    for function in functions:
        yield from _loops(function)
        yield from _stale_best(function)
    for function in functions:
        yield from _fixed(function)
        yield from _unused(function)
    yield from _unused_settings(nodes)


def _mistyped(node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case ast.Assign(value=value) if ast.unparse(value).startswith("+"):
            yield Diagnosis("equals_plus", "`=+` replaces the value. To add to it, write `+=`.")
        case ast.BinOp(op=ast.BitXor(), right=ast.Constant(value=2 | 3)):
            yield Diagnosis("caret_is_not_power", "In Python ^ is not a power. Write **.")
        case ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[other]) if (
            ast.unparse(other) != "None"
        ):
            yield Diagnosis(
                "is_for_equals",
                f"{_quoted(node)} asks whether they are one object. Compare values with == or !=.",
            )
        case ast.BinOp(left, ast.Sub() | ast.Div(), right) | ast.Compare(
            left, [ast.Eq()], [right]
        ) if type(left) is type(right) and ast.dump(left) == ast.dump(right):
            yield Diagnosis(
                "same_on_both_sides", f"{_quoted(node)} has the same thing on both sides."
            )
        case ast.BinOp(ast.List([ast.BinOp(ast.List(), ast.Mult()) | ast.List()]), ast.Mult()):
            yield Diagnosis(
                "shared_rows",
                f"{_quoted(node)} repeats one and the same row, so a change to one changes all.",
            )
        case ast.BinOp(
            ast.BinOp(op=ast.MatMult()), ast.Pow(), ast.UnaryOp(ast.USub(), ast.Constant(1))
        ) | ast.BinOp(
            ast.BinOp(ast.Constant(1), ast.Div(), ast.BinOp(op=ast.MatMult())), ast.MatMult()
        ):
            yield Diagnosis(
                "entrywise_inverse",
                f"{_quoted(node)} takes 1 over each entry. A matrix's inverse is np.linalg.inv.",
            )
        case ast.Call(ast.Attribute(ast.Name("np"), name), [_, _]) if name in _ONE_ARGUMENT:
            yield Diagnosis(
                "second_argument",
                f"np.{name} works on one array: a second argument only says where to store the "
                "result. Is there a comma where an operator belongs?",
            )


def _has_no_effect(node: ast.expr, task_ids: Collection[str]) -> bool:
    match node:
        case ast.BinOp() | ast.Compare():
            return True
        case ast.Call(ast.Name(name), keywords=[]):
            return name in _NO_EFFECT or name in task_ids
        case ast.Call(ast.Attribute(ast.Name("np"), name)) if "out=" not in ast.unparse(node):
            return name in _NO_EFFECT | _NO_EFFECT_IN_NUMPY
        case ast.Call(ast.Attribute(attr=name), keywords=[]):
            return name in _NO_EFFECT
    return False


def _loops(function: ast.FunctionDef) -> Iterator[Diagnosis]:
    for loop in ast.walk(function):
        if not isinstance(loop, ast.For):
            continue
        inside = list(ast.walk(loop))
        for inner in inside[1:]:
            match loop.target, inner:
                case ast.Name(name), ast.For(ast.Name(same)) if name == same != "_":
                    yield Diagnosis(
                        "loop_variable_reused",
                        f"Two loops, one inside the other, both use `{name}`, so the inner one "
                        "overwrites it.",
                    )
        if any(isinstance(node, ast.Continue | ast.Break) for node in inside):
            continue
        if isinstance(loop.body[-1], ast.Return):
            yield Diagnosis(
                "return_in_loop",
                "Your `return` is inside the loop, which therefore stops after its first pass. "
                "Indent it less.",
            )
        lost = _read_only_after(loop, function)
        for statement in loop.body:
            match statement:
                case ast.Assign([ast.Name(name)]) if name in lost:
                    yield Diagnosis(
                        "overwritten_in_loop",
                        f"Every pass of the loop sets `{name}` afresh, so only the last pass "
                        "counts. Check the indentation, and whether = should be +=.",
                    )


def _stale_best(function: ast.FunctionDef) -> Iterator[Diagnosis]:
    """`if d < best_d: best = j`, in a loop that never sets best_d."""
    for loop in (node for node in ast.walk(function) if isinstance(node, ast.For)):
        stale = set(_stored(function)) - set(_stored(loop))
        for statement in loop.body:
            match statement:
                case ast.If(
                    ast.Compare(_, [ast.Lt() | ast.Gt()], [ast.Name(name)]), [ast.Assign()], []
                ):
                    if _RECORD.search(name) and name in stale:
                        yield Diagnosis(
                            "record_not_updated",
                            f"Your loop compares with `{name}` but never updates it, so the last "
                            "one to beat its first value wins.",
                        )


def _stored(scope: ast.AST) -> list[str]:
    return [one.id for one in ast.walk(scope) if isinstance(one, ast.Name) and not _reads(one)]


def _read_only_after(loop: ast.For, function: ast.FunctionDef) -> set[str]:
    """The variables that only code after the loop reads, other than to append to them."""
    appends = {
        id(node.value)
        for node in ast.walk(loop)
        if isinstance(node, ast.Attribute) and node.attr == "append"
    }
    reads = [
        (node.id, node.lineno > (loop.end_lineno or loop.lineno))
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and _reads(node) and id(node) not in appends
    ]
    return {name for name, _ in reads} - {name for name, after in reads if not after}


def _fixed(function: ast.FunctionDef) -> Iterator[Diagnosis]:
    """Names that should vary, but are set once and for all."""
    nodes = list(ast.walk(function))
    parameters = {parameter.arg for parameter in function.args.args}
    stored = _stored(function)
    loops = [node for node in nodes if isinstance(node, ast.For | ast.While)]
    indexes = {
        _reads(node.slice)
        for loop in loops
        for node in ast.walk(loop)
        if isinstance(node, ast.Subscript)
    }
    for statement in function.body:
        if not isinstance(statement, ast.Assign) or {*map(_reads, ast.walk(statement))} - _NUMPY:
            continue
        for name in map(ast.unparse, statement.targets):
            if name in parameters:
                message = (
                    f"You replace the argument `{name}` with a fixed value. Use what is given."
                )
                yield Diagnosis("argument_replaced", message)
            elif name in indexes and stored.count(name) == 1 and _is_zero(statement.value):
                message = f"`{name}` stays 0, so every pass of the loop uses the same entry."
                yield Diagnosis("index_stuck", message)


def _is_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


def _unused(function: ast.FunctionDef) -> Iterator[Diagnosis]:
    nodes = list(ast.walk(function))
    read = {_reads(node) for node in nodes}
    read |= {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)}
    if any(isinstance(node, ast.Raise | ast.Global | ast.Nonlocal) for node in nodes):
        return
    for parameter in function.args.args:
        if parameter.arg not in read | _MAY_GO_UNUSED:
            yield Diagnosis(
                "unused_parameter",
                f"`{function.name}` never uses `{parameter.arg}`. Where does it belong?",
            )
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp() | ast.Call() as value) if (
                name not in read and not ast.unparse(value).startswith("len(")
            ):
                yield Diagnosis(
                    "unused_value",
                    f"You work out `{name}` but never use it. Where does it belong?",
                )


def _unused_settings(nodes: list[ast.AST]) -> Iterator[Diagnosis]:
    """What a class is given when it is built, and then forgets."""
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    read = {node.attr for node in attributes if isinstance(node.ctx, ast.Load)}
    for function in nodes:
        if isinstance(function, ast.FunctionDef) and function.name == "__init__":
            given = {parameter.arg for parameter in function.args.args} - _MAY_GO_UNUSED
            for name in sorted(given & {node.attr for node in attributes} - read):
                yield Diagnosis("unused_parameter", f"You store `self.{name}` but never use it.")


def _reads(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) else None


def _quoted(node: ast.AST) -> str:
    return quoted(ast.unparse(node))
