"""A question's markup as lines of a view, and as cards where text cannot be faithful."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from banks.markup.card import Block, Card
from banks.markup.rendition import as_text
from banks.messages import shorten
from banks.model.question import LETTERS, Kind, Option, Question
from banks.order import option_order
from bot.api.views import Line, Span, View, bold, italic, line, view

KEY_CHARS = 400

INSTRUCTIONS = {
    Kind.MULTI: "Select all that apply.",
    Kind.NUMBER: "Answer with a number.",
    Kind.TEXT: "Answer in a word or a few.",
    Kind.CARD: "Recall it, then show the answer.",
}


def plain(markup: str) -> str:
    return as_text(markup).text


def rich(markup: str, *lead: str | Span, strong: bool = False) -> Line:
    spans, after_block = list(line(*lead)), False
    for run in as_text(markup).runs:
        if after_block or (run.is_block and spans):
            spans.append(Span("\n"))
        spans.append(
            Span(
                run.text,
                bold=strong and not run.is_code,
                code=run.is_code,
                language=run.language if run.is_block and run.is_code else None,
                is_pictured=run.is_block and run.is_stand_in,
            )
        )
        after_block = run.is_block
    return tuple(spans)


def _card(heading: str, blocks: Iterable[Block]) -> Card:
    return Card(heading, tuple(block for block in blocks if block.markup))


def _if_needed(heading: str, blocks: Iterable[Block]) -> tuple[Card, ...]:
    card = _card(heading, blocks)
    return (card,) if any(as_text(block.markup).needs_picture for block in card.blocks) else ()


def _question_blocks(question: Question, lettered: Iterable[tuple[str, Option]]) -> list[Block]:
    return [Block(question.prompt), *(Block(option.text, letter) for letter, option in lettered)]


def question_cards(
    heading: str, question: Question, lettered: Iterable[tuple[str, Option]]
) -> tuple[Card, ...]:
    return _if_needed(heading, _question_blocks(question, lettered))


def asked_lines(question: Question, lettered: Iterable[tuple[str, Option]]) -> list[Line]:
    options = [rich(option.text, bold(f"{letter})"), " ") for letter, option in lettered]
    kind = question.kind
    instruction = [line(italic(INSTRUCTIONS[kind]))] if kind in INSTRUCTIONS else []
    return [rich(question.prompt), *([line(), *options] if options else []), *instruction]


def with_key(topic_name: str, question: Question) -> View:
    """Show an admin a question as it is asked, in its written order, and what is right."""
    lettered = list(zip(LETTERS, question.options, strict=False))
    key = ", ".join(letter for letter, option in lettered if option.right)
    key = key or shorten(" · ".join(map(plain, question.answers)), KEY_CHARS)
    drawn = view(
        bold(topic_name), *asked_lines(question, lettered), line(bold("Answer:"), f" {key}")
    )
    return replace(drawn, cards=question_cards(topic_name, question, lettered))


def prompt_start(question: Question, limit: int) -> str:
    """Return the start of its prompt, on one line."""
    runs = as_text(question.prompt).runs
    return shorten(" ".join("".join(" … " if r.is_block else r.text for r in runs).split()), limit)


def answer_cards(question: Question) -> tuple[Card, ...]:
    """It names no letter, so that one drawing serves every round of the question."""
    right = [option for option in question.options if option.right]
    texts = [*question.answers[:1], *(option.text for option in right), question.explanation]
    return _if_needed("Answer", map(Block, [*texts, *(option.note for option in right)]))


def note_cards(option: Option) -> tuple[Card, ...]:
    if not as_text(option.note).needs_picture:
        return ()
    return (Card("Why not", (Block(option.text), Block(option.note))),)


def printed_cards(
    topic_name: str, question: Question, shuffle: bool | None = None
) -> tuple[Card, Card]:
    """Return the whole of a question and of its answer, for a reader who has no chat."""
    order = option_order(question, Random(question.id), shuffle)
    lettered = [(LETTERS[n], question.options[index]) for n, index in enumerate(order)]
    asked = [*_question_blocks(question, lettered), Block(INSTRUCTIONS.get(question.kind, ""))]
    accepted = question.answers if question.kind is Kind.TEXT else question.answers[:1]
    answer = [
        Block(" · ".join(accepted)),
        *(Block(option.text, letter) for letter, option in lettered if option.right),
        Block(question.explanation),
        *(Block(o.note, title=f"{'On' if o.right else 'Why not'} {x}") for x, o in lettered),
    ]
    return _card(topic_name, asked), _card(f"Answer · {question.id}", answer)
