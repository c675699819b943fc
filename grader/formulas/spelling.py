"""Unicode, LaTeX and numpy spellings into one plain spelling, keeping each character's place."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from grader.formulas.tree import Unreadable

MAX_LENGTH = 1000

GREEK = {
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "η": "eta",
    "θ": "theta", "λ": "lambda", "μ": "mu", "π": "pi", "ρ": "rho", "σ": "sigma", "τ": "tau",
    "φ": "phi", "ω": "omega",
}  # fmt: skip

_SIGNS = {
    **dict.fromkeys("−–—‐‑‒", "-"),
    **dict.fromkeys("×·⋅∙•∗✕⨯", "*"),
    **dict.fromkeys("÷∕⁄", "/"),
    **dict.fromkeys("′’‘", "'"),
    **dict.fromkeys("∣│‖", "|"),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\u2061\ufeff\u00ad", ""),
    **dict.fromkeys("Σ∑", " \\sum "),
    **dict.fromkeys("Π∏", " \\prod "),
    **dict.fromkeys("Δ∆", " \\Delta "),
    **{letter: f" {name} " for letter, name in GREEK.items()},
    "ˆ": "^", "≤": "<=", "≥": ">=", "≠": "!=", "≈": "=", "←": "=", "≔": "=", "\u2062": "*",
    "√": " sqrt ", "∛": " cbrt ", "∂": " \\partial ", "∇": " \\nabla ", "⊤": "T",
}  # fmt: skip

_COMMANDS = {
    "cdot": "*", "times": "*", "ast": "*", "div": "/", "le": "<=", "leq": "<=", "ge": ">=",
    "geq": ">=", "ne": "!=", "neq": "!=", "lt": "<", "gt": ">", "approx": "=", "gets": "=",
    "leftarrow": "=", "coloneqq": "=", "vert": "|", "mid": "|", "lvert": " abs(", "rvert": ")",
    "varepsilon": " epsilon ", "varphi": " phi ", "Sigma": "\\sum ", "top": "T",
    "dfrac": "\\frac", "tfrac": "\\frac", "cfrac": "\\frac",
    **{name: f" {name} " for name in GREEK.values()},
}  # fmt: skip

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱʲᵏⁿᵐˣʸᶻᵀᵗ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌ᵢⱼₖₗₘₙₜₑ"
_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅒"
_LETTER = "|".join([*GREEK.values(), r"[a-z]_hat", r"\w"])
_SUBSCRIPT = r"_\w+|_\{[^{}]*\}"


def _ascii(text: str) -> str:
    parts = text if text in _SIGNS else unicodedata.normalize("NFKD", text)
    return "".join(_SIGNS.get(char, char) for char in parts)


_Replacement = str | Callable[[re.Match[str]], str]
_RULES: list[tuple[str, _Replacement]] = [
    # Unicode
    (f"[{_RAISED}]+", lambda m: f"^{{{_ascii(m[0])}}}"),
    (f"[{_LOWERED}]+(?:,[{_LOWERED}]+)*", lambda m: f"_{{{_ascii(m[0])}}}"),
    (rf"(?:(\d+) ?)?([{_FRACTIONS}])", lambda m: f"({m[1] + '+' if m[1] else ''}{_ascii(m[2])})"),
    (r"[^\x00-\x7f]", lambda m: _ascii(m[0])),
    ("([A-Za-z])\u0302", r" \1_hat "),
    ("([A-Za-z])[\u0304\u0305]", r" \1_bar "),
    (r"\s", " "),
    # LaTeX that only changes the look
    (r"[$`]|(?<!\\)\\[()\[\]]", ""),
    (r"\\\\", " \\\\row "),
    (r"\\left *\\?\|", " abs("),
    (r"\\right *\\?\|", ")"),
    (r"\\(?:left|right|[bB]igg?[lr]?|(?:no)?limits|(?:display|text)style)(?![a-zA-Z])", ""),
    (r"\\[,;:! ]|\\q?quad|~", " "),
    (r"\\([{}%_|]|min\b|max\b)", r"\1"),
    (r"(?<=\d)\{,\}(?=\d)", ","),
    (r"\\(?:text\w*|math\w+|operatorname|boldsymbol|bm)(?: *\{([^{}]*)\}| +(\w))", r" \1\2 "),
    (r"\\boxed", ""),
    (r"\\([a-zA-Z]+)", lambda m: _COMMANDS.get(m[1], m[0])),
    # Names
    (r"\\overline", r"\\bar"),
    (rf"(?:\\(?:wide)?|\b)(hat|bar) *[{{(] *([A-Za-z]+) *({_SUBSCRIPT})? *[}})]", r" \2_\1 \3"),
    (r"\\(?:wide)?(hat|bar) *([A-Za-z])", r" \2_\1 "),
    (r" *_ *", "_"),
    (r"(?<=[A-Za-z])(_[a-z0-9]|_\{\w+\})_(hat|bar|pred|true)\b", r"_\2\1"),
    (r"(?<=[xyp])(?:[ ^-]?(hat|bar|pred|true)|[_^]\{ *(hat|bar) *\})(?![a-z])", r"_\1\2"),
    (r"(?:\\?Delta[ _]*|delta_)(?:\{ *([xyzwt]) *\}|([xyzwt]))", r" d\1\2 "),
    (r" +_", "_"),
    # Python
    (r"^ *return\b", ""),
    (
        r"\b(?:np|numpy|math|sp|sympy|torch|tf|scipy|F)\.(?:(?:math|nn|special|linalg)\.)?",
        r" \\py ",
    ),
    (r" \\py (?!sum|prod)", " "),
    (r"\b([wWxX]) *(?:\^ *\{? *T *\}?|\.T|(?=@)) *[@*]? *([wWxX])\b", r" dot(\1,\2)"),
    # Limits of sums
    (r"(?<=[01]) *(?:,? *(?:\.{2,3}|\\[lc]?dots) *,?|:(?=[mnN]\b)) *(?=[A-Za-z])", " to "),
    (r"(?<=[Ss]um) +(?:from|over|for) +", "_"),
    (r" of\b", " "),
    (r"(?<=[Ss]um) *\( *([a-z]) *= *([01]) *(?:,|to) *([\w-]+) *,", r"_{\1=\2}^{\3}("),
    (r", *([a-z]) *= *([01]) +to +", r", \1, \2, "),
    # Fractions, derivatives and conditions
    (r"\\partial *", "d"),
    (rf"\\frac *({_LETTER})", r"\\frac{\1}"),
    (rf"(\\frac *\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}) *({_LETTER})", r"\1{\2}"),
    (r"\\frac *\{ *d *+(\w*) *\} *\{ *d *(\w+(?:\{\w+\})?) *\}", r" d\1/d\2 "),
    (r"\bd +(\w+) */ *d", r"d\1/d"),
    (r"(?<![\w.])[1I]_(?=\{[^{}]*[<>])", ""),
    (r":=|<-(?= )", "="),
    (r"\.(?=[*/^])", ""),
    (r"(?<![. ]) *[.;] *$", ""),
]


@dataclass(frozen=True)
class Plain:
    """Respelled text. `places[i]` is where character i was typed; one more marks the end."""

    text: str
    places: tuple[int, ...]

    def replaced(self, pattern: str, replacement: _Replacement) -> "Plain":
        text, places, done = "", list[int](), 0
        for match in re.finditer(pattern, self.text):
            new = replacement(match) if callable(replacement) else match.expand(replacement)
            text += self.text[done : match.start()] + new
            places += self.places[done : match.start()] + (self.places[match.start()],) * len(new)
            done = match.end()
        return Plain(text + self.text[done:], (*places, *self.places[done:])) if done else self

    def part(self, start: int, end: int) -> "Plain":
        return Plain(self.text[start:end], self.places[start : end + 1])


def respell(typed: str) -> Plain:
    check_length(len(typed))
    plain = Plain(typed, (*range(len(typed)), len(typed.rstrip())))
    for pattern, replacement in _RULES:
        plain = plain.replaced(pattern, replacement)
    return plain


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise Unreadable(f"The answer is too long: at most {MAX_LENGTH} characters.", MAX_LENGTH)


_NAME = r"(?:[A-Za-z]\w*+(?>(?:\{[^{}]*\})?)(?>(?: *\^(?:\{\(?\w+\)?\}|\(\w+\)|[a-z]+))?))"
_ARGUMENTS = r"(?:\((?>(?:[^()]|\([^()]*\))*)\)|\[[^\[\]]*+\])"
_LABEL = re.compile(
    rf" *+(?! *sum|prod)(?:\\nabla\S*+ *+)?(?:d[\w{{}}]*+ *+/ *+d *+{_NAME}? *+)?"
    rf"(?:(?:[Rrs]|sigma) *\^\{{?2\}}?|{_NAME}(?:[ -](?:score|new|prime))?)?"
    rf" *+'*+ *+{_ARGUMENTS}?+'*+ *+[=:](?! *=)"
)


def without_label(plain: Plain) -> Plain:
    """Drop a leading `x2 =`, `f'(x) =` or `dJ/dw =`. `2y =` is no label: it changes the answer."""
    if re.match(rf" *{_NAME} *{_ARGUMENTS}? *[-+]=", plain.text):  # w -= step is w - (step)
        return plain.replaced("(?<=[-+])=", "(").replaced("$", ")")
    while label := _LABEL.match(plain.text):
        plain = plain.part(label.end(), len(plain.text))
    return plain
