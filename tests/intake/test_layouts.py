from datetime import UTC, datetime

import pytest

from grader.errors import UserError
from grader.intake import open_download
from tests.intake.making import CODE, OLD, OTHER, as_zip, read_class, texts, write, zipped


def in_folder(files):
    return {f"export/{name}": content for name, content in files.items()}


@pytest.fixture(
    params=[
        write,
        as_zip,
        lambda folder, files: write(folder, in_folder(files)),
        lambda folder, files: as_zip(folder, {**in_folder(files), "__MACOSX/export/._a": "x"}),
        lambda folder, files: as_zip(folder, files).parent,
    ],
    ids=["unpacked", "zipped", "unpacked into a folder", "zipped again", "zip in a folder"],
)
def download(request, tmp_path):
    return lambda files: request.param(tmp_path, files)


def test_canvas(download):
    source = download(
        {
            "quillmara_40117_9930021_lin_reg_2_3.py": CODE,
            "สมชายใจดี_LATE_40118_9930022_work.zip": zipped({"work/a.py": CODE}),
            "o_neilsam_40119_text.html": "<p>sorry</p>",
            "anon_k3Zp9_9930023_a.py": CODE,
            "LATE_anon_12345_9930024_a.py": CODE,
            "stray.py": CODE,
        }
    )
    listed, work = open_download(source), read_class(source)
    assert listed.layout == "canvas"
    assert listed.unmatched == ["stray.py: not named as in a Canvas download"]
    assert {id: (w.name, w.late, list(texts(w))) for id, w in work.items()} == {
        "40117": ("quillmara", False, ["lin_reg_2_3.py"]),
        "40118": ("สมชายใจดี", True, ["work/a.py"]),
        "40119": ("o_neilsam", False, []),
        "anon_k3Zp9": ("", False, ["a.py"]),
        "anon_12345": ("", True, ["a.py"]),
    }
    assert work["40117"].origin == ["quillmara_40117_9930021_lin_reg_2_3.py"]
    assert work["40118"].submitted_at is None
    assert "text.html" in work["40119"].attention[0]


@pytest.mark.parametrize(
    ("uploads", "names"),
    [
        (["helper-1.py", "main-12.py"], ["helper.py", "main.py"]),
        (["hw-1.v2.py"], ["hw.v2.py"]),
        (["hw-1-1.py"], ["hw.py"]),
        (["part-1.py", "part-2.py"], ["part-1.py", "part-2.py"]),
        (["hw.py", "hw-1.py"], ["hw.py", "hw-1.py"]),
    ],
)
def test_canvas_renaming_is_undone_and_costs_nothing(tmp_path, uploads, names):
    files = {f"quillmara_40117_99{n}_{name}": CODE for n, name in enumerate(uploads)}
    work = read_class(write(tmp_path, files))["40117"]
    assert (list(texts(work)), work.attention) == (names, [])


def test_numbers_in_plain_names_do_not_make_a_canvas_download(tmp_path):
    write(tmp_path, {"ann_2031_1_hw.py": CODE, "bob_2031_1_hw.py": CODE})
    assert list(read_class(tmp_path)) == ["ann_2031_1_hw", "bob_2031_1_hw"]


def test_one_lms_name_does_not_take_over_a_plain_class(tmp_path):
    write(tmp_path, {"s1.py": CODE, "s2.py": CODE, "ann_7_8_hw.py": CODE})
    assert list(read_class(tmp_path)) == ["ann_7_8_hw", "s1", "s2"]


def test_moodle(download):
    source = download(
        {
            "Mara Quill_812345_assignsubmission_file/src/a.py": CODE,
            "Mara Quill_812345_assignsubmission_onlinetext/onlinetext.html": "<p>hello</p>",
            "Team Heron-Sam Ode_812346_assignsubmission_file_/a.py": CODE,
            "Participant_812347_assignsubmission_file_my_1_2_a.py": CODE,
            "Participant_812347_assignsubmission_file_helper.py": OTHER,
            "Default group_assignsubmission_file/a.py": CODE,
        }
    )
    work = read_class(source)
    assert open_download(source).layout == "moodle"
    assert {id: (w.name, list(texts(w)), bool(w.attention)) for id, w in work.items()} == {
        "812345": ("Mara Quill", ["src/a.py"], False),
        "812346": ("Team Heron-Sam Ode", ["a.py"], False),
        "812347": ("Participant", ["helper.py", "my_1_2_a.py"], False),
        "Default group": ("Default group", ["a.py"], True),
    }


