import os
import random
import stat
import zipfile

import msgspec
import pytest

from grader.intake import limits, read_folder
from tests.intake.making import (
    ANSWERS,
    CODE,
    OLD,
    OTHER,
    as_zip,
    notebook,
    read_class,
    read_files,
    texts,
    write,
    zipped,
)

CLUTTER = {
    "__MACOSX/._a.py": b"\0\5",
    ".ipynb_checkpoints/a-checkpoint.ipynb": notebook(OLD),
    ".git/hooks/x.py": OLD,
    "__pycache__/a.pyc": b"\0",
    "my env/pyvenv.cfg": "",
    "my env/Scripts/activate_this.py": OLD,
    "miniconda/conda-meta/history": "",
    "miniconda/pkgs/x.py": OLD,
    "pyvenv.cfg": "",
    "bin/x.py": OLD,
}


@pytest.mark.parametrize("pack", [dict, lambda files: {"work.zip": zipped(files)}])
def test_clutter_is_skipped_and_other_files_are_listed(tmp_path, pack):
    work = read_files(tmp_path, pack(CLUTTER | {"src/a.py": CODE, "plot.png": b"\x89PNG"}))
    assert (texts(work), work.attention) == ({"src/a.py": CODE}, [])
    assert work.notes == ["Not graded, as not code or quiz answers: plot.png."]


THAI = "# ค่าเฉลี่ย é\n" + CODE


@pytest.mark.parametrize(
    "data",
    [
        THAI.encode(),
        THAI.encode("utf-8-sig"),
        THAI.encode("utf-16"),
        THAI.replace("\n", "\r\n").encode(),
        THAI.replace("\n", "\r").encode(),
        THAI.encode() + b"\x1a",
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, data):
    work = read_files(tmp_path, {"a.py": data})
    assert (texts(work), work.notes) == ({"a.py": THAI}, [])


def test_a_coding_line_is_honoured(tmp_path):
    text = "# coding: cp874\nค่า = 1\n"
    assert texts(read_files(tmp_path, {"a.py": text.encode("cp874")})) == {"a.py": text}


@pytest.mark.parametrize(
    "codec", ["hex", "punycode", "idna", "nonsense", "utf-16", "unicode_escape"]
)
def test_an_odd_coding_line_leaves_valid_text(tmp_path, codec):
    text = f"# coding: {codec}\n# \\ud800\n{CODE}"
    assert texts(read_files(tmp_path, {"a.py": text})) == {"a.py": text}


def test_a_stray_byte_in_a_comment_costs_nothing(tmp_path):
    work = read_files(tmp_path, {"a.py": b"# caf\xe9\n" + CODE.encode()})
    assert (texts(work), work.attention) == ({"a.py": "# caf\ufffd\n" + CODE}, [])
    assert "not all UTF-8" in work.notes[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Copy of Untitled3 (1).ipynb", notebook(CODE[:-1])),
        ("hw.ipynb.json", notebook(CODE[:-1])),
        ("hw.py", notebook(CODE[:-1])),
        ("hw", notebook(CODE[:-1])),
        ("hw.ipynb", CODE),
        ("hw.py.txt", CODE),
        ("hw.txt", CODE),
        ("HW.PY", CODE),
    ],
)
def test_renamed_work_is_found_by_content_and_named(tmp_path, name, content):
    assert texts(read_files(tmp_path, {name: content})) == {name: CODE}


def test_the_blank_original_does_not_hide_a_renamed_copy(tmp_path):
    work = read_files(tmp_path, {"hw.ipynb": notebook(OLD[:-1]), "mine.ipynb": notebook(CODE[:-1])})
    assert texts(work) == {"hw.ipynb": OLD, "mine.ipynb": CODE}


def test_code_in_a_text_file_does_not_compete_with_a_script(tmp_path):
    assert texts(read_files(tmp_path, {"a.py": CODE, "notes.txt": OLD})) == {"a.py": CODE}


def test_answers_are_found_among_many_data_files(tmp_path):
    data = {f"a data/{number}.txt": "1 2" for number in range(limits.FILES_READ + 1)}
    work = read_files(tmp_path, data | {"quiz/Answers (1).txt": ANSWERS.encode("utf-16")})
    assert [(file.name, file.text) for file in work.answers] == [("quiz/Answers (1).txt", ANSWERS)]
    assert work.notes[0].endswith("and 493 more.")


def test_zips_inside_zips(tmp_path):
    files = {"a.zip": zipped({"a.py": CODE, "old.zip": zipped({"a.py": OLD})})}
    assert texts(read_files(tmp_path, files)) == {"a.py": CODE, "old.zip/a.py": OLD}


