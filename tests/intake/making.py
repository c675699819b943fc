"""Downloads made for the tests. The people and ids in them are invented."""

import io
import json
import zipfile

from grader.intake import open_download, read_folder

OLD = "def mae(y_true, y_pred):\n    return 0\n"
CODE = "def mae(y_true, y_pred):\n    return abs(y_true - y_pred).mean()\n"
OTHER = "def relu(z):\n    return z * (z > 0)\n"
ANSWERS = "student = s1\nperceptron_z = -6\n"


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def as_zip(folder, files):
    return write(folder, {"download.zip": zipped(files)}) / "download.zip"


def notebook(*cells, **fields):
    """Each cell is its code, or the whole cell as a dict."""
    cells = [
        {"cell_type": "code", "source": cell.splitlines(True)} if isinstance(cell, str) else cell
        for cell in cells
    ]
    return json.dumps({"cells": cells, **fields}, indent=1)


def read_class(source):
    return {entry.student: entry.read() for entry in open_download(source).entries}


def read_files(folder, files):
    return read_folder(write(folder, files), "s1")


def texts(submission):
    return {file.name: file.text for file in submission.files}
