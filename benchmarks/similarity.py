"""Misses, false alarms and time of `grader similarity` on generated classes with planted copies.

python -m benchmarks.similarity [SIZE ...] [--seed N]
"""

import argparse
import random
import resource
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.similarity_class import ANSWERS, TASKS, disguised, independent_answers
from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.gradebook.similarity import find_similar
from grader.gradebook.similarity.findings import REFERENCE_LABEL as REFERENCE
from grader.intake import open_download, read_folder
from grader.judge.statements import split
from grader.report.similarity_page import similarity_page

# kind: how many of the answers are copied
KINDS = {
    "verbatim": len(ANSWERS),
    "disguised": len(ANSWERS),
    "disguised and padded": len(ANSWERS),
    "half, disguised": len(ANSWERS) // 2,
    "three answers, disguised": 3,
    "reference, disguised": len(ANSWERS),
}
STUDENTS_PER_COPY = 100  # of each kind
RING = 8  # students who share one disguised source


def planted_class(size: int, seed: int) -> tuple[dict[str, list[str]], dict[str, tuple[str, str]]]:
    """Each student's answers, and for each copier the kind of copy and its source."""
    draw = random.Random(seed)
    answers = {f"s{number:05}": independent_answers(draw) for number in range(size)}
    files = read_folder(Course().root / "reference", REFERENCE).files
    defined = {one.name: one.text for file in files for one in split(file)}
    sources = answers | {REFERENCE: [defined[task] for task in TASKS]}
    free = draw.sample(list(answers), size)
    copies = {}
    for kind in list(KINDS) * (size // STUDENTS_PER_COPY):
        copies[free.pop()] = (kind, REFERENCE if kind.startswith("reference") else free.pop())
    source = free.pop()
    copies |= {free.pop(): ("ring", source) for _ in range(RING - 1)}
    for student, (kind, source) in copies.items():
        for task in draw.sample(range(len(TASKS)), KINDS.get(kind, len(TASKS))):
            answer = sources[source][task]
            if kind != "verbatim":
                answer = disguised(answer, draw, padded="padded" in kind)
            answers[student][task] = answer
        draw.shuffle(answers[student])
    return answers, copies


def measure(size: int, seed: int) -> None:
    answers, copies = planted_class(size, seed)
    with tempfile.TemporaryDirectory() as folder:
        for student, texts in answers.items():
            Path(folder, f"{student}.py").write_text("\n\n\n".join(texts), encoding="utf-8")
        start = time.process_time()
        findings = find_similar(open_download(Path(folder)), Course(), TASKS)
        page = similarity_page(findings)
        seconds = time.process_time() - start

    def source(student: str) -> str:
        return copies[student][1] if student in copies else student

    pairs = [[party.label for party in pair.parties] for pair in findings.pairs]
    true = [pair for pair in pairs if source(pair[0]) == source(pair[1])]
    caught = {student for pair in true for student in pair}
    planted = Counter(kind for kind, _ in copies.values())
    missed = Counter(kind for student, (kind, _) in copies.items() if student not in caught)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{size:,} students: {seconds:.1f} s of CPU, {peak:.0f} MB, page {len(page) / 1e6:.1f} MB"
    )
    print(f"  false alarms: {len(pairs) - len(true)} of {len(pairs)} pairs listed")
    for kind, count in planted.items():
        print(f"  {kind}: missed {missed[kind]} of {count}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[300, 1_000, 10_000])
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    compile_suite(Course(), None, TASKS)  # or the first size alone would pay for the imports
    for size in arguments.sizes:
        measure(size, arguments.seed)
