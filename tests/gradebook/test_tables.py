import csv
import io
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.gradebook import tables
from grader.gradebook.cells import id_key, read_id, read_number, read_time
from tests.gradebook.samples import saved

CLEAN = 'id,name\n007,"Quill, Mara"\n8,José\n'


def read(path):
    table = tables.read_table(path, lambda row: "id" in map(tables.squash, row), "an id")
    return [row for _, row in table.records({"id": ["id"], "name": ["name"]})]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        ("id\tname\r\n007\tQuill, Mara\r\n8\tJosé\r\n", "utf-16"),
        ("sep=;\nID ;Name;\n007;Quill, Mara;\n;;\n8;José;\n;;\n", "utf-8"),
        ('Class list, "spring\'s" intake\nID\n\n' + CLEAN, "utf-8"),
        ('name, room, id\n"Quill, Mara", 4, 007\n \nJosé, 5, 8', "utf-8"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert read(saved(tmp_path, "t.csv", text, encoding)) == [
        {"id": "007", "name": "Quill, Mara"},
        {"id": "8", "name": "José"},
    ]


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (CLEAN, "cp1252", "line 3: the text is not UTF-8"),
        ("PK\x03\x04", "ascii", "workbook"),
        ("", "ascii", "no header row with an id"),
        ("id,name\n7,Quill, Mara\n", "ascii", "line 2: there are more cells"),
        ('id,name\n7,"Quill\n8,Okoro\n', "ascii", "line 2: a cell opens a quote"),
        ("id,name,Name\n", "ascii", "'name' and 'Name' could both be"),
    ],
)
def test_an_unclear_table_is_refused_with_the_cause(tmp_path, text, encoding, message):
    with pytest.raises(UserError, match=message):
        read(saved(tmp_path, "t.csv", text, encoding))


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(tables.LARGEST_FILE + 1)
    with pytest.raises(UserError, match="limit of 50 MB"):
        read(tmp_path / "t.csv")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text(",;\t\"\r\n 'aé语"), max_size=4), st.sampled_from(",;\t"))
def test_any_text_survives_any_separator(tmp_path_factory, names, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("id", "name"), *enumerate(names)])
    path = saved(tmp_path_factory.getbasetemp(), "any.csv", text.getvalue())
    assert [row["name"] for row in read(path)] == [name.strip() for name in names]


@pytest.mark.parametrize("typed", ["42", "0042", "42.0", "'0042", "#0042", '="0042"', " ４２ "])
def test_ids_as_spreadsheets_leave_them(typed):
    assert id_key(typed) == "42"


def test_different_ids_stay_different():
    assert len(set(map(id_key, ["42", "420", "4.2", "s042", "s42", "0", "4-2"]))) == 7


def test_an_id_that_a_spreadsheet_rounded_is_refused():
    with pytest.raises(UserError, match="rounded the id"):
        read_id("1.23457E+11")


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[("7,5", "7.5"), ("７.５", "7.5"), ("0,125", "0.125"), (".5", "0.5"), ("7.5E+00", "7.5")],
        *[("1,000.00", "1000"), ("1.000,50", "1000.5"), ("1\xa0000,5", "1000.5")],
    ],
)
def test_numbers(typed, number):
    assert read_number(typed) == Decimal(number)


@pytest.mark.parametrize("typed", ["1,000", "nan", "inf", "-1", "+1", "50%", "7/10", "1e99", ""])
def test_unclear_numbers_are_refused(typed):
    with pytest.raises(UserError):
        read_number(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *["2031-03-14", "2031-03-14T23:59", "2031/03/14 23:59:00", "14.03.2031 23:59"],
        *["3/14/2031 11:59 PM", "14/03/31 23:59", "14 Mar 2031 23:59"],
        "Friday, 14 March 2031, 11:59\u202fPM",
    ],
)
def test_times(typed):
    assert read_time(typed) == datetime(2031, 3, 14, 23, 59)


def test_offsets_and_midnight():
    assert read_time("2031-03-14 05:30+0530") == datetime(2031, 3, 14, tzinfo=UTC)
    assert read_time("2031-03-14 12:05 am") == datetime(2031, 3, 14, 0, 5)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("3/9/2031 23:59", "could be 2031-03-09 or 2031-09-03"),
        *[(typed, "not a date") for typed in ("47920", "2031-02-30", "2031-03-14 25:00", "Friday")],
        ("2031-03-14 23:59 EST", "not a date"),
    ],
)
def test_unclear_times_are_refused(typed, message):
    with pytest.raises(UserError, match=message):
        read_time(typed)
