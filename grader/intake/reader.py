"""Finding the code and the quiz answers among whatever one student handed in."""

import re
from collections.abc import Sequence
from operator import itemgetter

from grader.intake import limits
from grader.intake.magics import restore_colab_cells
from grader.intake.notebooks import TOO_MUCH_CODE, looks_like_notebook, read_notebook
from grader.intake.text import decode, defined_names
from grader.intake.tree import Node, Unreadable, unpack
from grader.model.submission import SourceFile, Submission
from grader.model.wording import some

Named = tuple[str, Node]  # with the name that the student gave it

CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "node_modules", "site-packages"}
# `python -m venv .` puts these beside the student's own files.
_VIRTUALENV = {"pyvenv.cfg", "bin", "etc", "include", "lib", "lib64", "scripts", "share"}
# Browsers and Notepad add a second suffix.
_SUFFIX = re.compile(
    r"\.(?:(?P<script>py)(?:\.txt)?|(?P<notebook>ipynb)(?:\.txt|\.json)?|(?P<zip>zip)"
    r"|(?P<archive>rar|7z|tgz|tar(?:\.\w+)?)|(?P<text>txt|md))$",
    re.IGNORECASE,
)


class TooMuch(Exception):
    """The submission as a whole is past a limit."""


def file_type(name: str) -> tuple[str, str]:
    """The name without its suffix, and: script, notebook, zip, archive, text, bare or other."""
    if found := _SUFFIX.search(name):
        return name[: found.start()], str(found.lastgroup)
    return name, "other" if "." in name else "bare"


def visible(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.name[0] != "." and node.name not in CLUTTER]


def is_answers(name: str, text: str) -> bool:
    from grader import quiz  # most submissions hold no text file

    return quiz.is_answers(name, text)


class Allowance:
    """What is left of one student's limits."""

    def __init__(self) -> None:
        self.seen = self.files = self.bytes = self.code = 0

    def spend(self, *, seen: int = 0, files: int = 0, size: int = 0, code: int = 0) -> None:
        self.seen += seen
        self.files += files
        self.bytes += size
        self.code += code
        if self.seen > limits.FILES_SEEN:
            raise TooMuch(f"{limits.FILES_SEEN:,} files and folders")
        if self.files > limits.FILES_READ:
            raise TooMuch(f"{limits.FILES_READ:,} scripts, notebooks and zips")
        if self.bytes > limits.BYTES_READ:
            raise TooMuch(f"{limits.BYTES_READ // limits.MB} MB when unpacked")
        if self.code > limits.CODE_CHARACTERS:
            raise TooMuch(f"{limits.CODE_CHARACTERS // limits.MB} MB of code")


def read_attempt(student: str, uploads: Sequence[Named], allowance: Allowance) -> Submission:
    """One attempt. An upload without a name is a folder that stands for the submission itself."""
    reader = _Reader(Submission(student), allowance)
    reader.visit_all(uploads, "", 0, 0)
    return reader.finish()


