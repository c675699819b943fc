"""IPython's additions to Python, turned into plain Python line for line. Nothing is run."""

import re

# Cell magics whose body is ordinary Python.
_PYTHON_BODY = re.compile(
    r"%%(?:time|timeit|capture|prun|debug|memit|python3?)(?:\s|$)|%%(?:write)?file\s.*\.py\W*$"
)
_PROMPT = re.compile(r"[ \t]*(?:>>>|In \[\d+\]:)(?: |$)")
_ANY_PROMPT = re.compile(r"^[ \t]*(?:>>>|In \[\d+\]:|\.{3,}:?)(?: |$)")
_TIMED = re.compile(r"(\s*(?:\w[\w, ]*=\s*)?)%time +(?=\S)")
_RUN = re.compile(r"%run +(?:-i +)?(?:\./)?(\w+)(?:\.py|\.ipynb)?\s*$")
_ESCAPE = re.compile(
    r"""
    \s*+(?:[\w.,\[\]() ]++=\s*+)?(?:%+[A-Za-z]|!(?!=))  # %magic, !shell, name = !shell
    | \s*+\? | \s*+[\w.*]++\?\??\s*$                    # help
    | [,;/]                                             # automatic calls
    | (?:pip3?|conda|matplotlib|load_ext|cd)\ +[\w/~]   # common magics without their sign
    """,
    re.VERBOSE,
)
_TOKEN = re.compile(r"""\#.*|\\.?|'''|\"\"\"|['"()\[\]{}]""")
_IN_STRING = re.compile(r"""\\.?|'''|\"\"\"|['"]""")
_COLAB_EXPORT = re.compile(
    r"^(# Commented out IPython magic to ensure Python compatibility\.\n)(# %%.*\n(?:#.*\n)*+)",
    re.MULTILINE,
)


def plain_python(cell: str) -> tuple[str, list[str]]:
    """The cell with as many lines as before, and the lines that were skipped."""
    lines = _unindented(_without_prompts(cell.split("\n")))
    for index, line in enumerate(lines):
        if line.startswith("%%"):
            if not _PYTHON_BODY.match(line):
                return "\n".join(f"# {line}" for line in lines), [line.strip()]
            lines[index] = f"# {line}"
        elif _is_code(line):
            break
    return _without_escapes(_unindented(lines))


def restore_colab_cells(script: str) -> str:
    """Colab's export to .py comments out the whole of a `%%time` cell. Bring it back."""

    def restored(found: re.Match[str]) -> str:
        cell = re.sub(r"^# ?", "", found[2][:-1], flags=re.MULTILINE)
        return f"{found[1]}{plain_python(cell)[0]}\n" if _PYTHON_BODY.match(cell) else found[0]

    return _COLAB_EXPORT.sub(restored, script) if "# %%" in script else script


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _without_prompts(lines: list[str]) -> list[str]:
    if not _PROMPT.match(next(filter(_is_code, lines), "")):
        return lines
    return [_ANY_PROMPT.sub("", line) for line in lines]


def _unindented(lines: list[str]) -> list[str]:
    indent = _indent(next(filter(_is_code, lines), ""))
    return [line.removeprefix(indent) for line in lines] if indent else lines


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _without_escapes(lines: list[str]) -> tuple[str, list[str]]:
    """An escape counts only where a statement starts: `% 2` may continue an expression."""
    if not any(map(_ESCAPE.match, lines)):
        return "\n".join(lines), []
    plain, skipped = [], []
    statement = _Statement()
    in_escape = False
    for line in lines:
        if in_escape:
            plain.append(f"# {line}")
            in_escape = line.endswith("\\")
            continue
        if not statement.is_open:
            if timed := _TIMED.match(line):
                line = timed[1] + line[timed.end() :]
            if run := _RUN.match(line):
                line = f"from {run[1]} import *  # {line}"
            if _ESCAPE.match(line):
                indent = _indent(line)
                plain.append(f"{indent}pass  # {line.strip()}" if indent else f"# {line}")
                skipped.append(line.strip())
                in_escape = line.endswith("\\")
                continue
        statement.feed(line)
        plain.append(line)
    return "\n".join(plain), skipped


class _Statement:
    """Follows brackets, strings and backslashes to tell whether the next line continues."""

    def __init__(self) -> None:
        self.depth = 0
        self.quote = ""
        self.is_open = False

    def feed(self, line: str) -> None:
        position, token = 0, ""
        while found := (_IN_STRING if self.quote else _TOKEN).search(line, position):
            position, token = found.end(), found[0]
            if self.quote:
                if token.startswith(self.quote):
                    position, self.quote = found.start() + len(self.quote), ""
            elif token[0] in "'\"":
                self.quote = token
            elif token in "([{":
                self.depth += 1
            elif token in ")]}":
                self.depth = max(self.depth - 1, 0)
        continued = token == "\\"
        if len(self.quote) == 1 and not continued:
            self.quote = ""
        self.is_open = continued or bool(self.depth or self.quote)
