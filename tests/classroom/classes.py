"""A small class in a folder, and `grader grade` run on it as a real process."""

import os
import subprocess
import time

import psutil

from tests.grading import GRADER, RIGHT, grader, results_in

WRONG = RIGHT.replace("np.abs", "")
SLOW = f"import time\ntime.sleep(0.1)\n{RIGHT}"


class Classroom:
    def __init__(self, folder):
        self.source, self.out, self.temp = folder / "class", folder / "results", folder / "temp"
        self.source.mkdir()
        self.temp.mkdir()
        self.environment = os.environ | {"TMPDIR": str(self.temp)}
        self.arguments = ["grade", self.source, "--out", self.out, "--only", "mae,mse,rmse"]

    def add(self, **texts):
        for student, text in texts.items():
            (self.source / f"{student}.py").write_text(text, encoding="utf-8")

    def add_many(self, count, text):
        self.add(**{f"s{number:03}": text for number in range(count)})

    def run(self, *extra, **options):
        return grader(*self.arguments, *extra, env=self.environment, **options)

    def grade(self, *extra):
        done = self.run(*extra)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *extra, **options):
        """A run in its own process group, once it has finished a few students."""
        command = [*GRADER, *map(str, [*self.arguments, *extra])]
        process = subprocess.Popen(
            command,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **options,
        )
        wait_until(lambda: len(self.pages()) >= 4 or process.poll() is not None)
        return process

    def pages(self):
        """When each was written, by student."""
        return {path.stem: path.stat().st_mtime_ns for path in self.out.glob("reports/*")}

    def results(self):
        return results_in(self.out)

    def scores(self):
        return {student: result["score"] for student, result in self.results().items()}

    def published(self):
        return {
            path: path.read_bytes()
            for path in self.out.rglob("*")
            if path.is_file() and ".grader" not in path.parts
        }


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def all_gone(processes):
    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return lambda: all(map(gone, processes))
