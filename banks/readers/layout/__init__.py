"""Finds the questions in a document's blocks, whatever file they came from.

Tables of questions go to `tables`. All else becomes `lines`, in which `readings` tries each layout
that the text could have, and takes the one that explains most. `questions` then makes the drafts,
and reports every line that is in none.
"""

from banks.messages import _, join, ngettext
from banks.model.drafts import Draft, ReadError, Reading, check_count, quoted
from banks.model.limits import MAX_QUESTIONS
from banks.model.question import Subject, Unit
from banks.readers.blocks import UNREADABLE, Block, Cell, Paragraph, Row, Table
from banks.readers.garbage import NEVER, collecting_only_new_objects
from banks.readers.layout.flattening import lines_of
from banks.readers.layout.headings import could_be_heading
from banks.readers.layout.lines import Line, Role, is_numbered
from banks.readers.layout.questions import add_questions
from banks.readers.layout.readings import best_reading

_UNREADABLE = _(
    "it holds an old-style equation, a chart or a symbol that cannot be read. "
    "Retype it with Insert > Equation, or paste it as a picture."
)
_RARE_DELIMITERS = "#@~^§¦"
_MIN_CUTS = 3


# The lines all live until the end.
@collecting_only_new_objects(every=NEVER)
def read_blocks(blocks: list[Block], reading: Reading) -> None:
    """Add a document's questions and problems to `reading`, or raise `ReadError` if it has none.

    `blocks` is emptied, so that its memory is free for the rest of the work.
    """
    rest = _read_tables(blocks, reading)
    has_others = len(rest) < len(blocks) or bool(reading.drafts)
    blocks.clear()
    lines = lines_of(rest)
    rest.clear()
    _refuse_too_many(lines)
    whole = best_reading(lines, reading.decisions.get(Subject.KEY, ""))
    # Beside other questions, text with no answers is their instructions.
    if has_others and not any(each.is_sound for each in whole.answered):
        _report_text_beside_tables(lines, reading)
    elif whole.answered:
        add_questions(whole, reading)
    else:
        raise _no_questions(lines)
    if has_others:
        reading.drafts.sort(key=lambda draft: draft.line)
        reading.unanswered.sort(key=lambda draft: draft.line)
    _leave_out_unreadable(reading)
    if reading.unit is Unit.PARAGRAPH:
        reading.paragraphs = {line.place: line.text or line.whole for line in reversed(lines)}


def _with_backs_divided(table: Table) -> Table:
    """Divide the second of two columns, if a rare sign cuts nearly all its cells alike.

    Such a list of cards is a wider table, with a delimiter of its own.
    """
    if not table.rows or any(len(row.cells) != 2 for row in table.rows):
        return table
    backs = [row.cells[1].text for row in table.rows]
    sign = max(_RARE_DELIMITERS, key=backs[0].count)
    cuts = backs[0].count(sign)
    if cuts < _MIN_CUTS or sum(x.count(sign) == cuts for x in backs) < max(3, 0.8 * len(backs)):
        return table
    rows = (
        Row(row.place, (row.cells[0], *(Cell(part.strip()) for part in back.split(sign))))
        for row, back in zip(table.rows, backs, strict=True)
    )
    return table._replace(rows=tuple(rows))


def _read_tables(blocks: list[Block], reading: Reading) -> list[Block]:
    """Read the tables of questions, each under its heading's topic, and return the other blocks."""
    if not any(isinstance(block, Table) for block in blocks):
        return blocks.copy()
    from banks.readers.layout.tables import holds_questions, read_table

    rest: list[Block] = []
    default_topic = topic = reading.default_topic
    for block in blocks:
        if isinstance(block, Table) and holds_questions(block):
            reading.default_topic = topic
            read_table(_with_backs_divided(block), reading)
            reading.default_topic = default_topic
            continue
        if isinstance(block, Paragraph) and block.heading:
            topic = block.text.strip("# \t") or topic
        rest.append(block)
    return rest


def _refuse_too_many(lines: list[Line]) -> None:
    """Refuse a text that plainly has too many questions, before the work of reading it."""
    lists = sum(line.role is Role.LETTER and line.label in "Aa" for line in lines)
    if lists > MAX_QUESTIONS:
        keys = sum(line.role is Role.KEY for line in lines)
        check_count(min(lists, max(keys, sum(map(is_numbered, lines)))))


def _no_questions(lines: list[Line]) -> ReadError:
    sentences = [_("No questions were found.")]
    if len(lines) > 2:
        paragraphs = sum(line.is_apart for line in lines[1:]) + 1
        contents = ngettext(
            "It holds {count} paragraph of explanations or notes.",
            "It holds {count} paragraphs of explanations or notes.",
            paragraphs if paragraphs > 2 else len(lines),
        )
        sentences.append(contents)
    advice = _(
        'Write "1. Question", then "A) …" and "B) …" on lines of their own, then "Answer: B"; '
        'or "Q: …" and "A: …".'
    )
    return ReadError(join(" ", [*sentences, advice]))


def _report_text_beside_tables(lines: list[Line], reading: Reading) -> None:
    """Report the text around tables of questions, if it is more than a title and an instruction."""
    texts = [line for line in lines if not line.heading and not could_be_heading(line)]
    if len(texts) > 2:
        message = ngettext(
            "{count} line outside the tables was ignored, first {text}.",
            "{count} lines outside the tables were ignored, first {text}.",
            len(texts),
            text=quoted(texts[0].plain),
        )
        reading.report(texts[0].place, message)


def _leave_out_unreadable(reading: Reading) -> None:
    readable: list[Draft] = []
    for draft in reading.drafts:
        if UNREADABLE in "".join(draft.question.texts):
            reading.leave_out(draft.line, ReadError(_UNREADABLE), draft.number)
        else:
            readable.append(draft)
    reading.drafts = readable