def attempt(username, time, files, name="Mara Quill", comment="None."):
    stem = f"Home_work 2_{username}_attempt_2031-03-{time}"
    stored = {own: f"{stem}_{own.replace('ä', 'a-')}" for own in files}
    listing = "".join(f"\tOriginal filename: {own}\n\tFilename: {stored[own]}\n\n" for own in files)
    receipt = (
        f"Name: {name} ({username})\nAssignment: Home_work 2\nCurrent Mark: Needs Marking\n\n"
        f"Comments:\n{comment}\n\nFiles:\n{listing}"
    )
    return {f"{stem}.txt": receipt.replace("\n", "\r\n")} | {stored[f]: files[f] for f in files}


def test_blackboard(download):
    source = download(
        attempt("m_quill", "09-21-47-05", {"a.py": OLD})
        | attempt("m_quill", "10-08-00-00", {"final.py": CODE, "hälper.py": OTHER})
        | attempt("sode", "09-10-00-00", {}, name="Sam (Sammy) Ode")
        | {"Home_work 2_no_receipt_attempt_2031-03-09-10-00-00_my%20a.py": CODE}
    )
    listed, work = open_download(source), read_class(source)
    assert (listed.layout, listed.unmatched) == ("blackboard", [])
    assert texts(work["m_quill"]) == {"final.py": CODE, "hälper.py": OTHER}
    assert work["m_quill"].submitted_at == datetime(2031, 3, 10, 8)
    assert work["m_quill"].notes == ["The last of 2 attempts was taken (2031-03-10 08:00)."]
    assert (work["sode"].name, work["sode"].files) == ("Sam (Sammy) Ode", [])
    assert work["sode"].attention == ["No code or quiz answers were found."]
    assert texts(work["no_receipt"]) == {"my a.py": CODE}


def test_a_blackboard_receipt_speaks_only_for_its_own_attempt(tmp_path):
    first = attempt("ann", "09-10-00-00", {"a.py": CODE})
    quoted = f"\tOriginal filename: a.pdf\n\tFilename: {list(first)[1]}"
    second = attempt("bob", "09-10-00-00", {"a.py": CODE}, comment=quoted)
    assert texts(read_class(as_zip(tmp_path, first | second))["ann"]) == {"a.py": CODE}


def test_a_blackboard_username_may_end_in_an_underscore(tmp_path):
    source = as_zip(tmp_path, {"Homework_ann__attempt_2031-03-09-10-00-00_a.py": CODE})
    assert list(read_class(source)) == ["ann_"]


def test_brightspace(download):
    source = download(
        {
            "51873-20944 - Anne-Marie Quill - Mar 9, 2031 947 PM - lin - reg.py": CODE,
            "51873-20944 - Anne-Marie Quill - Mar 9, 2031 1005 AM - lin - reg.py": OLD,
            "51874-20944 - Sam Ode - Mar 10, 2031 12:05 AM/a.py": CODE,
            "51875-20944- Sam Ode- 9 September, 2031 1230 PM- a.py": CODE,
            "index.html": "<html>",
        }
    )
    listed, work = open_download(source), read_class(source)
    assert listed.layout == "brightspace"
    assert listed.unmatched == ["index.html: not named as in a Brightspace download"]
    assert {id: (w.name, w.submitted_at, texts(w)) for id, w in work.items()} == {
        "51873": ("Anne-Marie Quill", datetime(2031, 3, 9, 21, 47), {"lin - reg.py": CODE}),
        "51874": ("Sam Ode", datetime(2031, 3, 10, 0, 5), {"a.py": CODE}),
        "51875": ("Sam Ode", datetime(2031, 9, 9, 12, 30), {"a.py": CODE}),
    }


def test_brightspace_dates_in_another_language_are_not_guessed(tmp_path):
    files = {
        "1-9 - Aino Virta - 9 marraskuuta 2031 2147 - a.py": CODE,
        "2-9 - Léa Roux - 9 juin 2031 21h47 - a.py": OLD,
        "2-9 - Léa Roux - 1 juil. 2031 08h00 - a.py": CODE,
    }
    work = read_class(write(tmp_path, files))
    assert (work["1"].submitted_at, work["1"].attention) == (None, [])
    assert "last attempt is not known" in work["2"].attention[0]


