"""Finds the objects that are questions, at any depth of a JSON file."""

from collections.abc import Callable, Iterator

from banks.model.drafts import check_count
from banks.readers.exact.quiz_json.fields import KEY, OPTIONS, PROMPT, TOPIC, first_value
from banks.readers.exact.quiz_json.tree import JsonObject

_IsQuestion = Callable[[object], bool]


def _has_known_names(value: object) -> bool:
    if not isinstance(value, JsonObject) or "questions" in value:
        return False
    if isinstance(first_value(value, PROMPT), str | JsonObject):
        return True
    return "text" in value and first_value(value, (*OPTIONS, *KEY)) is not None


def records_in(
    values: list[object], is_question: _IsQuestion = _has_known_names
) -> list[tuple[JsonObject, str]]:
    """Return each question, however deep, with the name of the nearest object around it."""
    records = [record for value in values for record in _find_records(value, "", is_question)]
    check_count(len(records))
    return records


def _find_records(
    value: object, topic: str, is_question: _IsQuestion
) -> Iterator[tuple[JsonObject, str]]:
    if isinstance(value, list):
        has_questions = any(map(is_question, value))
        for item in value:
            if records := list(_find_records(item, topic, is_question)):
                yield from records
            elif has_questions and isinstance(item, JsonObject):
                # It stands among questions, so it is a faulty one, to be reported.
                yield item, topic
    elif isinstance(value, JsonObject) and is_question(value):
        yield value, topic
    elif isinstance(value, JsonObject):
        name = first_value(value, (*TOPIC, "name", "title"))
        for item in value.values():
            yield from _find_records(item, name if isinstance(name, str) else topic, is_question)
