import pytest

from tests.classroom.classes import Classroom


@pytest.fixture
def classroom(tmp_path):
    return Classroom(tmp_path)
