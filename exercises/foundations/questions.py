from random import Random

from exercises.working import short, squares, steps, vector
from grader import (
    Asked,
    choice,
    choices,
    generated,
    matching,
    number,
    ordering,
    short_text,
    true_false,
)
from reference.foundations import candidate_predictions, training_errors

INTRODUCTION = "Neural networks: Introduction"
ETHICS = "Neural networks: Ethical, practical and real-world notes"

narrowest_field = matching(
    "Give each system the narrowest name that fits it.",
    {
        "A tax adviser that follows rules written by accountants": "Artificial intelligence",
        "A decision tree grown from past loans": "Machine learning",
        "A network of 50 layers trained on raw X-ray images": "Deep learning",
    },
    "All three are AI. The last two learn from data, and only the last learns its own features "
    "through many layers.",
    points=1,
    reread="Foundations, 1.1 and 1.2",
)

nested_fields = true_false(
    "A system can count as artificial intelligence without learning anything from data.",
    True,
    "Deep learning lies inside machine learning, which lies inside AI. The rest of AI includes "
    "systems that only follow written rules.",
    reread="Foundations, 1.1 and 10",
)

rules_or_data = choice(
    "For which job are written rules a better choice than a learned model?",
    "Working out sales tax from a published table",
    {
        "Reading the handwritten postcodes on letters": "Nobody can write rules for every hand.",
        "Spotting new kinds of fraud in card payments": "Its patterns keep changing.",
        "Turning recorded speech into text": "Voices vary too much for written rules.",
    },
    "Where the exact rule is known, learning could only approximate it.",
    reread="Foundations, 1.1",
)

task_experience_measure = matching(
    "A program learns to pick out ripe mangoes. Which part does each of these play?",
    {
        "Calling the mango in a new photo ripe or unripe": "Task",
        "5,000 photos that a grower has labelled": "Experience",
        "The share of new photos that it gets right": "Performance measure",
    },
    "It has learned if more experience makes it better at the task, as the measure sees it.",
    points=1,
    reread="Foundations, 1.1",
)

features_by_depth = ordering(
    "A deep network recognises bicycles. Order what its layers respond to, from the input onwards.",
    ["Short edges", "Textures, such as a tyre's tread", "Parts, such as a wheel", "Whole bicycles"],
    "Each layer combines the patterns of the one before into something larger.",
    reread="Foundations, 1.1",
)

what_depth_replaces = choice(
    "A team moves from logistic regression to a deep network that reads raw pixels. Which work "
    "is it most likely to save?",
    "Designing features by hand",
    {
        "Collecting labelled examples": "Deep networks usually need more of them.",
        "Testing on held-out images": "A more flexible model needs that all the more.",
        "Choosing a loss to minimise": "Training still needs a loss.",
    },
    "The hidden layers learn the features that people used to design.",
    points=1,
    reread="Foundations, 1.2",
)

how_alphago_won = choices(
    "Go has far too many positions to list. What let AlphaGo beat Lee Sedol in 2016 all the same?",
    [
        "Neural networks that judged positions",
        "A search through promising moves",
        "Learning from the results of its own games",
    ],
    {
        "A stored best move for every position": "No computer could hold that table.",
        "An expert's rule for each situation": "Its judgement was learned, not written down.",
    },
    "The networks steered a Monte Carlo tree search, and reinforcement learning improved them.",
    reread="Foundations, 1.3",
)

what_the_milestones_share = choice(
    "Self-driving, speech recognition and reading medical scans all leapt ahead with deep "
    "learning. What do they have in common?",
    "Their raw inputs are hard to capture in rules",
    {
        "They need only a handful of examples to learn": "They need very many.",
        "Their decisions are easy for people to explain": "That is one of their weak points.",
        "Their outputs are linear in their inputs": "Then a linear model would have been enough.",
    },
    "Nobody can write down which pixels or sound waves mean what, but examples are plentiful.",
    reread="Foundations, 1.3",
)

kinds_of_learning = matching(
    "What kind of learning is each job?",
    {
        "Predict tomorrow's rainfall in millimetres from past records": "Regression",
        "Read a digit from 0 to 9, after seeing labelled ones": "Classification",
        "Find groups among customers, with no groups given": "Clustering",
        "Sum up 200 sensor readings in 3 numbers": "Dimensionality reduction",
    },
    "The first two have targets: an amount and a category. The other two have only features.",
    points=1,
    reread="Foundations, 2.1 and 2.2",
)

numbers_as_labels = true_false(
    "Predicting a letter's postcode is regression, because a postcode is a number.",
    False,
    "A postcode names a category. Being off by one is no better than being off by a thousand.",
    points=1,
    reread="Foundations, 2.1",
)

learning_without_targets = short_text(
    "You have a million songs and no labels, and want to find structure in them. Which learning "
    "paradigm is that?",
    ["unsupervised", "unsupervised learning", "unsupervised machine learning", "unsupervised ML"],
    "With features but no targets, learning is unsupervised.",
    wrong={
        "supervised": ("supervised", "That needs a target for each sample."),
        "one_method": ("clustering", "That is one job within the paradigm. Name the paradigm."),
    },
    reread="Foundations, 2.2",
)


