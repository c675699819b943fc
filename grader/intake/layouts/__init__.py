"""How each system names the files in its download. A layout says who each top-level name is for."""

from collections.abc import Callable

from grader.intake.layouts import blackboard, brightspace, canvas, gradescope, moodle
from grader.intake.layouts.claim import Claim
from grader.intake.tree import Node

# Canvas is last, because its names are the least distinctive.
LMS_LAYOUTS: dict[str, Callable[[list[Node]], list[Claim]]] = {
    "gradescope": gradescope.claims,
    "moodle": moodle.claims,
    "blackboard": blackboard.claims,
    "brightspace": brightspace.claims,
    "canvas": canvas.claims,
}
