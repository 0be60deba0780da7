"""Reads the trivia lists of Red-DiscordBot: YAML that maps each prompt to its accepted answers."""

from dataclasses import replace
from functools import partial

from banks.markup import literal
from banks.model.drafts import ReadError, Reading
from banks.model.question import Kind, Question
from banks.readers.exact.outcomes import Keyless, Outcomes
from banks.readers.exact.own_yaml.fields import pairs
from banks.readers.exact.own_yaml.tree import Node, parse

_NO_QUESTIONS = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")
# Red reads these as booleans, and then takes either word.
_SAME = {"yes": "True", "true": "Yes", "no": "False", "false": "No"}


def read_red(text: str, reading: Reading) -> None:
    outcomes = Outcomes(reading)
    for document in parse(text, reading):
        if not document.is_mapping and (document.text or document.children):
            reading.report(document.line, 'This was ignored. Write "Question?:", then "- answer".')
        for prompt, answers in pairs(document) if document.is_mapping else ():
            if prompt.text not in _NO_QUESTIONS:
                outcomes.add(prompt.line, (), partial(_question, prompt, answers))
    outcomes.finish("trivia list")


def _question(prompt: Node, listed: Node) -> Question:
    written = [_text(node) for node in (listed.children if listed.is_list else [listed])]
    answers = list(filter(None, written))
    if len(answers) == 1 and (same := _SAME.get(answers[0].casefold())):
        answers.append(same)
    question = Question("", "", _text(prompt), kind=Kind.TEXT)
    if not answers:
        raise Keyless(question, 'has no answer. List one under it, after "- ".')
    return replace(question, answers=tuple(dict.fromkeys(answers)))


def _text(node: Node) -> str:
    if node.lost_start or node.is_list or len(node.children) > 2:
        raise ReadError("YAML takes a part of it for markup. Put that text in 'single quotes'.")
    if node.is_mapping:  # An unquoted "Star Trek: Voyager"
        return ": ".join(map(_text, node.children)).strip()
    # Discord, where these lists are played, shows backticks as code too.
    return node.text if "`" in node.text else literal(node.text)
