"""A question's text beyond its prompt: the same in the terminal, the page and the report."""

from string import ascii_uppercase as LETTERS

from grader.model.questions import Kind, Variant

_INSTRUCTIONS = {
    "choice": "Choose one.",
    "choices": "Choose all that apply.",
    "true_false": "True or false?",
    "matching": "Give a letter for each numbered item, in the items' order.",
    "ordering": "Give all the letters, in the right order.",
    "text": "Answer in a word or two.",
}


def instruction(kind: Kind, variant: Variant) -> str:
    """How to answer, in Markdown."""
    if kind in _INSTRUCTIONS:
        return _INSTRUCTIONS[kind]
    if kind == "formula":
        return (
            f"Type a formula. Names you may use: {', '.join(f'`{v}`' for v in variant.variables)}."
        )
    precision = {None: "exactly", 0: "to the nearest whole number", 1: "to 1 decimal place"}.get(
        variant.places, f"to {variant.places} decimal places"
    )
    if kind == "array":
        form = "`[[a, b], [c, d]]`, row by row" if variant.shape[1:] else "`[a, b, …]`"
        return f"Give {sized(variant.shape)} in the form {form}, each entry {precision}."
    return f"Give the {'percentage' if variant.percent else 'number'} {precision}."


def sized(shape: tuple[int, ...]) -> str:
    if len(shape) == 2:
        return f"a {shape[0]} by {shape[1]} matrix"
    return f"{shape[0]} numbers" if shape else "one number"


def statement(kind: Kind, variant: Variant) -> str:
    """The whole question in Markdown."""
    items = "\n".join(f"{number}. {item}" for number, item in enumerate(variant.items, 1))
    options = "\n".join(f"- **{letter}** {text}" for letter, text in zip(LETTERS, variant.options))
    return "\n\n".join(filter(None, [variant.prompt, items, options, instruction(kind, variant)]))
