"""A tree as LaTeX and as terminal text. Both show the grouping, and both read back unchanged."""

import re

from grader.formulas.spelling import GREEK
from grader.formulas.tree import LOOPS, ONE, Node

_CASES, _RELATION, _TERMS, _LOOP, _PRODUCT, _POWER, _ATOM = range(7)
_BINDING = {
    "=": _CASES, "cases": _CASES, "relation": _RELATION, "+": _TERMS, "-": _TERMS, "neg": _TERMS,
    "*": _PRODUCT, "/": _PRODUCT, "^": _POWER, "derivative": _LOOP, **dict.fromkeys(LOOPS, _LOOP),
}  # fmt: skip
_OPERATORS = ("exp", "log", "sin", "cos", "tan", "sinh", "cosh", "tanh", "coth", "max", "min")
_RELATIONS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "==": "="}


def as_text(node: Node, binding: int = _CASES) -> str:
    text = _text(node)
    return f"({text})" if _BINDING.get(node.kind, _ATOM) < binding else text


def _text(node: Node) -> str:
    match node.kind, node.args:
        case "symbol", (Node("number") as index,):
            return f"{node.text}_{index.text}"
        case "symbol", indices if indices:
            return f"{node.text}[{', '.join(map(as_text, indices))}]"
        case "+" | "-", (a, b):
            return f"{as_text(a, _TERMS)} {node.kind} {as_text(b, _LOOP)}"
        case "*", (a, b):
            return f"{as_text(a, _POWER if a.kind == '/' else _PRODUCT)}*{as_text(b, _POWER)}"
        case "/", (a, b):
            return f"{as_text(a, _PRODUCT)}/{as_text(b, _POWER)}"
        case "^", (a, b):
            return f"{as_text(a, _ATOM)}^{as_text(b, _ATOM)}"
        case "=", steps:
            return " = ".join(map(as_text, steps))
        case "neg", (a,):
            return f"-{as_text(a, _LOOP)}"
        case "relation", (a, b):
            return f"{as_text(a, _TERMS)} {node.text} {as_text(b, _TERMS)}"
        case "call", arguments:
            return f"{node.text}({', '.join(map(as_text, arguments))})"
        case "cases", parts:
            shown = [as_text(part, _RELATION) for part in parts]
            rows = " else ".join(f"{a} if {b}" for a, b in zip(shown[::2], shown[1::2]))
            return rows.removesuffix(" if 1")
        case "derivative", (a,):
            return f"d/d{node.text} {as_text(a, _ATOM)}" if node.text else f"{as_text(a, _ATOM)}'"
        case kind, (body, index, first, last):
            limits = f"_({index.text}={as_text(first, _ATOM)} to {as_text(last)})"
            return f"{kind}{limits} {as_text(body, _LOOP)}"
    return node.text


def as_latex(node: Node, binding: int = _CASES) -> str:
    own = _POWER if node.kind == "/" or node.text == "exp" else _BINDING.get(node.kind, _ATOM)
    if node.kind == "number" and "e" in node.text:
        own = _PRODUCT
    return rf"\left({_latex(node)}\right)" if own < binding else _latex(node)


def _latex(node: Node) -> str:
    match node.kind, node.args:
        case "number", _:
            return re.sub(r"e\+?(.*)", r" \\cdot 10^{\1}", node.text)
        case "symbol", indices if indices:
            shown = [as_latex(index) for index in indices]
            is_short = all(len(index) == 1 for index in shown) and not "".join(shown).isdigit()
            name = _name(node.text)
            name = f"{{{name}}}" if "_" in name else name
            return f"{name}_{{{('' if is_short else ',').join(shown)}}}"
        case "+" | "-", (a, b):
            return f"{as_latex(a, _TERMS)} {node.kind} {as_latex(b, _LOOP)}"
        case "*", (a, b):
            return _product(a, b)
        case "/", (a, b):
            return rf"\frac{{{as_latex(a)}}}{{{as_latex(b)}}}"
        case "^", (a, b):
            return f"{as_latex(a, _ATOM)}^{{{as_latex(b)}}}"
        case "=", steps:
            return " = ".join(map(as_latex, steps))
        case "neg", (a,):
            return f"-{as_latex(a, _LOOP)}"
        case "relation", (a, b):
            sign = _RELATIONS.get(node.text, node.text)
            return f"{as_latex(a, _TERMS)} {sign} {as_latex(b, _TERMS)}"
        case "call", arguments:
            return _call(node.text, [as_latex(argument) for argument in arguments])
        case "cases", parts:
            conditions = [r"\text{otherwise}" if c == ONE else as_latex(c) for c in parts[1::2]]
            rows = (f"{as_latex(v, _TERMS)} & {c}" for v, c in zip(parts[::2], conditions))
            return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"
        case "derivative", (a,):
            by = rf"\frac{{\partial}}{{\partial {_name(node.text)}}} "
            return by + as_latex(a, _ATOM) if node.text else f"{{{as_latex(a, _ATOM)}}}'"
        case kind, (body, index, first, last):
            sign = {"sum": r"\sum", "product": r"\prod", "mean": r"\operatorname{mean}"}[kind]
            limits = f"_{{{_name(index.text)}={as_latex(first, _ATOM)}}}^{{{as_latex(last)}}}"
            return f"{sign}{limits} {as_latex(body, _LOOP)}"
    return _name(node.text)


def _product(a: Node, b: Node) -> str:
    left = as_latex(a, _PRODUCT)
    if a.kind == "*" and a.args[1].kind in LOOPS:
        left = rf"\left({left}\right)"
    right = as_latex(b, _LOOP if b.kind in LOOPS else _PRODUCT)
    needs_dot = re.match(r"[\d.]|\\frac", right) or left.endswith(r"\sigma")
    return rf"{left} \cdot {right}" if needs_dot else rf"{left}\,{right}"


def _call(name: str, arguments: list[str]) -> str:
    match name, arguments:
        case "exp", [x]:
            return f"e^{{{x}}}"
        case "sqrt", [x]:
            return rf"\sqrt{{{x}}}"
        case "abs", [x]:
            return rf"\left|{x}\right|"
        case "log", [x]:
            return rf"\ln\left({x}\right)"
        case "log", [x, base]:
            return rf"\log_{{{base}}}\left({x}\right)"
    head = f"\\{name}" if name in _OPERATORS else rf"\operatorname{{{_word(name)}}}"
    return rf"{head}\left({', '.join(arguments)}\right)"


def _name(name: str) -> str:
    head, _, tail = name.partition("_")
    if tail in ("hat", "bar"):
        return rf"\{tail}{{{_name(head)}}}"
    if name == "dx":
        return r"\Delta x"
    if derivative := re.fullmatch(r"d([A-Za-z]+)_d([A-Za-z]\w*)", name):
        top, bottom = map(_name, derivative.groups())
        return rf"\frac{{\partial {top}}}{{\partial {bottom}}}"
    if head == "P" and tail:
        return "P({})".format(r" \mid ".join(map(_name, tail.split("_"))))
    if head and tail:
        return f"{_name(head)}_{{{_name(tail)}}}"
    if name in GREEK.values():
        return f"\\{name}"
    return name if len(name) == 1 and name.isalnum() else rf"\mathrm{{{_word(name)}}}"


def _word(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", name)
