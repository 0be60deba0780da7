"""Makes drafts of a reading's entries, and reports every line that is in none."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, zip_longest

from banks.messages import _, ngettext
from banks.model.drafts import Draft, Heading, ReadError, Reading, quoted
from banks.model.question import Doubt, Kind, Option, Question, Subject
from banks.order.references import depends_on_order
from banks.readers import short_answers
from banks.readers.keys import unlabelled
from banks.readers.layout import labels
from banks.readers.layout.answered import Answered
from banks.readers.layout.departures import Norms, check_option_starts
from banks.readers.layout.headings import could_be_heading, topic_name
from banks.readers.layout.lines import Line, Role, joined
from banks.readers.layout.marks import VERDICT_LINE
from banks.readers.layout.option_lists import OptionList
from banks.readers.layout.readings import WholeReading
from banks.readers.layout.signs import NOT_A_KEY
from banks.readers.layout.text2qti import typed_question

_TRUE_OR_FALSE = re.compile(r"\b(?:true|t)(?: ?/ ?| or )(?:false|f)\b", re.IGNORECASE)
_REFERENCE = re.compile(
    r"\W*+(?:\[[^\]]*+\]\(|https?://|(?:references?|sources?|_?notes?_?)\b)", re.I
)
_LETTER_AND_TEXT = re.compile(r"[A-Ha-h][.)、．]\s*+(?![A-Ha-h]\b)\S")
_MAX_TITLE_LINES = 3
_MIN_SECTIONS = 100


def add_questions(whole: WholeReading, reading: Reading) -> None:
    answered = whole.answered
    habits, norms = _Habits(answered), Norms(answered)
    heading = Heading(reading.default_topic)
    reading.title = reading.title or _title(answered)
    for found, below in zip_longest(answered, answered[1:]):
        line = found.entry.first.place
        if norms.has_false_answer(found):
            found.keys, found.answer = set(), ""
        if found.entry.lead:
            name = _read_lead(found.entry.lead, reading, is_first=found is answered[0])
            is_title = found is answered[0] and found.entry.is_card and name == reading.title
            heading = Heading(name) if name and not is_title else heading
        try:
            question = _question(found, habits, reading)
        except ReadError as error:
            reading.leave_out(line, error, found.entry.number)
            continue
        for place, message in norms.departures(found, below):
            reading.report(place, message)
        is_lettered = found.entry.list_ is not None and found.entry.list_.has_labels
        shuffle = False if question.options and not found.options else None
        draft = Draft(
            line,
            heading,
            question,
            shuffle,
            is_lettered,
            number=found.entry.number,
            has_unclear_key=bool(found.rivals),
        )
        if question.keys:
            reading.drafts.append(_without_twin(draft, reading))
        elif (found.prompt, *found.options) not in habits.keyed:
            reading.keep_unanswered(draft, _no_answer(question))
        if found.rivals and reading.doubt is None:
            reading.doubt = _doubt(found)
    _report_sections(answered, reading)
    _read_lead(whole.ending, reading, is_first=False)
    for keys in whole.unused_keys:
        reading.report(
            keys.first.place,
            _("This list of answers fits no run of questions above it. Check the numbers of both."),
        )
    if not habits.has_answers:
        message = ngettext(
            'The file has {count} question but no answers. Add "Answer: …" under each.',
            'The file has {count} questions but no answers. Add "Answer: …" under each.',
            len(answered),
        )
        reading.report(0, message)


class _Habits:
    """What most of a document's questions have, by which each one is judged."""

    def __init__(self, answered: list[Answered]) -> None:
        lists = [found.entry.list_ for found in answered if found.entry.list_]
        sizes = Counter(len(options.lines) for options in lists if _is_unsure(options))
        self.usual_size = max(sizes, key=sizes.__getitem__, default=0)
        self.usual_sizes = {size for size, count in sizes.items() if count * 4 > sizes.total() > 8}
        self.has_options = bool(lists)
        # A file may give only the right option of each question, with its letter.
        chosen = [x.answer[0] for x in answered if _LETTER_AND_TEXT.match(x.answer)]
        self.lists_no_options = len({*chosen}) > 2 and len(chosen) > 9 * len(lists)
        self.has_answers = bool(lists) or any(
            found.answer or found.error or short_answers.split_verdict(found.prompt)[1]
            for found in answered
        )
        self.by_initial = sum(short_answers.is_initial(found.answer) for found in answered) > 1
        letters = {found.answer for found in answered if len(found.answer) == 1}
        self.initials = short_answers.initials_of({x for x in letters if x.isalpha()} - {"T"})
        # Text under most questions is their explanation. Under one, it may be a closing remark.
        with_text = sum(bool(found.trailing) for found in answered)
        self.is_explained = with_text >= max(2, len(answered) / 2)
        uses = Counter(
            line.word for found in answered for line in found.trailing[:3] if line.role is Role.TEXT
        )
        self.labels = {
            word for word, count in uses.items() if word and count >= max(2, len(answered) / 4)
        }
        repeats = Counter(line.plain for found in answered for line in found.trailing)
        self.furniture = {
            text for text, count in repeats.items() if count > max(3, len(answered) / 2)
        }
        # A paper may be followed by a copy of itself with the answers.
        self.keyed = {
            (found.prompt, *found.options) for found in answered if found.keys or found.answer
        }


