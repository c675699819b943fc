"""How often and how fast typed formulas get the right verdict, on the model-labelled corpus.

Run from the project's root: python -m benchmarks.formulas
"""

import statistics
import time

from grader.formulas import compare
from tests.formulas.labelled import FOLDER, examples

REFUSALS = {
    "9^9^9^9": "9^9^9^9",
    "deep nesting": "(" * 150 + "x" + ")" * 150,
    "a megabyte": "x+" * 500_000 + "x",
    "eight million terms": "sum_{i=1}^{200} sum_{j=1}^{200} sum_{k=1}^{200} x_ijk",
}


def timed(expected, typed, variables):
    """The verdict and its CPU time in milliseconds."""
    start = time.process_time()
    kind = compare(expected, typed, variables).kind
    return kind, (time.process_time() - start) * 1000


def main():
    print(f"first check, which loads mpmath: {timed('x', 'x', ['x'])[1]:.0f} ms")
    for path in sorted(FOLDER.glob("*.txt")):
        runs = [(each.kind, *timed(*each[:3])) for each in examples(path)]
        right = sum(label == kind for label, kind, _ in runs)
        accepted = sum(label != kind == "equivalent" for label, kind, _ in runs)
        percentiles = statistics.quantiles([ms for _, _, ms in runs], n=100)
        print(
            f"{path.stem}: {right} of {len(runs)} right, {accepted} wrongly accepted, "
            f"median {percentiles[49]:.1f} ms, 95th percentile {percentiles[94]:.1f} ms"
        )
    for name, typed in REFUSALS.items():
        kind, ms = timed("x", typed, ["x"])
        print(f"{name}: {kind} in {ms:.1f} ms")


if __name__ == "__main__":
    main()
