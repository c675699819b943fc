"""The grammar, by recursive descent, so that every refusal has a place and a cause.

working    = formula {"=" formula}
formula    = condition {"if" condition ["else"] [condition]}
condition  = relation {"and" relation}
relation   = terms {("<" | ">=" | ...) terms}
terms      = ["-"] product {("+" | "-") product}
product    = signed {["*" | "/"] signed}
signed     = {"+" | "-"} power
power      = atom {"%" | "'" | ".sum()" | ".mean()"} [("^" | "**") signed]
atom       = leaf | "(" formula ")" | "|" formula "|" | frac | cases | call | loop | derivative
call       = function ["_" atom] ["^" signed] ("(" arguments ")" | leaves)
loop       = ("sum" | "prod" | "mean") [limits] product | "Sum(" formula "," limits ")"
"""

from grader.formulas import functions
from grader.formulas.tokens import BRACKETS, Token
from grader.formulas.tree import (
    ONE,
    UNSTATED,
    Node,
    Unreadable,
    call,
    index_names,
    number,
    operation,
    walk,
)

MAX_NESTING = 30
MAX_HEIGHT = 80

_RELATIONS = ("<", "<=", ">", ">=", "==", "!=")
_STARTS = ("leaf", "function", "loop", "derivative", "\\frac", "\\begin{cases}", *BRACKETS)
_ONE_FORMULA = "Give one answer, not an equation or a list."


