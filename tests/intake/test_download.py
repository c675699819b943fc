import multiprocessing
import os
import unicodedata
from concurrent.futures import ProcessPoolExecutor

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.intake import Entry, open_download
from tests.intake.making import (
    ANSWERS,
    CODE,
    OTHER,
    as_zip,
    notebook,
    read_class,
    texts,
    write,
    zipped,
)

PLAIN = {
    "s1/any name.py": CODE,
    "s2.py": CODE,
    "s3.IPYNB": notebook(CODE[:-1]),
    "s4.zip": zipped({"a.py": CODE}),
    "ann.lee.py": CODE,
    "นักเรียน/งาน.py": CODE,
    "From Drive": notebook(CODE[:-1]),
}


@pytest.mark.parametrize("make", [write, as_zip])
def test_a_folder_script_notebook_or_zip_for_each_student(tmp_path, make):
    extras = {
        "roster.csv": "id",
        "README.txt": "Hello",
        ".s9.py": CODE,
        ".DS_Store": "",
        "._s2.py": "",
    }
    source = make(tmp_path, PLAIN | extras)
    listed, work = open_download(source), read_class(source)
    assert listed.layout == "plain"
    assert list(work) == ["From Drive", "ann.lee", "s1", "s2", "s3", "s4", "นักเรียน"]
    assert all([*texts(one).values(), *one.attention] == [CODE] for one in work.values())
    assert listed.unmatched == [
        ".s9.py: hidden",
        "README.txt: not a folder, .py, .ipynb or .zip",
        "roster.csv: not a folder, .py, .ipynb or .zip",
    ]


def test_a_zipped_class_folder_is_unwrapped(tmp_path):
    source = as_zip(tmp_path, {"week 2/s1.py": CODE, "week 2/s2/a.py": CODE, "notes.pdf": ""})
    assert list(read_class(source)) == ["s1", "s2"]
    assert open_download(source).unmatched == ["notes.pdf: not a folder, .py, .ipynb or .zip"]


def test_a_lone_folder_is_one_student(tmp_path):
    assert list(read_class(as_zip(tmp_path, {"s1/a.py": CODE}))) == ["s1"]
    work = read_class(write(tmp_path / "class", {"s1/a.py": CODE, "s1/b.py": OTHER}))
    assert (list(work), work["s1"].attention) == (["s1"], [])


def test_a_lone_folder_that_looks_like_a_class_is_flagged(tmp_path):
    work = read_class(write(tmp_path, {"all/s1/a.py": CODE, "all/s2/a.py": CODE}))
    assert work["all"].attention == ["If this holds the whole class, give it as the source."]


SUBMITTED = {"a.py": CODE, "b.py": OTHER, "answers.txt": ANSWERS, ".grader-submission": ""}


@pytest.mark.parametrize(
    ("name", "content"),
    [("s1.py", CODE), ("s1.ipynb", notebook(CODE)), ("s1.zip", zipped(SUBMITTED))],
)
def test_one_file_is_a_class_of_one(tmp_path, name, content):
    listed = open_download(write(tmp_path, {name: content}) / name)
    [work] = [entry.read() for entry in listed.entries]
    assert (listed.layout, work.student, work.notes) == ("single", "s1", [])
    assert CODE in work.files[0].text


def test_the_submitted_zip_is_read_in_a_class_and_unpacked(tmp_path):
    in_class = read_class(write(tmp_path / "class", {"s1.zip": zipped(SUBMITTED)}))["s1"]
    unpacked = read_class(write(tmp_path / "s1", SUBMITTED))["s1"]
    assert texts(in_class) == texts(unpacked) == {"a.py": CODE, "b.py": OTHER}
    assert in_class.answers[0].text == unpacked.answers[0].text == ANSWERS


def test_several_items_with_one_id(tmp_path):
    files = {"s1.py": CODE, "s1.txt": ANSWERS, "s2.py": CODE, "s2/a.py": OTHER}
    work = read_class(write(tmp_path, files))
    assert (len(work["s1"].answers), work["s1"].attention) == (1, [])
    assert texts(work["s2"]) == {"a.py": OTHER, "s2.py": CODE}
    assert "Several files or folders have this id" in work["s2"].attention[0]


