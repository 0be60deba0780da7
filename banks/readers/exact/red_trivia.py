"""Reads the trivia lists of Red-DiscordBot: YAML that maps each prompt to its accepted answers."""

from dataclasses import replace
from functools import partial

from banks.markup import literal
from banks.messages import _
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.question import Kind, Question
from banks.readers.exact.collector import Collector, MissingKeyError
from banks.readers.exact.own_yaml.tree import Node, parse

_METADATA_KEYS = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")
# Red reads these as booleans, and then takes either word.
_SYNONYMS = {"yes": "True", "true": "Yes", "no": "False", "false": "No"}


def read_red_trivia(text: str, reading: Reading) -> None:
    collector = Collector(reading)
    for document in parse(text, reading):
        if document.is_mapping:
            for prompt, answers in document.pairs():
                if prompt.text not in _METADATA_KEYS:
                    collector.add(prompt.line, (), partial(_question, prompt, answers))
        elif document.text or document.children:
            message = _('This was ignored. Write "Question?:", then "- answer".')
            reading.report(document.line, message)
    if not collector.count:
        raise ReadError(_("This trivia list holds no questions."))


def _question(prompt: Node, accepted: Node) -> Question:
    answers = [text for node in accepted.as_list() if (text := _text(node))]
    if len(answers) == 1 and (synonym := _SYNONYMS.get(answers[0].casefold())):
        answers.append(synonym)
    question = Question("", "", _text(prompt), kind=Kind.TEXT)
    if not answers:
        reason = _(
            '{prompt} has no answer. List one under it, after "- ".', prompt=quoted(question.prompt)
        )
        raise MissingKeyError(question, reason)
    return replace(question, answers=tuple(dict.fromkeys(answers)))


def _text(node: Node) -> str:
    """Return a prompt or an answer in our markup."""
    if node.lost_start or node.is_list or len(node.children) > 2:
        raise ReadError(_("YAML takes a part of it for markup. Put that text in 'single quotes'."))
    if node.is_mapping:  # An unquoted "Star Trek: Voyager"
        return ": ".join(map(_text, node.children)).strip()
    # Discord, where these lists are played, shows backticks as code too.
    return node.text if "`" in node.text else literal(node.text)
