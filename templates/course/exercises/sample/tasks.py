from reference.sample import sample_spread

from grader import call, task

spread = task(
    sample_spread,
    examples={"three values": call([4, 9, 2]).gives(7)},
    hidden={"whole numbers": lambda rng, n: call(rng.integers(-50, 50, n))},
    hints=["Only two of the values matter.", "They may be anywhere in the array."],
)


@spread.mistake("You compare the last value with the first, but the values are not sorted.")
def assumes_sorted(values):
    return values[-1] - values[0]
