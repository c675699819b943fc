from grader import choice

sample_question = choice(
    "You add 10 to every value. What happens to their spread?",
    "It stays the same",
    {"It grows by 10": "The smallest value moves just as far as the largest."},
    "Both ends move by 10, so the distance between them does not change.",
    points=1,
)
