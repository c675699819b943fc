"""LaTeX as a terminal can show it, by way of MathML, which has worked out the structure."""

import re
from functools import cache
from html import escape, unescape
from typing import TYPE_CHECKING
from unicodedata import normalize
from xml.etree.ElementTree import Element, fromstring

if TYPE_CHECKING:
    from math_core import LatexToMathML

MATHS = re.compile(r"`[^`]*`|\\\$|\$\$(?P<block>.+?)\$\$|\$(?P<inline>[^$]+)\$", re.S)

_ABOVE = dict(zip("0123456789+−()nmi⊤T′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵐⁱᵀᵀ′"))
_BELOW = dict(zip("0123456789+−=ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋₌ᵢⱼₖₘₙ"))
_ACCENTS = {"^": "\u0302", "ˆ": "\u0302", "¯": "\u0304", "‾": "\u0304"}
_SPACED = "=≈<>≤≥≠+−×·⋅←→∣∈"


@cache
def _converter() -> "LatexToMathML":
    from math_core import LatexToMathML

    return LatexToMathML(fancy_error=False)


def to_text(latex: str) -> str:
    """Raises math_core.LatexError where the maths does not typeset."""
    mathml = _converter().convert_with_local_state(latex, displaystyle=False)
    # XML lacks HTML's named characters.
    tree = fromstring(re.sub(r"&\w+;", lambda name: escape(unescape(name[0])), mathml))
    return " ".join(_text(tree).split())


def without_latex(markdown: str) -> str:
    """Markdown with its $maths$ turned into text."""

    def convert(found: re.Match[str]) -> str:
        latex = found["block"] or found["inline"]
        return re.sub(r"([\\*_\[\]<|`])", r"\\\1", to_text(latex)) if latex else found[0]

    return MATHS.sub(convert, markdown)


def _text(node: Element) -> str:
    parts = [_text(child) for child in node]
    if node.tag in ("msup", "msubsup") and node[0].tag == "mfrac":
        parts[0] = f"({parts[0]})"
    match node.tag, parts:
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case "msqrt", _:
            return f"√{_grouped(_row(node, parts))}"
        case "mover", [base, accent] if accent in _ACCENTS or "\u0300" <= accent < "\u0370":
            return normalize("NFC", base + _ACCENTS.get(accent, accent))
        case "msup" | "mover", [base, above]:
            return base + _script(above, _ABOVE, "^")
        case "msub" | "munder", [base, below]:
            return base + _script(below, _BELOW, "_")
        case "msubsup" | "munderover", [base, below, above]:
            return base + _script(below, _BELOW, "_") + _script(above, _ABOVE, "^")
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return ", ".join(parts)
        case "mspace", _:
            return " " * ("width" in node.attrib)
    if parts:
        return _row(node, parts)
    text = node.text or ""
    return normalize("NFKC", text) if node.tag == "mi" else text  # bold letters become plain


def _row(node: Element, parts: list[str]) -> str:
    text = ""
    for position, (child, part) in enumerate(zip(node, parts)):
        before, after = text.rstrip()[-1:], "".join(parts[position + 1 :]).lstrip()[:1]
        opens, closes = before in _SPACED + "([,", after in _SPACED + ")],"
        if part in set(_SPACED) and not (opens and part in "+−"):
            part = f" {part} "
        elif child.tag == "mfrac" and not (opens and closes):
            part = f"({part})"
        elif part[:1] in ("∑", "∏"):
            part = " " * (not opens) + part + " "
        elif part == "\N{FUNCTION APPLICATION}":
            part = "" if after == "(" else " "
        elif part == "," or (after.isalnum() and re.search(r"[_^]", part)):
            part += " "
        text += part
    return text


def _grouped(text: str) -> str:
    text = text.strip()
    single = re.fullmatch(
        r"[\d.]+|[∂Δ]?[^\W\d][\u0300-\u036f₀-ₜᵢⱼ²³]*|[A-Z]+|\([^()]*\)[²³]?", text
    )
    return text if single else f"({text})"


def _script(text: str, forms: dict[str, str], sign: str) -> str:
    tight = text.replace(" ", "")
    if all(letter in forms for letter in tight):
        return "".join(forms[letter] for letter in tight)
    return sign + (tight if tight.isalpha() and sign == "_" else _grouped(text))
