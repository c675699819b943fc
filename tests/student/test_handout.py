import ast
import inspect
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions

import pytest

from grader.cli import COMMANDS
from grader.course.compiler import compile_suite, declared_units
from grader.course.folder import Course
from grader.student.handout.wheel import engine_wheel, requirements
from grader.student.workspace import Workspace
from tests.browser import DARK, PHONE, accessibility_faults, chromium, opened, scrolls_sideways
from tests.student.handouts import ONLY, RIGHT, fill, grader, python


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole")
    assert grader("handout", "--out", out).exit_code == 0
    return out


def contents(root):
    """Every file, and every file in an archive."""
    found = {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}
    for name, content in list(found.items()):
        if zipfile.is_zipfile(io.BytesIO(content)):
            archive = zipfile.ZipFile(io.BytesIO(content))
            found |= {f"{name}/{member}": archive.read(member) for member in archive.namelist()}
    return found


def bodies(source):
    """The code of each top-level function or class, in a form that comments do not change."""
    tree = ast.parse(source)
    kinds = ast.FunctionDef | ast.ClassDef
    return {ast.unparse(node) for node in tree.body if isinstance(node, kinds)}


def test_nothing_secret_is_in_it(whole):
    course, files = Course(), contents(whole)
    assert not [name for name in files if re.search("reference|exercises|solutions|mistakes", name)]
    everything = b"\n".join(files.values())

    secret = [*(course.root / "reference").rglob("*.py"), *course.exercises.glob("*/solutions.py")]
    shipped = set().union(*(bodies(files[name]) for name in files if name.endswith(".py")))
    assert not shipped & set().union(*(bodies(path.read_bytes()) for path in secret))
    for task in [task for unit in declared_units(course) for task in unit.tasks]:
        for code in [task.reference, *(wrong for wrong, _ in task.mistakes[:1])]:
            last_lines = "".join(inspect.getsourcelines(code)[0][-2:]).strip()
            assert last_lines.encode() not in everything, task.id

    graded = compile_suite(course, "a secret")
    students = Workspace(whole).suite
    for task, theirs in zip(graded.tasks, students.tasks, strict=True):
        assert task.hidden.cases and not (theirs.hidden.payload or theirs.samples.payload)
        assert all(len(one.outputs) == len(theirs.visible.cases) for one in theirs.mistakes)
    for question, theirs in zip(graded.questions, students.questions, strict=True):
        if not question.practice:
            assert not any(variant.key for variant in theirs.variants)
            assert question.variants[0].key.solution.encode() not in everything, question.id


def test_the_wheel_has_all_that_its_modules_import():
    for autograder in False, True:
        wheel = zipfile.ZipFile(io.BytesIO(engine_wheel(autograder=autograder)[1]))
        names = wheel.namelist()
        about = wheel.read(next(name for name in names if name.endswith("METADATA"))).decode()
        # These come with jinja2 and sympy; the last three are for whole classes and confinement.
        known = {"markupsafe", "mpmath", "pyyaml", "landlock", "pyseccomp"}
        known.update(re.findall(r"Requires-Dist: ([\w-]+)", about))
        providers = packages_distributions()
        for name in names:
            if name.endswith(".py") and name not in (
                "grader/__init__.py",
                "grader/gradescope/build.py",
            ):
                source = wheel.read(name).decode()
                for module in re.findall(
                    r"^ *(?:from|import) ([\w.]+)(?: import|$| as)", source, re.M
                ):
                    top, path = module.partition(".")[0], module.replace(".", "/")
                    if top == "grader":
                        assert f"{path}.py" in names or f"{path}/__init__.py" in names, name
                    elif top not in sys.stdlib_module_names:
                        assert providers[top][0].lower().replace("_", "-") in known, name


def test_packages_that_a_course_allows_are_installed_too():
    assert requirements("./a.whl", ["numpy", "sklearn"]) == "./a.whl\nscikit-learn\n"


