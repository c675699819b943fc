"""Results, and the gradebook exports of an invented class."""

import csv

import msgspec

from grader.files import safe_stem, write_whole
from grader.gradebook.policy import load_policy
from grader.gradebook.sheet import GradeSheet
from grader.model.grade import total
from grader.model.result import Result, TaskResult

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (55100),Homework 2 (55210),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,20.00,(read only)
"Quill, Mara",40117,0048812,mquill,ML 101 A,9.50,,95.00
"Núñez, José",40118,0048813,jnunez,ML 101 A,8.00,,80.00
"Okoro, Ada",40119,0048814,aokoro,ML 101 B,7.00,12.50,65.00
"Student, Test",49999,,a1b2c3,ML 101 A,,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 812345,Mara Quill,mq@example.edu,Submitted,,20.00,Yes,\
"Sunday, 9 March 2031, 9:47 PM",-,"See me, please.
It is ""fine""."
Participant 812346,José Núñez,jn@example.edu,Submitted,,20.00,Yes,-,-,
Participant 812347,Ada Okoro,ao@example.edu,No submission,12.50,20.00,Yes,-,-,Oral exam
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Availability",\
"Total [Total Pts: up to 20 Score] |6600100","Homework 2 [Total Pts: 20 Score] |6600123",\
"Feedback to Learner"
"Quill","Mara","mquill","0048812","2031-03-09 21:47:05","Yes","","Needs Grading","See me"
"Núñez","José","jnunez","0048813","2031-03-08 10:00:00","Yes","","",""
"Okoro","Ada","aokoro","0048814","2031-03-01 09:00:00","Yes","12.50","12.50",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,\
Homework 2 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator
#0048812,#mquill,Quill,Mara,,#
#0048813,#jnunez,Núñez,José,,#
#0048814,#aokoro,Okoro,Ada,12.5,#
"""
EXPORTS = {"canvas": CANVAS, "moodle": MOODLE, "blackboard": BLACKBOARD, "brightspace": BRIGHTSPACE}


def result(student="s1", scores=(4, 4), **more):
    """A result with the tasks mae, mse, ... worth 5 points each."""
    tasks = [
        TaskResult(name, "passed" if score == 5 else "partial", score, 5, None)
        for name, score in zip(("mae", "mse", "rmse"), scores)
    ]
    more = {"status": "graded", "score": total(scores), "max_score": 10} | more
    return Result(student=student, tasks=tasks, **more)


def saved(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def write_results(folder, results):
    """The files of a results folder that an export reads."""
    (folder / "reports").mkdir(exist_ok=True)
    for each in results:
        saved(folder / "reports", f"{safe_stem(each.student)}.html", f"for {each.student}")
    write_whole(folder / "results.jsonl", msgspec.json.Encoder().encode_lines(results))
    policy = load_policy(folder)
    rows = [(each, policy.grade(each)) for each in results]
    write_whole(folder / "grades.csv", grades_csv(rows, ["mae", "mse"]))


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def grades_csv(rows, items):
    sheet = GradeSheet(items)
    for result, grade in rows:
        sheet.add(result, grade)
    return sheet.text()