class _Reader:
    def __init__(self, work: Submission, allowance: Allowance) -> None:
        self.work = work
        self.allowance = allowance
        self.doubtful: list[Named] = []  # only their content can tell whether they are work
        self.written: list[SourceFile] = []  # by a notebook's %%writefile
        self.unused: list[str] = []

    def visit_all(self, level: Sequence[Named], folder: str, depth: int, archives: int) -> None:
        self.allowance.spend(seen=len(level))
        for name, node in level:
            path = folder + name
            try:
                if node.kind == "folder":
                    self.enter(node.children(), f"{path}/" if name else folder, depth, archives)
                elif (kind := file_type(name)[1]) == "other":
                    self.unused.append(path)
                elif node.kind == "special":
                    raise Unreadable("is a link or a special file, which is never opened")
                elif kind == "zip":
                    inside = folder if len(level) == 1 else f"{path}/"
                    self.enter(self.unzip(node, archives), inside, depth, archives + 1)
                elif kind == "archive":
                    raise Unreadable("is not a zip, the only kind of archive that is opened")
                elif kind in ("script", "notebook"):
                    self.take_code(path, node, kind)
                else:
                    self.doubtful.append((path, node))
            except Unreadable as problem:
                self.report(path or node.name, problem)

    def enter(self, nodes: list[Node], folder: str, depth: int, archives: int) -> None:
        if depth > limits.FOLDER_DEPTH:
            raise Unreadable(f"lies more than {limits.FOLDER_DEPTH} folders deep")
        names = {node.name for node in nodes}
        if "conda-meta" in names:
            return
        if "pyvenv.cfg" in names:
            nodes = [node for node in nodes if node.name.lower() not in _VIRTUALENV]
        level = sorted(((node.name, node) for node in visible(nodes)), key=itemgetter(0))
        self.visit_all(level, folder, depth + 1, archives)

    def unzip(self, node: Node, archives: int) -> list[Node]:
        if archives >= limits.ARCHIVE_DEPTH:
            raise Unreadable(f"is past the limit of {limits.ARCHIVE_DEPTH} zips inside each other")
        return unpack(self.read(node, limits.ARCHIVE_BYTES))

    def take_code(self, path: str, node: Node, kind: str) -> None:
        text = decode(self.read(node, limits.NOTEBOOK_BYTES))  # it may be a renamed notebook
        if looks_like_notebook(text) or (kind == "notebook" and not defined_names(text)):
            self.take_notebook(path, text)
        else:
            self.take_script(path, text)

    def take_notebook(self, path: str, text: str) -> None:
        (notebook, *written), notes = read_notebook(path, text)
        self.keep(self.work.files, notebook)
        self.written += written
        self.work.notes += notes

    def take_script(self, path: str, text: str) -> None:
        if len(text) > limits.SCRIPT_CHARACTERS:
            raise Unreadable(TOO_MUCH_CODE)
        if "\0" in text and not defined_names(text):
            raise Unreadable("is not a text file")
        if "\ufffd" in text:
            self.work.notes.append(f"{path} is not all UTF-8; the stray bytes were read as \ufffd.")
        self.keep(self.work.files, SourceFile(path, restore_colab_cells(text.rstrip("\0\x1a"))))

    def peek(self, path: str, node: Node, *, code_wanted: bool) -> None:
        """Take quiz answers; and code under a wrong name, if there is none under a right one."""
        text = decode(node.read(limits.PEEKED_BYTES))
        if looks_like_notebook(text):
            self.take_notebook(path, text)
        elif len(text) <= limits.SCRIPT_CHARACTERS and is_answers(path.rpartition("/")[2], text):
            self.keep(self.work.answers, SourceFile(path, text))
        elif code_wanted and not path.endswith(".md") and defined_names(text):
            self.take_script(path, text)
        else:
            self.unused.append(path)

    def read(self, node: Node, limit: int) -> bytes:
        self.allowance.spend(files=1)
        data = node.read(limit)
        self.allowance.spend(size=len(data))
        return data

    def keep(self, files: list[SourceFile], file: SourceFile) -> None:
        """Add `file` under a name of its own, unless it is there already."""
        self.allowance.spend(code=len(file.text))
        namesake = next((other for other in files if other.name == file.name), None)
        if namesake is None:
            files.append(file)
        elif namesake.text != file.text:
            self.work.attention.append(f"Two different files are called {file.name}.")
            file.name = f"copy {len(files)}/{file.name}"
            files.append(file)

    def report(self, path: str, problem: Unreadable) -> None:
        self.work.attention.append(f"{path} {problem}.")
        self.work.notes.append(f"{path} {problem}.")

    def finish(self) -> Submission:
        work = self.work
        code_wanted = not work.files
        self.doubtful.sort(key=lambda named: (not _named_answers(named[0]), named[0].count("/")))
        for path, node in self.doubtful[: limits.PEEKED_FILES]:
            try:
                self.peek(path, node, code_wanted=code_wanted)
            except Unreadable as problem:
                if code_wanted or _named_answers(path):
                    self.report(path, problem)
                else:
                    self.unused.append(path)
        self.unused += [path for path, _ in self.doubtful[limits.PEEKED_FILES :]]
        for file in self.written:
            if all(file.name != other.name for other in work.files):
                self.keep(work.files, file)
        if self.unused:
            work.notes.append(f"Not graded, as not code or quiz answers: {some(self.unused)}.")
        return work


def _named_answers(path: str) -> bool:
    return "answers" in path.lower()