def test_two_commands_in_an_empty_environment(handout, tmp_path):
    python("-m", "venv", "--without-pip", tmp_path / "env", check=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = ["-m", "pip", "--python", shutil.which("python", path=scripts)]
    python(*pip, "install", "--no-compile", "-r", "requirements.txt", check=True)

    def run(program, *arguments):
        command = [shutil.which(program, path=scripts), *arguments]
        bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(command, env=bare, input=b"7\n", capture_output=True)
        return (done.stdout + done.stderr).decode()

    fill(handout, **RIGHT | {"mae": "return np.mean(y_true - y_pred)"})
    assert "Next: fix mae" in run("grader", "check", "--report")
    assert "1 failed, 5 passed" in run("pytest")
    assert "mae_by_hand" in run("grader", "quiz")
    assert re.findall(r"^  ([a-z]+)  ", run("grader", "--help"), re.M) == list(COMMANDS)[-4:]
    assert run("grader", "grade", ".", "--out", "x").startswith(
        "Error: `grader grade` is for course"
    )
    assert "No module named 'reference'" in run("python", "-c", "import reference")
    [installed] = (tmp_path / "env").glob("**/site-packages/grader")
    assert [path.name for path in (installed / "bundled").iterdir()] == ["templates"]


def test_an_installed_grader_gives_the_same_wheel_as_a_checkout(tmp_path):
    course = Course()
    unwanted = shutil.ignore_patterns("__pycache__")
    shutil.copytree(course.root / "grader", tmp_path / "grader", ignore=unwanted)
    for name in "exercises", "reference", "templates":
        shutil.copytree(course.root / name, tmp_path / "grader" / "bundled" / name, ignore=unwanted)
    python("-m", "grader", "handout", "--out", "out", "--only", "mae", cwd=tmp_path, check=True)
    name, wheel = engine_wheel()
    theirs = zipfile.ZipFile(tmp_path / "out" / "checker" / name)
    assert theirs.namelist() == zipfile.ZipFile(io.BytesIO(wheel)).namelist()


@pytest.mark.parametrize("only", [ONLY, "relu", "mae_by_hand"])
def test_a_students_work_is_never_overwritten(handout, only):
    fill(handout, mae=RIGHT["mae"])
    before = contents(handout)
    refused = grader("handout", "--out", handout, "--only", only)
    assert refused.exit_code == 1 and "regression_metrics.py" in refused.output
    assert contents(handout) == before


@pytest.mark.parametrize("name", ["README.md", "answers.txt", "submission.zip", "solved.py"])
def test_other_work_is_neither_overwritten_nor_handed_out(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    assert grader("handout", "--out", tmp_path, "--only", "mae").exit_code == 1
    assert contents(tmp_path) == {name: b"mine"}


def test_an_untouched_handout_is_replaced_whole(handout):
    (handout / "notes.txt").write_bytes(b"mine")
    assert grader("handout", "--out", handout, "--only", "relu").exit_code == 0
    assert sorted(path.name for path in handout.glob("*.py")) == ["activations.py", "test_tasks.py"]
    assert (handout / "notes.txt").read_bytes() == b"mine"


def test_a_handout_of_questions_alone_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert grader("handout", "--out", ".", "--only", "mae_by_hand").exit_code == 0
    assert "Next: `grader quiz`" in grader("check").output


def test_modules_and_notebooks_hold_the_courses_stubs(whole):
    course = Course()
    for unit in course.units:
        stub = ast.parse((course.exercises / unit / "stub.py").read_bytes())
        assert ast.dump(ast.parse((whole / f"{unit}.py").read_bytes())) == ast.dump(stub)
        cells = json.loads((whole / f"{unit}.ipynb").read_bytes())["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        assert bodies(code) == bodies(ast.unparse(stub))


def test_the_pages_in_a_browser(whole):
    with chromium() as browser, opened(browser, whole / "index.html", **PHONE, **DARK) as page:
        assert accessibility_faults(page) == []
        page.get_by_role("link", name="Linear regression").click()
        page.locator("#task-pearson summary").click()
        assert page.locator("#task-pearson math").is_visible()
        assert "def predict(self, X)" in page.inner_text("#task-LinearRegression")
        assert accessibility_faults(page) == [] and not scrolls_sideways(page)
