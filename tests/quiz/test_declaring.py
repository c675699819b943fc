import pytest
from msgspec import json, msgpack

from grader.model.questions import Question
from grader.quiz import faults
from tests.quiz.sample import HANDED_OUT, QUESTIONS, compiled


def test_students_get_the_keys_of_practice_questions_only():
    keyed = [one.id for one in HANDED_OUT if any(variant.key for variant in one.variants)]
    assert keyed == ["warm_up"]
    assert b"SECRET" in json.encode(QUESTIONS)
    assert b"SECRET" not in json.encode(HANDED_OUT)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("choice('?', 'a', {'b': 'x', 'c': 'y'}", "choice('?', 'c', {'a': 'y', 'b': 'z'}"),
        ("choices('?', ['a', 'b'], {'c': 'y'}", "choices('?', ['c'], {'b': 'y', 'a': 'z'}"),
        ("matching('?', {'1': 'a', '2': 'b'}", "matching('?', {'1': 'b', '2': 'a'}"),
        ("ordering('?', ['a', 'b', 'c']", "ordering('?', ['c', 'a', 'b']"),
        ("true_false('?', True", "true_false('?', False"),
        ("short_text('?', ['a']", "short_text('?', ['long', 'er']"),
        ("number('?', 1", "number('?', -2.5"),
        ("formula('?', 'x', ['x']", "formula('?', derivative('x^3', 'x'), ['x']"),
    ],
)
def test_what_students_get_is_the_same_whatever_the_key(one, other):
    first, second = (compiled(f"q = {start}, 'So.', points=1)", True) for start in (one, other))
    assert json.encode(first) == json.encode(second)


def test_handout_and_grading_share_their_variants():
    for ours, theirs in zip(QUESTIONS, HANDED_OUT):
        assert [one.tag for one in ours.variants] == [one.tag for one in theirs.variants]


def test_questions_are_plain_data():
    assert msgpack.decode(msgpack.encode(QUESTIONS), type=list[Question]) == QUESTIONS


def test_numbers_that_hide_a_mistake_are_drawn_again():
    (question,) = compiled(
        "@generated\ndef q(rng):\n n = rng.randint(0, 4)\n"
        " return number(f'{n}', 2 * n, 'So.', wrong={'squared': (n * n, 'No.')}, points=1)"
    )
    assert {variant.prompt for variant in question.variants} == {"1", "3", "4"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("student = number('?', 1, 'So.')", "cannot be a question's id"),
        ("Q = number('?', 1, 'So.')", "cannot be a question's id"),
        ("q = number('?', 1, 'So.', point=1)", "no option 'point'"),
        ("q = number('?', 1, 'So.', points=-1)", "negative"),
        ("q = number('?', [[1], [1, 2]], 'So.')", "vector or matrix"),
        ("q = number('?', 'one', 'So.')", "must be a number"),
        ("q = short_text('?', 'leaf', 'So.')", "list of texts"),
        ("q = true_false('?', 'false', 'So.')", "True or False"),
        ("q = choice('?', 'a', {}, 'So.')", "from 2 to 26 options"),
        ("q = generated(lambda rng: None)", "returned None"),
        ("q = generated(lambda rng: 3)", "must return a question"),
        ("q = generated(lambda r: number('?', 1, '', wrong={'w': (1, 'No.')}))", "same number"),
        ("q = generated(lambda r: number('?', 1, '', points=r.random()))", "same kind, points"),
    ],
)
def test_a_bad_declaration_names_its_cause(source, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        compiled(source)


def test_sound_questions_have_no_faults():
    assert [fault for question in QUESTIONS for fault in faults(question)] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("choice('?', 'a', {'a': 'No.'}, 'So.')", "two options are the same"),
        ("choice('?', 'a', {'b': ''}, 'So.')", "has no message"),
        ("number('?', 1, '')", "no solution"),
        ("number('?', 5 / 3, 'So.')", "Does it need `places`?"),
        ("number('?', float('nan'), 'So.')", "not a finite number"),
        ("number('?', 1, 'So.', places=1, wrong={'w': (1.15, 'No.')})", "too close"),
        ("short_text('?', ['k means'], 'So.', wrong={'w': ('K-Means', 'No.')})", "w passes"),
        ("formula('?', '2x', ['x'], 'So.', wrong={'w': ('x + x', 'No.')})", "w passes"),
        (
            "formula('?', 'x', ['x'], 'So.', wrong={'v': ('2x', '.'), 'w': ('x*2', '.')})",
            "w does not",
        ),
        ("formula('?', '2x +', ['x'], 'So.')", "cannot be marked"),
        (r"number(r'$\frak{1$', 1, 'So.')", "does not typeset"),
        ("number('It costs $5.', 1, 'So.')", "never closed"),
        ("generated(lambda rng: number('?', 1, 'So.'))", "same text"),
        ("generated(lambda rng: number('?', rng.randint(1, 9), 'So.'))", "different keys"),
    ],
)
def test_an_unsound_question_is_found(source, fault):
    (question,) = compiled(f"q = {source}")
    assert fault in " ".join(faults(question))
