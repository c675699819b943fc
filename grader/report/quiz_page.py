"""The quiz as one offline page, which saves an answers file. It marks no typed answer."""

from string import ascii_uppercase

from markupsafe import Markup

from grader.locations import TEMPLATES
from grader.model.questions import Question, Variant
from grader.model.suite import Suite
from grader.quiz import answers
from grader.quiz.marking import as_typed, right_answer
from grader.quiz.reading import LONGEST_ANSWER
from grader.quiz.wording import instruction
from grader.report.markup import markdown, mathml
from grader.report.pages import environment

SCRIPTS = ("quiz_sheet.js", "quiz.js")


def quiz_page(suite: Suite) -> str:
    """Only a practice question's key goes in, whatever the suite holds."""
    script = "".join((TEMPLATES / name).read_text(encoding="utf-8") for name in SCRIPTS)
    template = environment().get_template("quiz.html")
    return template.render(
        title=suite.title,
        units=[unit for unit in suite.units if unit.questions],
        letters=ascii_uppercase,
        longest=LONGEST_ANSWER,
        file={
            "name": answers.ANSWERS_FILE,
            "heading": answers.HEADING,
            "seenComment": answers.SEEN_COMMENT,
        },
        script=Markup(script),
        inline=_inline,
        instruction=instruction,
        right_answer=right_answer,
        as_typed=as_typed,
        typeset=_typeset,
    )


def _inline(text: str) -> Markup:
    return Markup(markdown(text).strip().removeprefix("<p>").removesuffix("</p>"))


def _typeset(question: Question, variant: Variant, typed: str) -> str:
    if question.kind != "formula":
        return typed
    from grader.formulas import latex

    return mathml(latex(typed, variant.variables))
