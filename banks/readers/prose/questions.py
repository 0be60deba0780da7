"""Makes questions of a file's entries."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from banks.messages import _
from banks.model.drafts import Draft, Heading, ReadError, Reading, quoted
from banks.model.question import Kind, Option, Question
from banks.model.vocabulary import ROMAN_NUMERALS
from banks.order.references import depends_on_order
from banks.readers import short_answers
from banks.readers.prose import emphasis, options
from banks.readers.prose.answers import settle_letters, stated_keys
from banks.readers.prose.entries import ProseEntry, joined, openings
from banks.readers.prose.letters import KEY, KEYS
from banks.readers.prose.lines import LineRole
from banks.readers.prose.options import Choice
from banks.readers.prose.text2qti import typed_question

_NAMES_AN_OPTION = re.compile(rf"(?:option )?(?:{KEYS}$|\(?{KEY}[.)]\s)", re.IGNORECASE)
_ENDS_OF_PROMPTS = ("?", ":", "…", "...", "_", "？", "：", "```")
_TRUE_OR_FALSE = re.compile(r"\b(?:true|t)(?: ?/ ?| or )(?:false|f)\b", re.IGNORECASE)
_VERDICT_LINE = re.compile(r"\n[>\s]*+(?:un-?selected is )?(?:in)?correct[.!]? *+$", re.I | re.M)
_REFERENCE = re.compile(
    r"\W*+(?:\[[^\]]*+\]\(|https?://|(?:references?|sources?|_?notes?_?)\b)", re.I
)


@dataclass(slots=True)
class _Found:
    """An entry with its options, and the keys that it states."""

    entry: ProseEntry
    prompt: str
    choices: list[Choice]
    keys: set[int] = field(default_factory=set)
    remarks: list[str] = field(default_factory=list)
    marks: emphasis.Marks = field(default_factory=dict)


def add_questions(entries: list[ProseEntry], reading: Reading) -> None:
    settle_letters(entries)
    found: list[_Found] = []
    for entry in entries:
        try:
            found.append(_with_options(entry))
        except ReadError as refusal:
            reading.leave_out(entry.prompt.first.number, refusal)
    habits = emphasis.habits([(each.marks, each.keys) for each in found if each.choices])
    initials = [_answer(each.entry) for each in found if not each.choices]
    by_initial = sum(map(short_answers.is_initial, initials)) > 1
    sizes = Counter(len(each.choices) for each in found if each.choices)
    has_options, usual_size = bool(sizes), max(sizes, key=sizes.__getitem__, default=0)
    # Text under most questions is their explanation. Under one, it may be a closing remark.
    is_explained = sum(bool(entry.trailing) for entry in entries) >= max(2, len(entries) / 2)
    headings = {e.heading: Heading(e.heading or reading.default_topic) for e in entries}
    for each in found:
        entry, line = each.entry, each.entry.prompt.first.number
        each.remarks.append(_trailing(entry, reading, is_explained=is_explained))
        try:
            if each.choices:
                _check_counted(each, usual_size)
                question = _choice_question(each, habits)
            else:
                question = _short_question(each, by_initial=by_initial, has_options=has_options)
        except ReadError as refusal:
            reading.leave_out(line, refusal)
            continue
        _report_swallowed(entry, reading)
        is_lettered = bool(each.choices and each.choices[0].label)
        shuffle = False if question.options and not each.choices else None
        draft = Draft(line, headings[entry.heading], question, shuffle, is_lettered)
        if question.keys:
            reading.drafts.append(_without_twin(draft, reading))
        else:
            reading.keep_unanswered(draft, _no_answer(question))


def _with_options(entry: ProseEntry) -> _Found:
    if choices := options.lettered(entry):
        found = _Found(entry, entry.prompt.text(), choices, *stated_keys(entry, choices))
        found.marks = emphasis.marks_of(found.prompt, [choice.styles for choice in choices])
        return found
    prompt, choices = options.in_prompt(entry.prompt)
    if choices:
        # A list in a prompt is its options only if something picks among them.
        try:
            keys, remarks = stated_keys(entry, choices)
        except ReadError:
            answer = _answer(entry)
            if choices[0].label and (len(answer) == 1 or answer.strip("().") in ROMAN_NUMERALS):
                raise
        else:
            marks = emphasis.marks_of(prompt, [choice.styles for choice in choices])
            if keys or marks or choices[0].label in ("A", "a"):
                return _Found(entry, prompt, choices, keys, remarks, marks)
    return _Found(entry, entry.prompt.text(), [])


def _check_counted(found: _Found, usual_size: int) -> None:
    """Among options with no letters, a stray line would make a letter name the wrong one."""
    texts = [choice.text for choice in found.choices]
    if (
        found.choices[0].label
        or not found.keys
        or any(choice.is_ticked for choice in found.choices)
    ):
        return
    is_named = all(texts[key].casefold() in _answer(found.entry).casefold() for key in found.keys)
    if not is_named and (len(texts) != usual_size or not found.prompt.endswith(_ENDS_OF_PROMPTS)):
        raise ReadError(
            _(
                '{prompt} has unlettered options. List them as "A) …", "B) …".',
                prompt=quoted(found.prompt),
            )
        )


def _choice_question(found: _Found, habits: set[str]) -> Question:
    keys, prompt, texts = found.keys, found.prompt, [choice.text for choice in found.choices]
    if not keys and (keys := emphasis.keys_by(found.marks, habits)):
        if "star" in habits:
            texts = [options.without_star(t) if i in keys else t for i, t in enumerate(texts)]
        if emphasis.IN_GAP in habits:
            prompt = emphasis.GAP.sub(" ", prompt)
    return Question(
        id="",
        topic="",
        kind=Kind.MULTI if len(keys) > 1 else Kind.CHOICE,
        prompt=prompt,
        options=tuple(_option(text, right=place in keys) for place, text in enumerate(texts)),
        explanation="\n".join(filter(None, found.remarks)),
    )


def _option(text: str, *, right: bool) -> Option:
    """A marked quiz that was copied has its verdicts under the options, giving the key away."""
    own, *remark = _VERDICT_LINE.split(text, maxsplit=1)
    return Option(own, right, re.sub(r"(?m)^> ?", "", "".join(remark)).strip())


def _report_swallowed(entry: ProseEntry, reading: Reading) -> None:
    """An explanation can run on into questions that have no number or label."""
    for part in entry.having(LineRole.EXPLANATION):
        for before, line in pairwise(part.more):
            if not before.whole and line.whole.endswith(("?", "？")):
                message = _(
                    "{text} was read as part of an explanation. If it is a question, number it.",
                    text=quoted(line.whole),
                )
                reading.report(line.number, message)


def _without_twin(draft: Draft, reading: Reading) -> Draft:
    """Drop a second copy of the right option, unless that would move a letter that is named."""
    question, keys = draft.question, draft.question.keys
    kept = tuple(option for option in question.options if option.right or option.text not in keys)
    if len(kept) == len(question.options) or len(kept) < 2 or depends_on_order(draft):
        return draft
    message = _(
        "{prompt} lists its right option twice. One copy was dropped.",
        prompt=quoted(question.prompt),
    )
    reading.report(draft.line, message)
    return replace(draft, question=replace(question, options=kept))


def _short_question(found: _Found, *, by_initial: bool, has_options: bool) -> Question:
    entry, prompt, answer = found.entry, found.prompt, _answer(found.entry)
    remarks = [part.text() for part in entry.having(LineRole.EXPLANATION)]
    if typed := typed_question(entry, Question("", "", prompt, explanation="\n".join(remarks))):
        return typed
    if len({text for part in entry.having(LineRole.ANSWER) if (text := part.text())}) > 1:
        raise ReadError(_("it has several answers. Keep one, or number the questions."))
    if not answer:
        prompt, answer = short_answers.split_verdict(prompt)
        by_initial = True
    by_initial |= bool(_TRUE_OR_FALSE.search(prompt))
    is_letter = _NAMES_AN_OPTION.match(answer) and not (
        by_initial and short_answers.is_initial(answer)
    )
    is_word = answer.isalpha() and list(answer) != sorted(set(answer))
    if is_letter and not is_word and (has_options or entry.prompt.more or len(answer) > 1):
        raise ReadError(
            _('{prompt} has no options. List them as "A) …", "B) …".', prompt=quoted(prompt))
        )
    remarks = [remark for remark in remarks if remark != answer]
    explanation = "\n".join(filter(None, (*remarks, *found.remarks)))
    if not answer:
        return Question("", "", prompt, explanation=explanation, kind=Kind.CARD)
    return short_answers.short_question(prompt, answer, explanation, by_initial=by_initial)


def _answer(entry: ProseEntry) -> str:
    parts = (
        *entry.having(LineRole.ANSWER),
        *(part for part in entry.parts if part.first.may_answer),
    )
    return next((text for part in parts if (text := part.text())), "")


def _trailing(entry: ProseEntry, reading: Reading, *, is_explained: bool) -> str:
    first = next((line for line in entry.trailing if line.whole), None)
    if first is None:
        return ""
    is_folded = any(part.first.may_answer for part in entry.parts)
    if is_explained or is_folded or _REFERENCE.match(first.whole):
        return joined(entry.trailing).strip()
    for line in openings(entry.trailing):
        report_stray(line.number, line.whole, reading)
    return ""


def report_stray(line: int, text: str, reading: Reading) -> None:
    reading.report(line, _("{text} is part of no question, and was ignored.", text=quoted(text)))


def _no_answer(question: Question) -> ReadError:
    if question.options:
        return ReadError(
            _(
                '{prompt} has no answer. Add a line like "Answer: B".',
                prompt=quoted(question.prompt),
            )
        )
    return ReadError(
        _(
            '{prompt} has no options and no answer. Add a line like "Answer: …", and any options '
            'as "A) …", "B) …".',
            prompt=quoted(question.prompt),
        )
    )
