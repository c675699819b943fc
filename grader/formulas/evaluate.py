"""A tree's value at a point, in high precision, with a record of how far it can be trusted."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache, reduce
from typing import Any

import mpmath

from grader.formulas.points import Element, Point
from grader.formulas.tree import LOOPS, Node, Unreadable, free_names

Real = Any  # an mpmath number

PRECISIONS = {256: 1, 1024: 4, 4096: 40}  # bits, and what a step costs with that many
MAX_REACH = 1000  # values between 2^-1000 and 2^1000 can be compared with certainty
MAX_ARGUMENT = 2**40
MAX_STEPS = 60_000
MAX_TERMS = 200
_FUNCTION_STEPS = 5

_RELATIONS: dict[str, Callable[[Real, int], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne,
}  # fmt: skip


class Undefined(ArithmeticError):
    """No real value: a division by zero, the logarithm of a negative number, a step's edge."""


class Overflow(ArithmeticError):
    """A value too large to compute."""


class Budget:
    """Counts steps and not seconds, so that a busy machine changes no verdict."""

    def __init__(self) -> None:
        self.steps = MAX_STEPS

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Unreadable("The formula takes too long to check. Write it more simply.", 0)


@cache
def _context(bits: int) -> Any:
    context = mpmath.mp.clone()
    context.prec = bits
    return context


@lru_cache(maxsize=1024)
def _literal(digits: str, bits: int) -> Real:
    return _context(bits).mpf(digits)