def two_attempts(tmp_path, first, second):
    stem = "1-9 - Mara Quill - Mar {}, 2031 947 PM/{}"
    files = {
        stem.format(day, name): content
        for day, uploads in ((9, first), (10, second))
        for name, content in uploads.items()
    }
    return read_class(write(tmp_path, files))["1"]


def test_files_uploaded_one_at_a_time_are_all_graded(tmp_path):
    work = two_attempts(tmp_path, {"a.py": CODE}, {"b.py": OTHER})
    assert (texts(work), work.attention) == ({"a.py": CODE, "b.py": OTHER}, [])
    assert work.submitted_at.day == 10
    assert "Kept from an earlier attempt (2031-03-09 21:47): a.py." in work.notes


def test_a_last_attempt_that_drops_an_answer_is_flagged(tmp_path):
    kept = CODE + "def mse(a, b): ...\n"
    work = two_attempts(tmp_path, {"a.py": kept + OTHER}, {"b.py": kept})
    assert list(texts(work)) == ["b.py"]
    assert work.attention == ["a.py was replaced by a later attempt, which lacks relu."]


def test_an_unreadable_last_attempt_falls_back_with_the_earlier_time(tmp_path):
    work = two_attempts(tmp_path, {"a.py": CODE}, {"a.zip": b"PK junk"})
    assert (texts(work), work.submitted_at.day) == ({"a.py": CODE}, 9)
    assert "a.zip is damaged" in work.attention[0]
    assert "an earlier one was used" in work.attention[1]


INDEX = """---
submission_1:
  :submitters:
  - :name: Mara Quill
    :sid: 0123
    :email: mara@example.org
  - :name: Sam Ode
    :sid:
    :email: sam@example.org
  :created_at: 2031-03-09 21:47:05.120000000 Z
submission_2:
  :submitters:
  - :name: Léa Roux
    :sid: '77'
  :created_at: 2031-03-09 13:47:05.000000000 -08:00
  :history:
  - :id: 5
    :created_at: 2031-03-01 10:00:00.000000000 Z
submission_3:
  :submitters:
  - :name: Noor Vale
    :sid: '78'
"""


def test_gradescope(download):
    folders = {f"submission_{number}/a.py": CODE for number in (1, 2, 9)}
    source = download({"submission_metadata.yml": INDEX, **folders})
    listed, work = open_download(source), read_class(source)
    assert listed.layout == "gradescope"
    assert listed.unmatched == ["submission_9: not named as in a Gradescope download"]
    assert list(work) == ["0123", "77", "78", "sam@example.org"]
    assert texts(work["0123"]) == texts(work["sam@example.org"]) == {"a.py": CODE}
    assert work["0123"].notes == ["Group work by Mara Quill, Sam Ode."]
    assert work["0123"].submitted_at == datetime(2031, 3, 9, 21, 47, 5, 120000, UTC)
    assert work["77"].submitted_at == datetime(2031, 3, 9, 21, 47, 5, tzinfo=UTC)
    assert "submission_3, which is not in the export" in work["78"].attention[0]


def test_two_people_who_typed_one_id_are_kept_apart(tmp_path):
    files = {"submission_2/a.py": CODE, "submission_3/a.py": OLD}
    write(tmp_path, {"submission_metadata.yml": INDEX.replace("'78'", "'77'"), **files})
    work = read_class(tmp_path)
    assert texts(work["77 (1)"]) == {"a.py": CODE}
    assert texts(work["77 (2)"]) == {"a.py": OLD}
    assert "share an id" in work["77 (1)"].attention[0]


@pytest.mark.parametrize("index", ["a: [", "just words", ""])
def test_a_damaged_gradescope_index_is_an_error(tmp_path, index):
    write(tmp_path, {"submission_metadata.yml": index, "submission_1/a.py": CODE})
    with pytest.raises(UserError, match=r"submission_metadata\.yml is damaged"):
        open_download(tmp_path)


def test_numbered_files_are_not_silently_taken_for_one_canvas_student(tmp_path):
    for folder, numbers in ("padded", ["001", "002", "003"]), ("bare", ["1", "2", "3"]):
        (tmp_path / folder).mkdir()
        for number in numbers:
            (tmp_path / folder / f"hw_2031_{number}_work.py").write_bytes(b"x = 1")
    assert len(open_download(tmp_path / "padded").entries) == 3
    [entry] = open_download(tmp_path / "bare").entries
    assert "several students" in entry.attention[0]
