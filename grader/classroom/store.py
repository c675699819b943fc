"""The results folder. Stopping at any moment loses no finished result and spoils no file.

A finished result is appended to a journal, after its page has been put in place. When the class
is done, results.jsonl is replaced in one step and the journals are dropped.
"""

import math
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from grader.errors import UserError
from grader.files import safe_stem, write_whole
from grader.model.result import FORMAT

_LOCK_PATIENCE = 2.0  # seconds: the workers of a killed run need a moment to go
_PUBLISHED = ("index.html", "grades.csv", "results.jsonl")


class Record(msgspec.Struct):
    """Where a stored result is, with the little that is needed of every one at once."""

    format: int
    student: str
    status: str
    score: float
    name: str = ""
    claimed_id: str | None = None
    versions: dict[str, str] = {}
    path: str = ""
    offset: int = 0
    length: int = 0

    def line(self) -> bytes:
        with open(self.path, "rb", buffering=0) as file:  # noqa: PTH123
            file.seek(self.offset)
            return file.read(self.length)


_decode_record = msgspec.json.Decoder(Record).decode


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.reports = folder / "reports"
        self.results = folder / "results.jsonl"
        self._seed = folder / "secret-seed.txt"
        self.state = folder / ".grader"
        self.unfinished = self.state / "unfinished"

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self.folder.exists() and not self.folder.is_dir():
            raise UserError(f"{self.folder} is a file. --out takes a folder.")
        if not self.state.exists() and not self.results.exists():
            for name in _PUBLISHED:
                if (self.folder / name).exists():
                    raise UserError(
                        f"{self.folder / name} would be overwritten. Choose another --out."
                    )
        self.state.mkdir(parents=True, exist_ok=True, mode=0o700)
        with (self.state / "lock").open("ab") as lock:
            deadline = time.monotonic() + _LOCK_PATIENCE
            while not _take(lock):
                if time.monotonic() > deadline:
                    raise UserError(f"Another run is writing to {self.folder}. Let it finish.")
                time.sleep(0.05)
            self.unfinished.mkdir(exist_ok=True)
            self.reports.mkdir(exist_ok=True)
            yield

    def seed(self, given: str | None) -> str:
        """The secret seed: the one given, else the one kept here, else a new one."""
        kept = self._seed.read_text(encoding="utf-8-sig") if self._seed.exists() else ""
        return (given or "").strip() or kept.strip() or secrets.token_hex(16)

    def keep_seed(self, seed: str) -> None:
        self.write(self._seed, f"{seed}\n")
        self._seed.chmod(0o600)

    def recall(self, name: str, key: str) -> bytes | None:
        """What `remember` kept under this name, if it was for the same key."""
        with suppress(FileNotFoundError):
            kept, _, content = (self.state / name).read_bytes().partition(b"\n")
            return content if kept == key.encode() else None
        return None

    def remember(self, name: str, key: str, content: bytes = b"") -> None:
        self.write(self.state / name, key.encode() + b"\n" + content)

    def since(self, name: str, key: str) -> float:
        """The time from which `key` has held, or infinity if it is new."""
        if self.recall(name, key) is None:
            self.remember(name, key)
            return math.inf
        return (self.state / name).stat().st_mtime

    def page_time(self, student: str) -> float:
        try:
            return self.page(student).stat().st_mtime
        except FileNotFoundError:
            return -math.inf

    def write(self, path: Path, content: str | bytes) -> None:
        write_whole(path, content, draft=self.unfinished / f"draft-{os.getpid()}")

    def page(self, student: str) -> Path:
        return self.reports / f"{safe_stem(student)}.html"

    def save(self, student: str, line: bytes | None, page: str | None) -> None:
        if page is not None:
            self.write(self.page(student), page)
        if line is not None:
            with self.journal.open("ab") as journal:
                journal.write(line)

    def start_journal(self) -> None:
        """Each writer has its own, so a line torn by a full disk or a kill is a journal's last."""
        self.journal = self.unfinished / f"journal-{time.time_ns():020}-{os.getpid()}"

    def published(self) -> dict[str, Record]:
        return {record.student: record for record in _records(self.results)}

    def journalled(self) -> dict[str, Record]:
        journals = sorted(self.unfinished.glob("journal-*"))
        return {record.student: record for path in journals for record in _records(path)}

    def publish(self, records: Iterable[Record]) -> None:
        draft = self.unfinished / "draft-results"
        try:
            with draft.open("wb") as file:
                file.writelines(record.line() for record in records)
                file.flush()
                os.fsync(file.fileno())  # the journals are about to go
            draft.replace(self.results)
        finally:
            draft.unlink(missing_ok=True)
        shutil.rmtree(self.unfinished)


def _records(path: Path) -> Iterator[Record]:
    """A damaged line is passed over, which has that student graded again."""
    if not path.exists():
        return
    offset = 0
    with path.open("rb") as lines:
        for line in lines:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                record = _decode_record(line)
                if record.format > FORMAT:
                    raise UserError(f"{path} was written by a newer ml-grader. Upgrade this one.")
                record.path, record.offset, record.length = str(path), offset, len(line)
                if line.endswith(b"\n"):
                    yield record
            offset += len(line)


def _take(lock: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