class Evaluation:
    def __init__(self, point: Point, budget: Budget, bits: int = 256) -> None:
        self.point, self.budget, self.bits = point, budget, bits
        self.mp = _context(bits)
        self.reach = 0  # the largest binary exponent met, up or down
        self.cancelled = False  # whether a subtraction lost many digits
        self.elements: dict[Element, Real] = {}

    def value(self, node: Node, bound: Mapping[str, int] = {}) -> Real:
        self.budget.spend(PRECISIONS[self.bits])
        try:
            result = self._compute(node, bound)
        except ZeroDivisionError:
            raise Undefined from None
        if result:
            self.reach = max(self.reach, abs(self.mp.mag(result)))
        return result

    def _compute(self, node: Node, bound: Mapping[str, int]) -> Real:
        kind = node.kind
        if kind == "symbol":
            return self._symbol(node, bound)
        if kind == "number":
            self.reach = max(self.reach, 2 * len(node.text))
            return _literal(node.text, self.bits)
        if kind == "constant":
            return +getattr(self.mp, node.text)
        if kind in LOOPS:
            return self._loop(node, bound)
        if kind == "cases":
            for value, condition in zip(node.args[::2], node.args[1::2]):
                if self.value(condition, bound):
                    return self.value(value, bound)
            raise Undefined
        match kind, [self.value(arg, bound) for arg in node.args]:
            case "+", [a, b]:
                return self.add(a, b)
            case "-", [a, b]:
                return self.add(a, -b)
            case "*", [a, b]:
                return a * b
            case "/", [a, b]:
                return a / b
            case "neg", [a]:
                return -a
            case "^", [a, b]:
                return self._power(a, b)
            case "relation", [a, b]:
                return self.mp.mpf(_RELATIONS[node.text](self.add(a, -b), 0))
            case "call", arguments:
                return self._call(node.text, arguments)
        raise Undefined

    def add(self, a: Real, b: Real) -> Real:
        """The sum, and exactly 0 where only rounding error would be left."""
        total = a + b
        if not (a and b):
            return total
        lost = self.mp.mag(a) - self.mp.mag(total) if total else self.bits
        self.cancelled |= lost > self.bits // 4
        return self.mp.zero if lost > self.bits * 3 // 4 else total

    def _snapped(self, x: Real) -> Real:
        """0.1 * 30 is 3, whatever the rounding."""
        whole = self.mp.nint(x)
        return x if self.add(x, -whole) else whole

    def _symbol(self, node: Node, bound: Mapping[str, int]) -> Real:
        if not node.args and node.text in bound:
            return self.mp.mpf(bound[node.text])
        element = (node.text, tuple(self._whole(index, bound) for index in node.args))
        if element not in self.elements:
            self.budget.spend(_FUNCTION_STEPS)
            value = self.point.value(element)
            self.elements[element] = self.mp.mpf(value.numerator) / value.denominator
        return self.elements[element]

    def _whole(self, node: Node, bound: Mapping[str, int]) -> int:
        if node.kind == "symbol" and not node.args and node.text in bound:
            return bound[node.text]
        value = self.value(node, bound)
        if abs(value) > MAX_ARGUMENT or not self.mp.isint(value):
            raise Undefined
        return int(value)

    def _loop(self, node: Node, bound: Mapping[str, int]) -> Real:
        body, index, first, last = node.args
        span = range(self._whole(first, bound), self._whole(last, bound) + 1)
        if len(span) > MAX_TERMS:
            raise Unreadable(f"A sum is too long to check: at most {MAX_TERMS} terms.", 0)
        terms = [self.value(body, {**bound, index.text: each}) for each in span]
        if node.kind == "product":
            return self.mp.fprod(terms)
        total = reduce(self.add, terms, self.mp.zero)
        return total / len(terms) if node.kind == "mean" else total

    def _power(self, base: Real, exponent: Real) -> Real:
        if abs(exponent) > MAX_ARGUMENT or (
            base and abs(exponent * self.mp.mag(base)) > MAX_ARGUMENT
        ):
            raise Overflow
        if not self.mp.isint(exponent) or abs(exponent) > 8:
            self.budget.spend(2 * _FUNCTION_STEPS * PRECISIONS[self.bits])
            exponent = self._snapped(exponent)
        if not base and exponent <= 0:
            raise Undefined
        return self._real(base**exponent)

    def _call(self, name: str, arguments: list[Real]) -> Real:
        mp, x = self.mp, arguments[0]
        match name:
            case "abs":
                return abs(x)
            case "max" | "min":
                return max(arguments) if name == "max" else min(arguments)
            case "relu":
                return max(x, mp.zero)
            case "sign" | "step":
                if not x:  # conventions differ there, and a derivative has no value at a kink
                    raise Undefined
                return mp.sign(x) if name == "sign" else mp.mpf(x > 0)
            case "floor" | "ceil":
                return getattr(mp, name)(self._snapped(x))
            case "cbrt":
                return mp.sign(x) * self._call("exp", [self._log(abs(x)) / 3]) if x else x
        self.budget.spend(_FUNCTION_STEPS * PRECISIONS[self.bits])
        if name == "log":
            return self._log(x) / self._log(arguments[1]) if arguments[1:] else self._log(x)
        if name == "sqrt":
            return self._real(mp.sqrt(x))
        if x and not -MAX_ARGUMENT < mp.mag(x) < MAX_ARGUMENT.bit_length():
            raise Overflow
        if name in ("tanh", "coth", "sigmoid", "softplus", "erf"):  # e^-2x hides in the result
            self.reach = max(self.reach, int(3 * abs(x) ** (2 if name == "erf" else 1)))
        match name:
            case "softplus":
                return self._log(1 + mp.exp(x))
            case "logit":
                return self._log(x / self.add(mp.one, -x))
            case "sin" | "cos" | "tan" if x and not self.add(x + getattr(mp, name)(x), -x):
                return mp.zero  # sin(pi) is 0, whatever the rounding of pi
            case "asin" | "acos" | "acosh" | "atanh" if not self.add(abs(x), -mp.one):
                x = mp.sign(x)
            case "erf":
                self.budget.spend(20 * _FUNCTION_STEPS * PRECISIONS[self.bits])
        return self._real(getattr(mp, name)(x))

    def _log(self, x: Real) -> Real:
        if x <= 0:
            raise Undefined
        return self.mp.log(x) if self.add(x, -self.mp.one) else self.mp.zero

    def _real(self, value: Real) -> Real:
        if not isinstance(value, self.mp.mpf) or not self.mp.isfinite(value):
            raise Undefined
        return value


def as_fraction(value: Real) -> Fraction:
    return Fraction(int(mpmath.nint(value * 10**30, prec=0)), 10**30)


def constant_value(tree: Node, budget: Budget) -> Real:
    """The value of a tree without variables. Refuses one that cannot be checked with certainty."""
    evaluation = Evaluation(Point(), budget)
    try:
        value = evaluation.value(tree)
        if evaluation.reach <= MAX_REACH:
            return value
    except Overflow:
        pass
    raise Unreadable("A number here is too large or too small: keep between 1e-300 and 1e300.", 0)


def check_constants(tree: Node, budget: Budget) -> None:
    """Refuse `9^9^9^9` wherever it stands."""
    if free_names(tree):
        for arg in tree.args:
            check_constants(arg, budget)
        return
    try:
        constant_value(tree, budget)
    except Undefined:
        return  # 1/0 can be read; it is just not equal to anything
