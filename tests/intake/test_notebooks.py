import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.intake import notebook_source
from tests.intake.making import CODE, OLD, notebook, read_files, texts


def python(cell):
    return notebook_source("a.ipynb", [(1, cell)]).text


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\nx = 1",
        "!pip install numpy \\\n  scipy\nx = 1",
        "pip install numpy\nx = 1",
        "!echo it's (\n!!ls\nx = 1",
        "files = !ls\na, b = %who_ls\nx = 1",
        "np.mean?\n??np.mean\n/print 1\nx = 1",
        "if True:\n    !pip install numpy\nx = 1",
        "%%time\nx = 1",
        "\n#@title Fit\n%%capture out\n%%timeit -n 1\nx = 1",
        "%%time\n  x = 1",
        "%time x = 1",
        "x = %time 3 - 2",
        "x = 1\n%timeit x = 2",
        "    if True:\n        x = 1",
        ">>> if True:\n...     x = 1\n...",
        "In [3]: if True:\n   ...:     x = 1",
        "x = (7\n%len('ab'))",
        "x = 7 \\\n%len('ab')",
        "x = int(2\n!= 3)",
        "x = '''\n!ls\n'''.count('!ls\\n') - '''\n%time a'''.count('%time') + 1",
        "x = len('(') # (\n!ls",
        "x = len('\\'')\n!ls",
        "cd = 1\r\nx = cd\r\n",
        'def f():\n    """Why?\n    >>> f()\n    """\nx = f.__doc__.count(">>>")',
    ],
)
def test_a_cell_becomes_python_with_the_same_lines(cell):
    namespace = {}
    exec(python(cell), namespace)
    assert namespace["x"] == 1
    assert python(cell).count("\n") == cell.count("\n") + 1


def test_other_languages_are_not_run_and_are_listed(tmp_path):
    cells = ["%%bash\ntouch made\n", "!touch made\n%%time", CODE]
    work = read_files(tmp_path, {"a.ipynb": notebook(*cells)})
    assert all(line[0] == "#" for line in work.files[0].text.split("\n")[:5])
    assert work.notes == [
        "Skipped in a.ipynb, as not Python: %%bash (cell 1), !touch made (cell 2), %%time (cell 2)."
    ]


def test_lines_point_at_cell_and_line(tmp_path):
    cells = [{"cell_type": "markdown", "source": "# Title"}, "", "%%time\n" + CODE, OLD]
    [file] = read_files(tmp_path, {"a.ipynb": notebook(*cells)}).files
    returns = [n for n, line in enumerate(file.text.split("\n"), 1) if "return" in line]
    assert [file.locate(line) for line in returns] == [(3, 3), (4, 2)]


CELL = {"cell_type": "code", "source": CODE}


@pytest.mark.parametrize(
    "content",
    [
        notebook(CELL | {"metadata": {"id": "a"}}, nbformat=4, metadata={"widgets": {"x": {}}}),
        notebook({"cell_type": "markdown", "source": [], "outputs": []}, CELL | {"id": 3}),
        notebook(None, 7, {}, {"cell_type": "new", "source": "?"}, {"source": None}, CELL),
        notebook(CELL | {"metadata": {"nbgrader": {"grade_id": None}}}, nbformat="4"),
        notebook(CELL | {"outputs": [{"data": [float("nan"), "\ud83d"]}]}),
        json.dumps({"worksheets": [{"cells": [{"cell_type": "code", "input": [CODE]}]}]}),
        notebook(CELL).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps({"cells": [CELL], "title": "ค่า Ő"}, ensure_ascii=False),
    ],
)
def test_notebooks_that_fail_the_schema_are_read(tmp_path, content):
    work = read_files(tmp_path, {"a.ipynb": content})
    assert (texts(work), work.attention) == ({"a.ipynb": CODE + "\n"}, [])


def test_code_in_a_text_cell_is_pointed_out(tmp_path):
    cells = [{"cell_type": "markdown", "source": text} for text in (CODE, f"```\n{CODE}```")]
    work = read_files(tmp_path, {"a.ipynb": notebook(*cells)})
    assert work.notes == ["Cell 1 of a.ipynb is a text cell, so the code in it was not run."]


def test_a_module_that_the_notebook_writes_can_be_imported(tmp_path):
    cells = ["import helper", f"%%writefile helper.py\n{CODE}"]
    _, helper = read_files(tmp_path, {"hw/a.ipynb": notebook(*cells)}).files
    assert (helper.name, helper.locate(2)) == ("hw/helper.py", (2, 2))
    assert CODE in helper.text


def test_run_imports_the_students_own_module():
    assert python("%run ./helper.py").startswith("from helper import *")


def test_colab_export_keeps_a_timed_function(tmp_path):
    commented = "".join(f"# {line}\n" for line in ["%%time", *CODE.splitlines()])
    script = (
        f"# Commented out IPython magic to ensure Python compatibility.\n{commented}\n# x = 1\n"
    )
    [file] = read_files(tmp_path, {"a.py": script}).files
    assert file.text.split("\n", 2)[2] == f"{CODE}\n# x = 1\n"


PIECES = ["%", "%%time", "!", "?", "'", '"""', "\\", "(", ")", "#", ">>> ", " ", "x", "=", "\n"]
TEXT = st.lists(st.sampled_from([*PIECES, "\ud800", "\x0c", "\u2028"]), max_size=20).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(TEXT, min_size=1, max_size=3))
def test_any_cells_keep_their_lines(cells):
    file = notebook_source("a.ipynb", list(enumerate(cells, 1)))
    places = [
        (n, line + 1) for n, cell in enumerate(cells, 1) for line in range(cell.count("\n") + 1)
    ]
    assert [file.locate(line + 1) for line in range(file.text.count("\n"))] == places
    msgspec.json.encode(file)
