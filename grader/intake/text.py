"""Bytes into text, and the little that intake needs to know about Python source."""

import codecs
import io
import re
import tokenize

from grader.intake.tree import valid_text

_DEFINITION = re.compile(r"^(?:def|class) +(\w+) *[(:\[]", re.MULTILINE)


def decode(data: bytes) -> str:
    """Text as Python reads a script, except that a stray byte becomes U+FFFD."""
    return tidy(data.decode(_encoding(data), errors="replace"))


def tidy(text: str) -> str:
    return valid_text(text).replace("\r\n", "\n").replace("\r", "\n")


def defined_names(text: str) -> set[str]:
    """The functions and classes at the top level, found without parsing."""
    return set(_DEFINITION.findall(text))


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"  # Notepad's "Unicode", and PowerShell's `>`
    try:
        declared, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        # A coding line can name any codec, such as hex or punycode.
        return declared if b"a b".decode(declared, errors="replace") == "a b" else "utf-8-sig"
    except (SyntaxError, LookupError, ValueError):
        return "utf-8-sig"