def parse(tokens: list[Token]) -> Node:
    parser = _Parser(tokens)
    if parser.next.kind == "end":
        raise Unreadable("There is no formula here.", parser.next.position)
    steps = [parser.formula()]
    while parser.take("="):
        steps.append(parser.formula())
    tree = Node("=", tuple(steps)) if steps[1:] else steps[0]
    if parser.next.kind != "end":
        raise parser.unexpected()
    level = [tree]
    for _ in range(MAX_HEIGHT):
        level = [arg for node in level for arg in node.args]
    if level:
        raise Unreadable(f"The formula is too long: at most {MAX_HEIGHT} terms in a row.", 0)
    for node in walk(tree):
        if node.kind in ("tuple", "range"):
            raise Unreadable(_ONE_FORMULA, parser.first_comma)
    return tree


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.at = tokens, 0
        self.depth = 0
        self.in_bars = False
        self.first_comma = next((token.position for token in tokens if token.kind == ","), 0)

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def peek(self, distance: int) -> Token:
        return self.tokens[min(self.at + distance, len(self.tokens) - 1)]

    def take(self, *kinds: str) -> Token | None:
        if (token := self.next).kind not in kinds:
            return None
        self.at += 1
        return token

    def expect(self, kind: str, message: str) -> Token:
        if token := self.take(kind):
            return token
        raise Unreadable(message, self.next.position)

    def unexpected(self) -> Unreadable:
        token = self.next
        if token.kind in BRACKETS.values():
            return Unreadable(f"This '{token.text}' closes no bracket.", token.position)
        if token.kind in ("=", ","):
            return Unreadable(_ONE_FORMULA, token.position)
        return Unreadable(f"'{token.text}' cannot stand here.", token.position)

    def formula(self) -> Node:
        parts = [self.condition()]
        while self.next.kind != "for" or self.peek(2).kind != "in":
            if not self.take("if", "for"):
                break
            parts.append(self.condition("="))
            self.take(",")
            if self.take("else", "otherwise") or self.next.kind in (*_STARTS, "-"):
                parts.append(self.condition())
        if len(parts) == 1:
            return parts[0]
        self.take("otherwise", "else")
        return Node("cases", (*parts, ONE) if len(parts) % 2 else tuple(parts))

    def condition(self, *more_signs: str) -> Node:
        tree = self.relation(*more_signs)
        while self.take("and"):
            tree = operation("*", tree, self.relation(*more_signs))
        return tree

    def relation(self, *more_signs: str) -> Node:
        left, tree = self.terms(), None
        if self.take("\\over"):
            return operation("/", left, self.terms())
        while sign := self.take(*_RELATIONS, *more_signs):
            right = self.terms()
            link = Node("relation", (left, right), "==" if sign.kind == "=" else sign.kind)
            left, tree = right, operation("*", tree, link) if tree else link
        return tree or left

    def terms(self) -> Node:
        tree = operation("neg", self.product()) if self.take("-") else self.product()
        while sign := self.take("+", "-"):
            tree = operation(sign.kind, tree, self.product())
        return tree

    def product(self, indexed_only: bool = False) -> Node:
        tree = self.signed()
        while True:
            if indexed_only and self.next.kind in ("*", "/") and not self.factor_is_indexed():
                return tree
            if sign := self.take("*", "/"):
                tree = operation(sign.kind, tree, self.signed())
            elif self.next.kind in _STARTS or (self.next.kind == "|" and not self.in_bars):
                self.refuse_adjacent_numbers()
                tree = operation("*", tree, self.signed())
            elif self.next.kind == "&" and tree.kind == "relation" and self.take("&"):
                tree = operation("*", tree, self.signed())
            else:
                return tree

    def factor_is_indexed(self) -> bool:
        """Whether the factor after the next sign has a letter in a subscript."""
        depth = 0
        for token in self.tokens[self.at + 1 :]:
            depth += (token.kind in BRACKETS) - (token.kind in BRACKETS.values())
            if depth < 0 or (depth == 0 and token.kind in ("+", "-", "*", "/", "loop")):
                break
            if index_names(token.node):
                return True
        return False

    def refuse_adjacent_numbers(self) -> None:
        before = self.tokens[self.at - 1]
        is_exponent = self.tokens[self.at - 2].kind in ("^", "**")
        if before.node.kind == self.next.node.kind == "number" and not is_exponent:
            raise Unreadable("An operator is missing between two numbers.", self.next.position)

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            message = f"The formula is nested too deeply: at most {MAX_NESTING} levels."
            raise Unreadable(message, self.next.position)
        if sign := self.take("+", "-"):
            tree = self.signed() if sign.kind == "+" else operation("neg", self.signed())
        else:
            tree = self.power()
        self.depth -= 1
        return tree

    def power(self) -> Node:
        tree = self.atom()
        while mark := self.take("%", "'", ".sum()", ".mean()"):
            if mark.kind == "%":
                tree = self.percent(tree, mark)
            elif mark.kind != "'":
                tree = Node(mark.kind.strip(".()"), (tree, UNSTATED, UNSTATED, UNSTATED))
            else:
                if tree.kind == "symbol" and self.next.kind == "(":
                    tree = call(tree.text, self.atom())
                tree = Node("derivative", (tree,))
        return operation("^", tree, self.signed()) if self.take("^", "**") else tree

    def percent(self, tree: Node, mark: Token) -> Node:
        if tree.kind != "number" or self.next.node.kind == "number":
            raise Unreadable("% is read only as per cent, after a number.", mark.position)
        return operation("/", tree, number(100))

    def atom(self) -> Node:
        token = self.next
        if self.take("leaf"):
            return token.node
        if self.take("true"):
            return ONE
        if token.kind in BRACKETS:
            items = self.bracketed()
            return items[0] if len(items) == 1 else Node("tuple", tuple(items))
        if self.take("|"):
            return call("abs", *self.enclosed(token, "|"))
        if self.take("\\frac"):
            return operation("/", self.braced(token), self.braced(token))
        if self.take("\\begin{cases}"):
            return self.cases()
        if self.take("function"):
            return self.call(token)
        if self.take("loop"):
            return self.loop(token)
        if self.take("derivative"):
            target = self.product() if token.node is UNSTATED else token.node
            return Node("derivative", (target,), token.text)
        if self.at == 0:
            raise Unreadable(f"A formula cannot begin with '{token.text}'.", token.position)
        before = self.tokens[self.at - 1]
        raise Unreadable(f"Something is missing after '{before.text.strip()}'.", token.position)

    def bracketed(self) -> list[Node]:
        opening = self.next
        self.at += 1
        return self.enclosed(opening, BRACKETS[opening.kind])

    def enclosed(self, opening: Token, closing: str) -> list[Node]:
        outer, self.in_bars = self.in_bars, closing == "|"
        items = [self.formula()]
        if self.take("for"):
            items.append(self.comprehension())
        while not self.in_bars and self.take(","):
            items.append(self.formula())
        self.in_bars = outer
        if self.take(closing):
            return items
        if self.next.kind == "end" or closing == "|":
            raise Unreadable(f"This '{opening.text}' is never closed.", opening.position)
        if self.next.kind in BRACKETS.values():
            message = f"'{opening.text}' is closed by '{self.next.text}'."
            raise Unreadable(message, self.next.position)
        raise self.unexpected()

    def braced(self, frac: Token) -> Node:
        if self.next.kind not in BRACKETS:
            raise Unreadable("\\frac needs two parts, as in \\frac{a}{b}.", frac.position)
        return self.atom_below()

    def atom_below(self) -> Node:
        """An atom one level down, for callers that could otherwise recurse without limit."""
        self.depth += 1
        tree = self.signed() if self.depth > MAX_NESTING else self.atom()
        self.depth -= 1
        return tree

    def cases(self) -> Node:
        parts: list[Node] = []
        while not self.take("\\end{cases}"):
            parts.append(self.terms())
            self.take(",")
            self.expect("&", "Each case needs a value, & and a condition.")
            self.take("if", "for")
            parts.append(ONE if self.take("otherwise", "else") else self.condition("="))
            self.take(",")
            self.take("\\row")
        if not parts:
            raise Unreadable("There are no cases here.", self.next.position)
        return Node("cases", tuple(parts))

    def call(self, function: Token) -> Node:
        name = function.text
        base = [self.atom_below()] if name == "log" and self.take("_") else []
        if name == "sqrt" and self.next.kind == "[" and self.group_is_followed_by("{"):
            degree = self.atom_below()
            return operation("^", self.atom_below(), operation("/", ONE, degree))
        primed = self.take("'")
        exponent = self.script() if self.take("^", "**") else None
        if self.next.kind in BRACKETS:
            arguments = self.bracketed()
        elif self.next.kind in (*_STARTS, "|", "-"):
            arguments = [self.bare_argument(name)]
        else:
            raise Unreadable(f"{name} needs an argument, as in {name}(z).", function.position)
        tree = functions.build(function, arguments + base, exponent)
        return Node("derivative", (tree,)) if primed else tree

    def bare_argument(self, function: str) -> Node:
        """`tanh 2z` is tanh(2z), but a root sign covers one factor."""
        tree = self.signed()
        while function != "sqrt" and self.next.node.kind in ("symbol", "constant"):
            tree = operation("*", tree, self.signed())
        return tree

    def script(self) -> Node:
        return operation("neg", self.atom_below()) if self.take("-") else self.atom_below()

    def group_is_followed_by(self, *kinds: str) -> bool:
        depth = 0
        for token, following in zip(self.tokens[self.at :], self.tokens[self.at + 1 :]):
            depth += (token.kind in BRACKETS) - (token.kind in BRACKETS.values())
            if depth == 0:
                return following.kind in kinds
        return False

    def loop(self, word: Token) -> Node:
        """A sum sign covers the product after it. Python's sum(...) covers its brackets."""
        kind = word.node.kind
        # Elsewhere a constant factor is worth the same inside the sum as outside.
        indexed_only = kind == "product" or self.tokens[self.at - 2].kind in ("/", "^", "**")
        limits = self.limits()
        if limits == (UNSTATED,) * 3 and self.next.kind == "(":
            is_python = self.group_is_followed_by("**") and "\\" not in word.text
            items = self.bracketed()
            if len(items) > 1 or items[0].kind == "tuple":
                return functions.loop_call(word, items)
            if is_python or kind == "mean" or word.text.startswith("\\py"):
                return Node(kind, (items[0], *limits))
            self.at -= 1  # the group is the first factor; reading it again would double the work
            self.tokens[self.at] = self.next._replace(kind="leaf", node=items[0])
        return Node(kind, (self.product(indexed_only), *limits))

    def limits(self) -> tuple[Node, Node, Node]:
        """`_i`, `_{i=1}^{m}`, `_(i=1 to m)`, `(i=1 to m)`, `i=1 to m` or nothing."""
        index = first = last = UNSTATED
        if self.take("^"):
            last = self.script()
        ahead = [token.kind for token in self.tokens[self.at : self.at + 3]]
        if self.take("_") or ahead[:2] == ["leaf", "="] or ahead[1:] == ["leaf", "="]:
            opening = self.take(*BRACKETS)
            message = "Write a sum as sum_i or sum_{i=1}^{m}."
            head = self.expect("leaf", message)
            if head.node.kind == "number":
                first = head.node
            else:
                index = functions.index(head.node, head.position)
            if self.take("="):
                first = self.atom_below()
                if self.take("to", ",", "^"):
                    last = self.terms() if opening else self.atom_below()
            if opening:
                self.expect(BRACKETS[opening.kind], message)
        if self.take("^"):
            last = self.script()
        return index, first, last

    def comprehension(self) -> Node:
        """`i in range(m)`, as the tuple (i, 0, m - 1)."""
        message = "Write the loop as: for i in range(m)."
        index = self.expect("leaf", message)
        self.expect("in", message)
        if (span := self.atom_below()).kind != "range":
            raise Unreadable(message, index.position)
        return Node("tuple", (index.node, *span.args))