@generated
def shape_of_the_data(rng: Random) -> Asked:
    rows, columns = rng.randrange(120, 900, 10), rng.randint(6, 15)
    return number(
        f"A table describes {rows} flats in {columns} columns. One column is a listing number, to "
        "be dropped, and one is the rent, to be predicted. Give the numbers of rows and columns "
        "of the feature matrix $X$.",
        [rows, columns - 2],
        steps(
            f"Each sample is a row: $m = {rows}$.",
            f"The rent is $y$ and the listing number goes, which leaves $n = {columns - 2}$.",
        ),
        wrong={
            "one_too_many": ([rows, columns - 1], "Two of the table's columns are not features."),
            "whole_table": ([rows, columns], "That is the whole table, target and all."),
            "on_its_side": ([columns - 2, rows], "Samples are rows, and features are columns."),
        },
        points=1,
        reread="Foundations, 2.3",
    )


toy_line_error = number(
    r"The line $\hat y = x/2 - 2/3$ models the points $(1, 0)$, $(2, 0)$ and $(3, 1)$. What is the "
    "mean of its squared misses?",
    training_errors(candidate_predictions([1, 2, 3]), [0, 0, 1])[1],
    steps(
        "It predicts $-1/6$, $1/3$ and $5/6$, and so misses by $1/6$, $1/3$ and $1/6$.",
        r"The squares add up to $1/6$, so their mean is $1/18 \approx 0.056$.",
    ),
    places=3,
    wrong={"not_averaged": (1 / 6, "That is the sum. Divide by the number of points.")},
    reread="Foundations, 3.1",
)


@generated
def perfect_fits_disagree(rng: Random) -> Asked:
    x = rng.randint(8, 20) / 2
    _, _, parabola, _, threshold, ramp, _ = candidate_predictions([x])[:, 0]
    return number(
        "Three models fit $(1, 0)$, $(2, 0)$ and $(3, 1)$ exactly: the parabola "
        "$(x - 1)(x - 2)/2$, "
        rf'the rule "1 from $x = 2.5$ on, else 0", and the ramp $\max(0, x - 2)$. What does each '
        f"predict at $x = {short(x)}$?",
        [parabola, threshold, ramp],
        steps(
            rf"The parabola gives ${short(x - 1)} \cdot {short(x - 2)}/2 = {short(parabola)}$.",
            f"The rule gives 1, and the ramp gives {short(ramp)}.",
            "The training points cannot tell you which of them to believe.",
        ),
        places=2,
        wrong={"not_halved": ([2 * parabola, threshold, ramp], "The parabola is divided by 2.")},
        reread="Foundations, 3.2",
    )


@generated
def constant_model_error(rng: Random) -> Asked:
    guess = rng.choice([twentieths for twentieths in range(-19, 40) if twentieths % 20]) / 20
    misses = [guess, guess, guess - 1]
    right = training_errors([[guess] * 3], [0, 0, 1])[0]
    return number(
        f"A model predicts ${guess}$ for every $x$. What is the mean of its squared misses on the "
        "points $(1, 0)$, $(2, 0)$ and $(3, 1)$?",
        right,
        steps(
            f"It misses by ${vector(misses)}$.", rf"$({squares(misses)})/3 \approx {right:.3f}$."
        ),
        places=3,
        wrong={
            "not_averaged": (3 * right, "That is the sum. Divide by the number of points."),
            "not_squared": (sum(map(abs, misses)) / 3, "Square each miss before you average."),
        },
        points=1,
        reread="Foundations, 3.1",
    )


choosing_among_perfect_fits = choice(
    "Several models of 20 features all have a training error of zero. What is the soundest way to "
    "choose between them?",
    "Compare their errors on samples they have not seen",
    {
        "Take the one with the most weights, as it knows most": "More weights can also fit noise.",
        "Measure their training errors to more decimal places": "They are all exactly zero.",
        "Take any, since they must make the same predictions": "They agree only where trained.",
    },
    "A model is for new samples, and memorising the old ones says little about those.",
    points=1,
    reread="Foundations, 3.3",
)

why_now = matching(
    "Neural networks are decades old. Which recent change removed each obstacle?",
    {
        "Large networks just memorised the few examples there were": "Big data",
        "The matrix products took months": "GPUs and TPUs",
        "Every gradient had to be derived and coded by hand": "Open-source frameworks",
    },
    "The ideas were there. Data, parallel hardware and software caught up with them.",
    reread=INTRODUCTION,
)

what_frameworks_do = choices(
    "You build a network in PyTorch or TensorFlow. What does the framework do for you?",
    ["Work out the loss's gradient by every weight", "Run the arithmetic efficiently on a GPU"],
    {
        "Decide which loss suits your problem": "It offers many, but the choice is yours.",
        "Keep test data from leaking into training": "It trains on whatever you hand it.",
    },
    "Frameworks give you automatic differentiation, fast kernels and tools for deployment. The "
    "judgement stays with you.",
    points=1,
    reread="Neural networks: Frameworks and tooling",
)

price_of_scale = matching(
    "Which concern does each case raise most directly?",
    {
        "A bank cannot say why its network refused a loan": "Interpretability",
        "A model is trained on patients' records without their consent": "Privacy",
        "Training keeps thousands of GPUs busy for weeks": "Energy use",
    },
    "Learned features are hard to read, big data is often personal, and big hardware needs power.",
    reread=ETHICS,
)