def _title(answered: list[Answered]) -> str:
    """Return the document's title. One heading is instead a topic, if others follow."""
    headings = [line for line in answered[0].entry.lead if line.heading or could_be_heading(line)]
    has_later = any(found.entry.lead for found in answered[1:])
    is_title = len(headings) > 1 or not has_later or answered[0].entry.is_card
    return topic_name(headings[0]) if headings and is_title else ""


def _read_lead(lines: list[Line], reading: Reading, *, is_first: bool) -> str:
    """Return the topic that the lines above a question name, and report the rest of them."""
    name = ""
    others: list[Line] = []
    # Only a title page has many short lines. Elsewhere they may be a question that was missed.
    has_titles = is_first or sum(not line.heading for line in lines) <= _MAX_TITLE_LINES
    for line in lines:
        if line.heading or (could_be_heading(line) and (has_titles or line is lines[0])):
            name = topic_name(line) or name if line.heading or not others else name
        else:
            others.append(line)
    _report_stray(others, reading)
    return name


def _report_stray(lines: list[Line], reading: Reading) -> None:
    """Report the first line of each passage."""
    for above, line in pairwise([None, *lines]):
        if line and (above is None or line.is_apart or line.index > above.index + 1):
            message = _("{text} is part of no question, and was ignored.", text=quoted(line.plain))
            reading.report(line.place, message)


def _question(found: Answered, habits: _Habits, reading: Reading) -> Question:
    if found.error:
        raise found.error
    explanation = "\n".join(filter(None, (*found.remarks, _trailing(found, habits, reading))))
    if listed := found.entry.list_:
        check_option_starts(found.entry)
        _check_options(found, listed, habits)
        texts = found.options if listed.has_labels else unlabelled(found.options)
        options = tuple([_option(text, right=i in found.keys) for i, text in enumerate(texts)])
        if not options[-1].text and not options[-1].right:
            options = options[:-1]
        kind = Kind.MULTI if len(found.keys) > 1 else Kind.CHOICE
        question = Question("", "", found.prompt, options, explanation, kind)
    else:
        question = _short_question(found, explanation, habits)
    return question


def _trailing(found: Answered, habits: _Habits, reading: Reading) -> str:
    """Return the unlabelled text after a question if it explains it, and otherwise report it."""
    if not found.trailing:
        return ""
    lines = [
        line
        for line in found.trailing
        if line.plain not in habits.furniture
        if not (line.word in habits.labels and NOT_A_KEY.fullmatch(line.word))
    ]
    if not lines:
        return ""
    if lines[0].word in habits.labels:
        return joined(lines[0].text, lines[1:])
    is_folded = any(line.role is Role.SOLUTION for line in found.entry.tail)
    if habits.is_explained or is_folded or _REFERENCE.match(lines[0].whole):
        return joined("", lines)
    _report_stray(lines, reading)
    return ""


def _check_options(found: Answered, options: OptionList, habits: _Habits) -> None:
    if not options.has_labels and _has_two_lists(found):
        raise ReadError(_("it has two lists of options. Give the second a question of its own."))
    if not _is_unsure(options) or len(found.options) in (habits.usual_size, *habits.usual_sizes):
        return
    # Among options with no letters, a stray line would make a letter name the wrong one.
    stated = " ".join(line.whole for line in found.entry.tail).casefold()
    is_by_text = all(found.options[key].casefold() in stated for key in found.keys)
    if (stated and not is_by_text) or len(found.options) > habits.usual_size + 1:
        reason = _(
            '{prompt} has unlettered options. List them as "A) …", "B) …".',
            prompt=quoted(found.prompt),
        )
        raise ReadError(reason)


def _is_unsure(options: OptionList) -> bool:
    """Say whether nothing but a line's end or a comma shows where each option starts."""
    return options.kind == "bare" or (options.kind == "signs" and options.lines[0].is_inline)


def _has_two_lists(found: Answered) -> bool:
    """Say whether options with no letters are two lists with a key each, and not one select-all."""
    if len(found.keys) < 2:
        return False
    pairs = enumerate(pairwise(found.entry.options), 1)
    breaks = [place for place, (above, below) in pairs if _is_break(above, below[0])]
    if len(breaks) != 1 or not 1 < breaks[0] < len(found.options) - 1:
        return False
    return min(found.keys) < breaks[0] <= max(found.keys)