def test_ids_that_differ_only_in_case_are_flagged(tmp_path):
    work = read_class(as_zip(tmp_path, {"Bob.py": CODE, "bob.py": OTHER, "cy.py": CODE}))
    assert [bool(one.attention) for one in work.values()] == [True, True, False]
    assert texts(work["bob"]) == {"bob.py": OTHER}


def test_names_become_valid_composed_text(tmp_path):
    names = [unicodedata.normalize("NFD", "Léa"), os.fsdecode(b"a\xff"), os.fsdecode(b"a\xfe")]
    work = read_class(write(tmp_path, {f"{name}.py": CODE for name in names}))
    assert list(work) == ["Léa", "a\\udcfe", "a\\udcff"]
    assert all(one.files and msgspec.json.encode(one) for one in work.values())


def test_a_zip_with_utf8_names_that_does_not_say_so(tmp_path):
    data = zipped({"xxxxxx.py": CODE, "dir\\a.py": CODE}).replace(b"xxxxxx", "ใจ".encode())
    assert list(read_class(write(tmp_path, {"a.zip": data}) / "a.zip")) == ["dir", "ใจ"]


@pytest.mark.parametrize("results", ["results", "out/monday", "s1/results"])
def test_the_results_folder_is_not_a_student(tmp_path, results):
    write(tmp_path, {"s1/a.py": CODE, "s2.py": CODE, f"{results}/reports/s1.html": ""})
    listed = open_download(tmp_path, skip=tmp_path / "s1/.." / results)
    assert [(entry.student, entry.read().notes) for entry in listed.entries] == [
        ("s1", []),
        ("s2", []),
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("absent", "does not exist"),
        ("loop", "does not exist"),
        ("empty", "holds no submissions"),
        ("papers", "holds no submissions"),
        ("empty.zip", "holds no submissions"),
        ("cut.zip", "is damaged"),
        ("papers/a.pdf", "is not a folder"),
        ("pipe.py", "is not a folder"),
        ("out", "both the submissions and the results"),
    ],
)
def test_a_bad_source_is_one_line(tmp_path, source, message):
    files = {
        "papers/a.pdf": "",
        "empty.zip": zipped({}),
        "cut.zip": zipped(PLAIN)[:99],
        "out/a.py": "",
    }
    write(tmp_path, files)
    (tmp_path / "empty").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe.py")
    with pytest.raises(UserError, match=message) as raised:
        open_download(tmp_path / source, skip=tmp_path / "out")
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_entries_of_one_zip_are_read_by_many_processes(tmp_path, start):
    files = {f"s{number:03}/a.py": f"x = {number}\n" * 500 for number in range(300)}
    entries = open_download(as_zip(tmp_path, files)).entries
    with ProcessPoolExecutor(3, multiprocessing.get_context(start)) as pool:
        work = list(pool.map(Entry.read, entries, chunksize=10))
    assert [one.files[0].text for one in work] == list(files.values())


def test_a_download_that_vanishes_marks_the_students(tmp_path):
    entries = open_download(write(tmp_path, {"s1.py": CODE, "s2.py": CODE})).entries
    (tmp_path / "s1.py").unlink()
    assert entries[0].read().attention == ["s1.py cannot be read (No such file or directory)."]


PIECES = [
    *("a", "É", "ใ", "_", "-", " - ", ".", "..", "/", "\\", "1", "_12_34_", "LATE_", "%2F", "\n"),
    *(".py", ".zip", ".txt", ".ipynb", "_7_assignsubmission_file", "1-2 - A - Mar 9, 2031 947 PM"),
    *("h_u_attempt_2031-03-09-21-47-05", "_attempt_2031-13-40-99-00-00_"),
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sets(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join), max_size=5))
def test_any_names_give_unique_ids_and_relative_paths(tmp_path_factory, names):
    source = as_zip(tmp_path_factory.mktemp("names"), dict.fromkeys(names, CODE))
    try:
        entries = open_download(source).entries
    except UserError as error:
        assert "holds no submissions" in str(error)
        return
    ids = [entry.student for entry in entries]
    assert ids == sorted(set(ids)) and all(ids)
    for work in map(Entry.read, entries):
        assert work.files or work.attention
        assert all(not {"", ".", ".."} & set(file.name.split("/")) for file in work.files)
