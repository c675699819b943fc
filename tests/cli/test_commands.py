"""What holds for the command line as a whole."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import click

from grader.cli import COMMANDS, main
from tests.grading import RIGHT, grader

ROOT = Path(__file__).parents[2]


def shown_commands(program):
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        for line in re.findall(rf"^{program} (.+)", page.read_text(encoding="utf-8"), re.M):
            yield shlex.split(line, comments=True)


def test_help_loads_neither_numpy_nor_sympy():
    command = [sys.executable, "-X", "importtime", "-m", "grader", "--help"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert re.findall(r"^  ([a-z]+)  ", run.stdout, re.M) == list(COMMANDS)
    assert "click" in run.stderr and not re.search("numpy|sympy", run.stderr)


def test_the_manuals_commands_parse():
    shown = list(shown_commands("grader"))
    assert len(shown) > 15
    for name, *arguments in shown:
        main.get_command(click.Context(main), name).make_context(name, arguments)


def test_the_manuals_cluster_listens_on_loopback_alone():
    scheduler, worker = shown_commands("dask")
    for words in scheduler, worker:
        for option in "--host", "--dashboard-address":
            assert words[words.index(option) + 1].startswith("127.0.0.1")


def test_the_mean_is_rounded_alike_in_the_terminal_and_on_the_class_page(tmp_path):
    source, out = tmp_path / "class", tmp_path / "out"
    source.mkdir()
    for number, text in enumerate([RIGHT, *["def mae(a, b): return 0"] * 7]):
        (source / f"s{number}.py").write_text(text, encoding="utf-8")
    assert "Mean 0.13 of 1;" in grader("grade", source, "--out", out, "--only", "mae").stdout
    assert "Mean<b>0.13 " in (out / "index.html").read_text(encoding="utf-8")