def _is_break(option: list[Line], below: Line) -> bool:
    """Say whether a gap, or what may be another prompt, stands between two options."""
    if len(option) == 1:
        return below.is_apart and below.role is Role.BOX
    return any(line.asks or (line.is_apart and line.role is Role.TEXT) for line in option[1:])


def _option(text: str, *, right: bool) -> Option:
    """Return an option. A marked quiz that was copied has a verdict and a note under it."""
    if "\n" not in text:
        return Option(text, right)
    own, *remark = VERDICT_LINE.split(text, maxsplit=1)
    return Option(own, right, re.sub(r"(?m)^> ?", "", "".join(remark)).strip())


def _short_question(found: Answered, explanation: str, habits: _Habits) -> Question:
    prompt, answer = found.prompt, found.answer
    entry = found.entry
    if entry.first.role is Role.LETTER and not entry.first.is_loose and not entry.has_prefix:
        raise ReadError(_("it has no prompt. Write the question first."))
    if typed := typed_question(entry.tail, Question("", "", prompt, explanation=explanation)):
        return typed
    if habits.initials and answer in habits.initials:
        options = tuple(Option(initial, initial == answer) for initial in habits.initials)
        return Question("", "", prompt, options, explanation)
    by_initial = habits.by_initial or not answer or bool(_TRUE_OR_FALSE.search(prompt))
    if short_answers.is_verdict(answer):
        prompt = _without_verdicts(prompt)
    if not answer:
        prompt, answer = short_answers.split_verdict(prompt)
    elif entry.is_plain_card and not short_answers.is_verdict(answer):
        return Question("", "", prompt, kind=Kind.CARD, answers=(answer,))
    if not answer:
        return Question("", "", prompt, explanation=explanation, kind=Kind.CARD)
    is_initial = by_initial and short_answers.is_initial(answer)
    may_lack_options = habits.has_options or len(entry.prompt) > 1 or len(answer) > 1
    has_numerals = any(line.role is Role.LETTER and not line.is_loose for line in entry.prompt)
    if habits.lists_no_options and len(entry.prompt) == 1 and _LETTER_AND_TEXT.match(answer):
        answer = answer[2:].lstrip()
    is_label = labels.starts_with_letter(answer.partition("\n")[0])
    is_label |= has_numerals and bool(labels.only_labels(answer))
    if is_label and may_lack_options and not is_initial:
        raise ReadError(
            _('{prompt} has no options. List them as "A) …", "B) …".', prompt=quoted(prompt))
        )
    return short_answers.short_question(prompt, answer, explanation, by_initial=by_initial)


def _without_verdicts(prompt: str) -> str:
    """Drop "True" and "False" from under a statement, as they become its options."""
    statement, *offered = prompt.rsplit("\n", 2)
    parts = [part for line in offered for part in line.strip("-• \t").split(". ")]
    are_verdicts = len(offered) == 2 and all(map(short_answers.is_verdict, parts))
    return statement.rstrip() if are_verdicts else prompt


def _report_sections(answered: list[Answered], reading: Reading) -> None:
    """Report a long file whose cards are headings that ask nothing, with several sentences each."""
    headed = [x for x in answered if x.entry.is_card and x.entry.first.heading]
    sections = [x for x in headed if not x.entry.first.asks and ". " in x.answer]
    if len(sections) > max(_MIN_SECTIONS, len(answered) / 2):
        message = _(
            "Each heading was read as the front of a card. If these are notes, send them a "
            "chapter at a time to draft questions."
        )
        reading.report(0, message)


def _without_twin(draft: Draft, reading: Reading) -> Draft:
    """Drop a second copy of the right option, unless that would move a letter that is named."""
    question = draft.question
    if len({option.text for option in question.options}) == len(question.options):
        return draft
    keys = question.keys
    kept = tuple(option for option in question.options if option.right or option.text not in keys)
    if len(kept) == len(question.options) or len(kept) < 2 or depends_on_order(draft):
        return draft
    message = _(
        "{prompt} lists its right option twice. One copy was dropped.",
        prompt=quoted(question.prompt),
    )
    reading.report(draft.line, message)
    return replace(draft, question=replace(question, options=kept))


def _doubt(found: Answered) -> Doubt:
    texts = (
        ", ".join(found.options[place] for place in sorted(found.signs[sign]))
        for sign in found.rivals
    )
    choices = dict(zip(texts, found.rivals, strict=True))
    return Doubt(Subject.KEY, found.prompt, tuple(choices.items()))


def _no_answer(question: Question) -> ReadError:
    prompt = quoted(question.prompt)
    if question.options:
        return ReadError(_('{prompt} has no answer. Add a line like "Answer: B".', prompt=prompt))
    return ReadError(
        _(
            '{prompt} has no options and no answer. Add a line like "Answer: …", and any options '
            'as "A) …", "B) …".',
            prompt=prompt,
        )
    )