def test_paths_in_a_zip_stay_inside_the_submission(tmp_path):
    work = read_files(tmp_path, {"a.zip": zipped({"../../a.py": CODE, "/x/./b.py": OTHER})})
    assert texts(work) == {"a.py": CODE, "x/b.py": OTHER}
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_two_files_with_one_name_are_both_kept_and_flagged(tmp_path):
    work = read_files(tmp_path, {"a.zip": zipped({"a.py": CODE, "./a.py": OLD})})
    assert sorted(texts(work).values()) == sorted([CODE, OLD])
    assert work.attention == ["Two different files are called a.py."]


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.py": CODE})


def locked():
    data = bytearray(zipped({"a.py": CODE}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


def link():
    member = zipfile.ZipInfo("a.py")
    member.external_attr = stat.S_IFLNK << 16
    return zipped({member: "../b.py"})


BAD_FILES = {
    "is damaged, or is not a zip": ("a.zip", lambda: zipped({"a.py": CODE})[:-30]),
    "damaged inside": ("a.zip", lambda: zipped({"a.py": CODE}, 0).replace(b"abs", b"sum")),
    "password": ("a.zip", locked),
    "is a link": ("a.zip", link),
    "unusual method": ("a.zip", lambda: zipped({"a.py": CODE}, zipfile.ZIP_BZIP2)),
    "3 zips inside each other": ("a.zip", lambda: nested(4)),
    "20 folders deep": ("a.zip", lambda: zipped({"d/" * 30 + "a.py": CODE})),
    "1,000 characters": ("a.zip", lambda: zipped({"d" * 2000 + ".py": CODE})),
    "50,000 files": ("a.zip", lambda: b"PK\1\2" * 50_001),
    "limit of 50 MB": ("a.zip", lambda: zipped({"a.ipynb": b" " * 50_000_001})),
    "is not a zip, the only": ("a.tar.gz", lambda: b"\x1f\x8b"),
    "1 MB of code": ("a.py", lambda: "x = 1\n" * 200_000),
    "not a text file": ("a.py", lambda: b"%PDF\0\1\2"),
    "is damaged, or is not a notebook": ("a.ipynb", lambda: notebook(CODE)[:-9]),
    "not a notebook": ("a.ipynb", lambda: "[" * 100_000),
    "is empty": ("a.ipynb", lambda: ""),
    "has no cells": ("a.ipynb", lambda: "{}"),
    "too much saved output": ("a.ipynb", lambda: "[]," * 2_000_000),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_reported_and_the_rest_are_read(tmp_path, message):
    name, content = BAD_FILES[message]
    work = read_files(tmp_path, {name: content(), "good.py": OTHER})
    assert texts(work) == {"good.py": OTHER}
    [problem] = work.attention
    assert message in problem and problem in work.notes


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({f"{number}.py": "" for number in range(501)}, "500 scripts"),
        ({f"{number}.py": "#" * 900_000 for number in range(3)}, "2 MB of code"),
    ],
)
def test_too_much_refuses_one_student_only(tmp_path, files, message):
    work = read_class(as_zip(tmp_path, {"s1.zip": zipped(files), "s2.py": CODE}))
    assert not work["s1"].files and message in work["s1"].attention[0]
    assert texts(work["s2"]) == {"s2.py": CODE}


def test_links_and_pipes_are_never_opened(tmp_path):
    write(tmp_path, {"s1/own.py": OTHER, "s2/a.py": CODE})
    (tmp_path / "s1/a.py").symlink_to("../s2/a.py")
    (tmp_path / "s1/folder").symlink_to("../s2")
    (tmp_path / "s3").symlink_to("s2")
    os.mkfifo(tmp_path / "s1/pipe.py")
    work = read_class(tmp_path)
    assert (texts(work["s1"]), len(work["s1"].attention)) == ({"own.py": OTHER}, 3)
    assert not work["s3"].files and "is a link" in work["s3"].attention[0]


def test_an_empty_or_absent_folder_needs_attention(tmp_path):
    assert read_folder(tmp_path, "s1").attention == ["No code or quiz answers were found."]
    assert "cannot be read" in read_folder(tmp_path / "absent", "s1").attention[0]


def test_an_empty_upload_is_flagged_but_an_empty_module_is_not(tmp_path):
    assert read_files(tmp_path, {"a.py": ""}).attention == ["There is no code in a.py."]
    assert read_files(tmp_path, {"b.py": CODE}).attention == []


def test_damage_anywhere_in_a_zip_gives_the_true_text_or_a_message(tmp_path):
    whole = zipped({"dir/é.py": CODE, "b.zip": zipped({"b.ipynb": notebook(CODE[:-1])})})
    draw = random.Random(1)
    for _ in range(500):
        data = bytearray(whole)
        for _ in range(draw.randint(1, 3)):
            data[draw.randrange(len(data))] = draw.choice([0, 255, draw.randrange(256)])
        work = read_files(tmp_path, {"a.zip": bytes(data)})
        assert work.files or work.attention
        assert set(texts(work).values()) <= {CODE}
        msgspec.json.encode(work)
