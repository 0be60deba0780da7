"""Reads a file in drillbot's own YAML format: its title, pictures and topics."""

import base64
from dataclasses import replace
from typing import NamedTuple

from banks.messages import _
from banks.model.drafts import Heading, ReadError, Reading, check_count, quoted
from banks.readers.exact.own_yaml.fields import BOOLEANS, Fields
from banks.readers.exact.own_yaml.questions import UnansweredError, read_question
from banks.readers.exact.own_yaml.tree import Node, parse

_TOPIC_KEYS = ("topic", "name", "area", "aliases", "questions")
_FILE_KEYS = ("title", "topics", "pictures", "shuffle", *_TOPIC_KEYS)


class _Section(NamedTuple):
    """A topic, and its questions that have yet to be read."""

    heading: Heading
    questions: list[Node]


def read_yaml(text: str, reading: Reading) -> None:
    sections: list[_Section] = []
    for document in parse(text, reading):
        sections += _read_document(document, reading)
    count = sum(len(section.questions) for section in sections)
    check_count(count)
    if not count:
        reading.report(0, _('No questions were found. List them under "questions:".'))
    for section in sections:
        for node in section.questions:
            try:
                reading.drafts.append(read_question(node, section.heading, reading))
            except UnansweredError as error:
                reading.keep_unanswered(error.draft, error)
            except ReadError as error:
                reading.leave_out(node.line, error)


def _read_document(document: Node, reading: Reading) -> list[_Section]:
    """Return the sections of a mapping, of a list of topics or of a list of questions."""
    if document.is_list:
        if any(child.has_key("questions") for child in document.children):
            return _read_topics(document.children, "", reading)
        return [_Section(Heading(reading.default_topic), document.children)]
    if document.text:
        message = _('This text was ignored. List questions under "questions:".')
        reading.report(document.line, message)
    fields = Fields(document, _FILE_KEYS, reading)
    reading.title = reading.title or fields.text("title")
    if reading.shuffle is None:
        reading.shuffle = fields.one_of("shuffle", BOOLEANS)
    if pictures := fields.node("pictures"):
        _embed_pictures(pictures, reading)
    top_level = _section(fields, reading.default_topic)
    return [top_level, *_read_topics(fields.items("topics"), fields.text("area"), reading)]


def _embed_pictures(pictures: Node, reading: Reading) -> None:
    if not pictures.is_mapping:
        reading.report(pictures.line, _('"pictures:" needs lines such as "plot.png: <base64>".'))
        return
    for name, content in pictures.pairs():
        try:
            reading.embedded[name.text] = base64.b64decode(content.text)
        except ValueError:
            message = _("The picture {name} is not valid base64.", name=quoted(name.text))
            reading.report(name.line, message)


def _read_topics(nodes: list[Node], default_area: str, reading: Reading) -> list[_Section]:
    sections = []
    for node in nodes:
        try:
            sections.append(_read_topic(node, default_area, reading))
        except ReadError as error:
            message = _("Topic left out: {reason}", reason=error.message)
            reading.report(error.line or node.line, message)
    return sections


def _read_topic(node: Node, default_area: str, reading: Reading) -> _Section:
    if not node.is_mapping:
        raise ReadError(_('it needs "topic:" and "questions:".'))
    fields = Fields(node, _TOPIC_KEYS, reading)
    heading, questions = _section(fields, fields.text("name") or reading.default_topic)
    if not questions:
        raise ReadError(_('it has no questions. List them under "questions:".'))
    return _Section(replace(heading, area=heading.area or default_area), questions)


def _section(fields: Fields, default_id: str) -> _Section:
    topic_id = fields.text("topic") or default_id
    heading = Heading(topic_id, fields.text("name"), fields.text("area"), fields.texts("aliases"))
    return _Section(heading, fields.items("questions"))
