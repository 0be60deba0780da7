import pytest

from banks.grading import grade
from banks.question import Kind, Question


@pytest.mark.parametrize(
    ("key", "typed", "is_right"),
    [
        ("feature map", "feature maps", True),
        ("neural nets", "neural net", True),
        ("new", "news", False),
        ("feature map", "feature mat", False),
        ("secure ftp", "secure ftps", False),
    ],
)
def test_a_short_word_takes_a_plural_only_at_the_end_of_a_phrase(key, typed, is_right):
    assert grade(Question("q", "t", "?", kind=Kind.TEXT, answers=(key,)), typed) is is_right
