"""Finds the objects that are questions, at any depth of a JSON file."""

from collections.abc import Iterator

from banks.readers.exact.quiz_json.fields import KEY, OPTIONS, PROMPT, TOPIC, first_value
from banks.readers.exact.quiz_json.tree import JsonObject


def records_in(values: list[object]) -> list[tuple[JsonObject, str]]:
    """Return the objects that are questions, each with its topic."""
    return [record for value in values for record in _find_records(value, "")]


def _find_records(value: object, topic: str) -> Iterator[tuple[JsonObject, str]]:
    """Yield each question, however deep, with the name of the nearest object around it."""
    if isinstance(value, list):
        has_questions = any(map(_is_question, value))
        for item in value:
            if records := list(_find_records(item, topic)):
                yield from records
            elif has_questions and isinstance(item, JsonObject):
                # It stands among questions, so it is a faulty one, to be reported.
                yield item, topic
    elif isinstance(value, JsonObject) and _is_question(value):
        yield value, topic
    elif isinstance(value, JsonObject):
        name = first_value(value, (*TOPIC, "name", "title"))
        for item in value.values():
            yield from _find_records(item, name if isinstance(name, str) else topic)


def _is_question(value: object) -> bool:
    if not isinstance(value, JsonObject) or "questions" in value:
        return False
    if isinstance(first_value(value, PROMPT), str | JsonObject):
        return True
    return "text" in value and first_value(value, (*OPTIONS, *KEY)) is not None
