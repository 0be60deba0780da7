"""Reads drillbot's own YAML format."""

import base64
from dataclasses import replace

from banks.model.drafts import Heading, ReadError, Reading, check_count, quoted
from banks.readers.exact.own_yaml.fields import Fields, has_key, pairs
from banks.readers.exact.own_yaml.questions import BOOLEANS, Unanswered, read_question
from banks.readers.exact.own_yaml.tree import Node, parse

_TOPIC_KEYS = ("topic", "name", "area", "aliases", "questions")
_FILE_KEYS = ("title", "topics", "pictures", "shuffle", *_TOPIC_KEYS)

_Section = tuple[Heading, list[Node]]


def read_yaml(text: str, reading: Reading) -> None:
    sections = [s for document in parse(text, reading) for s in _sections(document, reading)]
    count = sum(len(nodes) for _, nodes in sections)
    check_count(count)
    if not count:
        reading.report(0, 'No questions were found. List them under "questions:".')
    for heading, nodes in sections:
        for node in nodes:
            try:
                reading.drafts.append(read_question(node, heading, reading))
            except Unanswered as refusal:
                reading.keep_unanswered(refusal.draft, refusal)
            except ReadError as refusal:
                reading.leave_out(node.line, refusal)


def _sections(document: Node, reading: Reading) -> list[_Section]:
    if document.is_list:
        if any(has_key(child, "questions") for child in document.children):
            return _topics(document.children, "", reading)
        return [(Heading(reading.default_topic), document.children)]
    if document.text:
        reading.report(document.line, 'This text was ignored. List questions under "questions:".')
    fields = Fields(document, _FILE_KEYS, reading)
    reading.title = reading.title or fields.text("title")
    if reading.shuffle is None:
        reading.shuffle = fields.one_of("shuffle", BOOLEANS)
    _embed(fields.node("pictures"), reading)
    own = _section(fields, reading.default_topic)
    return [own, *_topics(fields.items("topics"), fields.text("area"), reading)]


def _embed(pictures: Node | None, reading: Reading) -> None:
    if pictures and not pictures.is_mapping:
        reading.report(pictures.line, '"pictures:" needs lines such as "plot.png: <base64>".')
    for name, content in pairs(pictures) if pictures and pictures.is_mapping else ():
        try:
            reading.embedded[name.text] = base64.b64decode(content.text)
        except ValueError:
            reading.report(name.line, f"The picture {quoted(name.text)} is not valid base64.")


def _topics(nodes: list[Node], area: str, reading: Reading) -> list[_Section]:
    sections = []
    for node in nodes:
        try:
            if not node.is_mapping:
                raise ReadError('it needs "topic:" and "questions:".')
            fields = Fields(node, _TOPIC_KEYS, reading)
            heading, questions = _section(fields, fields.text("name") or reading.default_topic)
            if not questions:
                raise ReadError('it has no questions. List them under "questions:".')
            sections.append((replace(heading, area=heading.area or area), questions))
        except ReadError as refusal:
            reading.report(refusal.line or node.line, f"Topic left out: {refusal}")
    return sections


def _section(fields: Fields, default_id: str) -> _Section:
    topic_id = fields.text("topic") or default_id
    heading = Heading(topic_id, fields.text("name"), fields.text("area"), fields.texts("aliases"))
    return heading, fields.items("questions")
