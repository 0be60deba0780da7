"""Readers of the formats that have a specification.

Each is imported only when it is needed, as some load large libraries.
"""

from collections.abc import Callable

from banks.model.drafts import Reading
from banks.readers import detection


def reader_for(text: str) -> Callable[[str, Reading], None] | None:
    """Return the reader of a text's format, if any. The hardest to mistake are tried first."""
    from banks.readers.exact import chatbot

    if chatbot.is_chatbot_reply(text):
        return chatbot.read_chatbot_reply
    if detection.is_qti(text):
        from banks.readers.exact.qti import read_qti

        return read_qti
    if detection.is_exam_class(text):
        from banks.readers.exact.exam_class import read_exam_class

        return read_exam_class
    if detection.is_web_page(text) or detection.is_latex(text):
        return None
    if detection.is_xml(text):
        from banks.readers.exact.moodle.xml import read_moodle_xml

        return read_moodle_xml
    if detection.is_json(text):
        from banks.readers.exact.quiz_json import read_json

        return read_json
    if detection.is_anki_text(text):
        from banks.readers.exact.anki.text import read_anki_text

        return read_anki_text
    if detection.is_red_trivia(text):
        from banks.readers.exact.red_trivia import read_red_trivia

        return read_red_trivia
    if detection.is_gift(text):
        from banks.readers.exact.moodle.gift import read_gift

        return read_gift
    if detection.is_own_yaml(text):
        from banks.readers.exact.own_yaml.bank import read_yaml

        return read_yaml
    return None
