"""Folders and zip archives as one kind of tree, read in place."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import IO, Literal

from msgspec import Struct

from grader.intake import limits

Kind = Literal["file", "folder", "special"]  # special: a link, a pipe or a device

# Should a file be swapped for a link or a pipe after it was listed, neither follow nor wait.
_READ_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flag bits of a zip member
_SURROGATE = re.compile("[\ud800-\udfff]")
_MEMBER_SIGNATURE = b"PK\x01\x02"


class Unreadable(Exception):
    """Why a file cannot be used, in words that follow its name."""


class OnDisk(Struct):
    name: str
    kind: Kind
    path: str
    skip: str = ""  # a folder somewhere below that is treated as absent

    def children(self) -> list["Node"]:
        try:
            with os.scandir(self.path) as found:
                nodes = [OnDisk(valid_text(item.name), _kind(item), item.path) for item in found]
        except OSError as error:
            raise Unreadable(f"cannot be read ({error.strerror})") from error
        return [node for node in nodes if not self.skip or node._outlasts(self.skip)]

    def _outlasts(self, skip: str) -> bool:
        """Whether anything is left here once `skip` is taken away."""
        if skip.startswith(self.path + os.sep):
            self.skip = skip
            return bool(self.children())
        return self.path != skip

    def read(self, limit: int) -> bytes:
        try:
            with io.BufferedReader(io.FileIO(os.open(self.path, _READ_FLAGS))) as file:
                size = os.fstat(file.fileno()).st_size
                _check_size(size, limit)
                return file.read(size)
        except OSError as error:
            raise Unreadable(f"cannot be read ({error.strerror})") from error


class ArchiveOnDisk(Struct, frozen=True):
    """A zip that any process can open. Each does so once, and has its own file offset."""

    path: str
    modified: int

    def open(self, member: zipfile.ZipInfo) -> IO[bytes]:
        return _opened(self, os.getpid()).open(member)


@lru_cache(maxsize=2)
def _opened(archive: ArchiveOnDisk, process: int) -> zipfile.ZipFile:
    return zipfile.ZipFile(archive.path)


Archive = ArchiveOnDisk | zipfile.ZipFile
Members = list[tuple[str, zipfile.ZipInfo]]  # each with its path from some folder


class ZippedFolder(Struct):
    name: str
    archive: Archive
    members: Members
    kind: Kind = "folder"

    def children(self) -> list["Node"]:
        files: list[Node] = []
        folders: dict[str, Members] = defaultdict(list)
        for path, member in self.members:
            name, slash, rest = path.partition("/")
            if slash:
                folders[name].append((rest, member))
            elif name:
                is_link = stat.S_ISLNK(member.external_attr >> 16)
                files.append(
                    ZippedFile(name, self.archive, member, "special" if is_link else "file")
                )
        return files + [ZippedFolder(name, self.archive, inner) for name, inner in folders.items()]

    def read(self, limit: int) -> bytes:
        raise Unreadable("is a folder")


class ZippedFile(Struct):
    name: str
    archive: Archive
    member: zipfile.ZipInfo
    kind: Kind

    def children(self) -> list["Node"]:
        return []

    def read(self, limit: int) -> bytes:
        _check_size(self.member.file_size, limit)
        if len(self.member.filename) > limits.PATH_CHARACTERS:
            raise Unreadable(f"has a path of more than {limits.PATH_CHARACTERS:,} characters")
        if self.member.flag_bits & _ENCRYPTED:
            raise Unreadable("is locked with a password")
        # zipfile unpacks the other methods without a bound on memory.
        if self.member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("is packed with an unusual method; use an ordinary zip")
        try:
            with self.archive.open(self.member) as file:
                return file.read(self.member.file_size + 1)
        except (*_ZIP_FAULTS, OSError) as error:
            raise Unreadable("is damaged inside its archive") from error


Node = OnDisk | ZippedFolder | ZippedFile


def open_archive(path: str) -> list[Node]:
    """The top level of a whole download, of any size. The nodes can be pickled."""
    try:
        archive = ArchiveOnDisk(path, os.stat(path).st_mtime_ns)  # noqa: PTH116
        return _top_level(archive, _opened(archive, os.getpid()).infolist())
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from error
    except _ZIP_FAULTS as error:
        raise Unreadable("is damaged, or is not a zip archive") from error


def unpack(data: bytes) -> list[Node]:
    """The top level of a student's own zip."""
    if data.count(_MEMBER_SIGNATURE) > limits.ARCHIVE_MEMBERS:  # before paying for the index
        raise Unreadable(f"holds more than {limits.ARCHIVE_MEMBERS:,} files")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS as error:
        raise Unreadable("is damaged, or is not a zip archive") from error
    return _top_level(archive, archive.infolist())


def valid_text(text: str) -> str:
    """`text` with lone surrogates, which no file can hold, written out as escapes."""
    return text if text.isascii() else _SURROGATE.sub(lambda found: ascii(found[0])[1:-1], text)


def _top_level(archive: Archive, members: list[zipfile.ZipInfo]) -> list[Node]:
    return ZippedFolder("", archive, [(_path(member), member) for member in members]).children()


def _path(member: zipfile.ZipInfo) -> str:
    """A relative path with forward slashes, no `..`, and a last slash only for a folder."""
    path = member.filename
    if not path.isascii() and not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS and others write UTF-8 without saying so
            path = path.encode("cp437").decode("utf-8")
    if len(path) > limits.PATH_CHARACTERS:  # enough to tell whose it is, before it is refused
        path = f"{path[:200]}…{path[-50:]}"
    *folders, file = path.replace("\\", "/").split("/")
    return "/".join([*(name for name in folders if name not in ("", ".", "..")), file])


def _kind(item: os.DirEntry[str]) -> Kind:
    if item.is_file(follow_symlinks=False):
        return "file"
    return "folder" if item.is_dir(follow_symlinks=False) else "special"


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Unreadable(f"is larger than the limit of {limit // limits.MB} MB")
