"""Plain text into tokens. A run of letters is split into known names: `3x1`, `2TP`, `w_jx_ij`."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from grader.formulas.names import FUNCTIONS, KEYWORDS, LOOP_WORDS, SEVERAL_ARGUMENTS, Vocabulary
from grader.formulas.spelling import Plain
from grader.formulas.tree import UNSTATED, Node, Unreadable, number, operation, symbol

MAX_TOKENS = 400
MAX_DIGITS = 100
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_COMMA_NUMBER = r"[0-9]+,[0-9]+(?:[eE][+-]?[0-9]+)?"
_SIGN = (
    r"\*\*|[<>=!]=|[-+*/^()\[\]{}|,%'<>=&_]|\.(?:sum|mean)\(\)"
    r"|\\frac|\\over|\\row|\\(?:begin|end) *\{cases\}"
)
_WORDS = "|".join(sorted([*FUNCTIONS, *LOOP_WORDS], key=len, reverse=True))
_WORD = rf"(?i)(\\py |\\)?({_WORDS})"
_KEYWORD = rf"(?i)(?<![a-z])({'|'.join(KEYWORDS)})(?![a-z_])"
_DERIVATIVE = r"d(\w*) */ *d *([A-Za-z]+(?:_\{\w+\}|_?\w+)?)|\\nabla(?:_\{?\w\}?)?"
_BOUND_INDEX = (
    r"(?i)(?:sum|prod|mean) *_[{(]? *([a-z]+)|for +([a-z]+) +in|\b([a-z]+) *(?:=|, *[01] *,)"
)
_HINTS = {
    "@": "Matrix products are not read. Write a sum, as in sum_i w_i x_i.",
    ":": "Write division with /.",
    ";": "Give one formula only.",
    "!": "Factorials are not read.",
}


class Token(NamedTuple):
    kind: str  # leaf, function, loop, derivative, end, or the sign or keyword itself
    text: str
    position: int
    node: Node = UNSTATED


def tokenize(plain: Plain, vocabulary: Vocabulary) -> list[Token]:
    tokens: list[Token] = []
    for token in _Scanner(plain, vocabulary).scan():
        if len(tokens) == MAX_TOKENS:
            raise Unreadable(
                f"The formula is too long: at most {MAX_TOKENS} parts.", token.position
            )
        tokens.append(token)
    return [*tokens, Token("end", "", plain.places[-1])]


def decimal_comma(digits: str, position: int) -> str:
    """`0,7` as `0.7`, unless the comma could as well separate thousands."""
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", digits):
        point, whole = digits.replace(",", "."), digits.replace(",", "")
        raise Unreadable(f"{digits} could mean {point} or {whole}. Write one of those.", position)
    return digits.replace(",", ".")


class _Scanner:
    def __init__(self, plain: Plain, vocabulary: Vocabulary) -> None:
        self.text, self.places, self.vocabulary = plain.text, plain.places, vocabulary
        self.at = 0
        bound = {"".join(names) for names in re.findall(_BOUND_INDEX, self.text)} - {"", *FUNCTIONS}
        usual = set("ijk") - vocabulary.used
        self.indices = bound | usual | vocabulary.indices
        self.index = "(?:{})".format("|".join(sorted(self.indices, key=len, reverse=True)) or "i")

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern).match(self.text, self.at):
            self.at = match.end()
        return match

    def sees(self, pattern: str) -> bool:
        return bool(re.compile(pattern).match(self.text, self.at))

    def scan(self) -> Iterator[Token]:
        lists = [False]  # for each open bracket: do commas separate arguments there?
        previous = Token("", "", 0)
        while self.take(" *") and self.at < len(self.text):
            token = self.token(commas_separate=lists[-1], in_head=previous.kind == "_")
            if token.kind in BRACKETS:
                takes_list = previous.kind == "loop" or previous.text in SEVERAL_ARGUMENTS
                lists.append(takes_list or (lists[-1] and previous.kind in ("(", ",")))
            elif token.kind in BRACKETS.values() and len(lists) > 1:
                lists.pop()
            yield (previous := token)

    def token(self, commas_separate: bool, in_head: bool) -> Token:
        position = self.places[self.at]
        if match := (not commas_separate and self.take(_COMMA_NUMBER)) or self.take(_NUMBER):
            return self.number(decimal_comma(match[0], position), position)
        if match := self.take(_SIGN):
            sign = match[0].replace(" ", "")
            return Token(sign, sign, position)
        if in_head and (match := self.take(self.index)):
            return Token("leaf", match[0], position, symbol(match[0]))
        if match := self.take(_KEYWORD):
            return Token(match[0].lower(), match[0], position)
        if self.sees(r"[A-Za-z\\]"):
            return self.word(position)
        char = self.text[self.at]
        shown = f"'{char}'" if char.isprintable() else f"U+{ord(char):04X}"
        if not char.isascii():  # it may look just like a Latin letter
            shown += f" ({unicodedata.name(char, 'unnamed').lower()})"
        raise Unreadable(_HINTS.get(char, f"{shown} has no meaning here."), position)

    def number(self, digits: str, position: int) -> Token:
        if len(digits) > MAX_DIGITS or re.search(r"[eE][+-]?0*[1-9][0-9]{3}", digits):
            raise Unreadable("This number is too long, too large or too small.", position)
        if self.sees(r"\.[0-9]"):
            raise Unreadable("This number has two decimal points.", position)
        if digits == "100" and self.vocabulary.in_percent:
            self.take(" *%")  # MAPE is written with 100%, and its key with 100
        tidy = re.sub(r"\.(?![0-9])", "", re.sub(r"^\.", "0.", digits.lower()))
        return Token("leaf", digits, position, number(tidy))

    def word(self, position: int) -> Token:
        start = self.at
        end, name = next(iter(self.vocabulary.names_at(self.text, start)), (start, ""))
        if (match := self.take(_DERIVATIVE)) and self.is_derivative(match, end):
            target = symbol(match[1]) if match[1] else UNSTATED
            return Token("derivative", re.sub("[{}]", "", match[2] or ""), position, target)
        self.at = start
        if (match := self.take(_WORD)) and self.is_function(match, end, name):
            word = match[2].lower()
            if word in LOOP_WORDS:
                return Token("loop", match[0], position, Node(LOOP_WORDS[word]))
            return Token("function", FUNCTIONS[word], position)
        self.at = start
        if (match := self.take(rf"{self.index}\b")) and match.end() >= end:
            end, name = match.end(), match[0]
        elif not name:
            if not self.starts_a_lone_letter():
                raise self.unknown(start)
            end, name = start + 1, self.text[start]
        self.at = end
        return self.named(name, start)

    def is_derivative(self, match: re.Match[str], name_end: int) -> bool:
        """`dy/dx` is a quotient where dy is a variable, and `dJ/dw` may be one name."""
        if match[2] is None:
            return True
        top = f"d{match[1]}"
        known = self.vocabulary.declared | self.vocabulary.used
        return top not in known and top != f"d{match[2]}" and name_end <= match.end(1)

    def is_function(self, match: re.Match[str], name_end: int, name: str) -> bool:
        if match.end() == name_end and name in self.vocabulary.declared:
            return self.sees(r" *\(") and name not in self.vocabulary.used
        return match.end() >= name_end and not (match[1] == "\\" and self.sees("[A-Za-z]"))

    def starts_a_lone_letter(self) -> bool:
        """An undeclared letter is a variable alone or beside one; in a longer word it is a typo."""
        before = re.search("[A-Za-z]*$", self.text[: self.at])
        declared = {name for name in self.vocabulary.declared if len(name) == 1}
        after = re.match(rf"[A-Za-z](?:{self.index})*([A-Za-z]*)", self.text[self.at :])
        return bool(before and after and before[0] + after[1] in {"", *declared})

    def unknown(self, at: int) -> Unreadable:
        word = next(m for m in re.finditer(r"\\?[A-Za-z_]*", self.text) if m.end() > at)
        names = ", ".join(sorted(self.vocabulary.declared))
        advice = f" The variables are {names}." if names else " Give a number, such as 0.7."
        message = f"'{word[0][:30]}' is not a known variable or function.{advice}"
        return Unreadable(message, self.places[word.start()])

    def named(self, name: str, start: int) -> Token:
        position, vocabulary = self.places[start], self.vocabulary
        if name == "sigma" and name not in (vocabulary.used or vocabulary.declared):
            if self.sees(r" *(?:'|(?:\^\{?-?[0-9]\}?)? *[(\[{])"):
                return Token("function", "sigmoid", position)
            if self.sees(r"_\{?[a-z]"):  # Σ, called by its name
                return Token("loop", name, position, Node("sum"))
        if name == "sigma" and not vocabulary.used and self.sees(r"\(z\)"):
            return Token("function", "sigmoid", position)
        if name in ("sigma", "g") and name in vocabulary.used and "z" not in vocabulary.used:
            self.take(r" *\( *z *\)")  # the key calls the activation's value by this name
        if name == "pi" and "p" in vocabulary.ranks:
            name, self.at = "p", start + 1
        indices = self.subscripts(name)
        if name in ("e", "pi") and not indices and self.is_constant(name):
            return Token("leaf", name, position, Node("constant", text=name))
        return Token("leaf", name, position, symbol(name, *indices))

    def is_constant(self, name: str) -> bool:
        return name not in self.vocabulary.declared or name in self.vocabulary.ranks

    def subscripts(self, name: str) -> list[Node]:
        """The indices after a name, in any notation. The example number in x_j^(i) comes first."""
        index = self.index
        item = rf" *(?:{index}(?: *[+-] *[0-9]+)?|[0-9]+|:) *"
        glued = rf"(?:(?!(?i:{_WORDS})){index}(?!_(?!{index}\b))|[0-9]+(?![0-9]*\.[0-9]))"
        second = rf"(?:,{index}\b(?!,))?" if self.vocabulary.ranks.get(name, 2) > 1 else ""
        lowered = [
            r"_\{([A-Za-z0-9, +-]+)\}",
            rf"_\(({item}(?:,{item})*)\)",
            rf"_((?:{index}|[0-9]+|[A-Za-z](?![a-z]{{2}})){glued}*{second})",
            rf"\[({item}(?:,{item})*)\]",
        ]
        raised = []
        if name in self.vocabulary.ranks or name[0] in "xyw":
            lowered.append(rf"\(( *{index} *(?:,{item})*)\)")
            raised += [rf" *\^ *\{{ *\( *({index}) *\) *\}}", rf" *\^ *\( *({index}) *\)"]
        if name in self.vocabulary.ranks:
            raised += [rf" *\^({index})(?![A-Za-z0-9])", rf" *\^\{{({index})\}}"]
        found = []
        if name in self.vocabulary.subscripted or (len(name) == 1 and name != "e"):
            gap = " ?" if len(name) > 1 else ""  # θ1 and ŷi have been respelled with a space
            found = self.split(match[0]) if (match := self.take(f"{gap}{glued}+")) else []
        while len(found) < 4:
            if match := self.take("|".join(lowered)):
                found += self.split(match[match.lastindex or 0])
            elif raised and (match := self.take("|".join(raised))):
                found = self.split(match[match.lastindex or 0]) + found
            else:
                break
        return found

    def split(self, indices: str) -> list[Node]:
        nodes = []
        pattern = rf"([0-9]{{1,6}}|{self.index}|[A-Za-z])(?: *([+-]) *([0-9]{{1,6}}|[A-Za-z]))?"
        for first, sign, second in re.findall(pattern, indices):
            nodes.append(operation(sign, _index(first), _index(second)) if sign else _index(first))
        return nodes


def _index(text: str) -> Node:
    return number(int(text)) if text.isdigit() else symbol(text)
