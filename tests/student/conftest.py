from tests.student.handouts import handout  # noqa: F401
