"""Works out each entry's answer: first from what it states, and then from the document's signs."""

from collections import Counter, defaultdict
from contextlib import suppress

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.readers.layout import cards, labels, marks, signs
from banks.readers.layout.answered import DISAGREE, Answered
from banks.readers.layout.entries import Entry, Layout
from banks.readers.layout.lines import REMARKS, Line, Role, is_plain, joined
from banks.readers.layout.stated_keys import KeyHabit, Options, key_habit


def answer_all(entries: list[Entry], layout: Layout, decision: str) -> list[Answered]:
    """Return the entries with their answers. `decision` is a sign that the sender has chosen."""
    habit = key_habit(entries)
    fields = _steady_fields(entries, layout)
    answered = []
    for entry in entries:
        found = Answered(entry, entry.prompt_text())
        try:
            if entry.options:
                _read_options(found, habit._replace(by_label=True) if entry.listed else habit)
            else:
                _read_answer(found, layout, fields)
        except ReadError as error:
            found.error = error
        answered.append(found)
    kinds = defaultdict(list)
    for found in answered:
        if found.entry.list_ and found.options:
            kinds[found.entry.list_.kind].append(found)
    for alike in kinds.values():
        signs.apply_convention(alike, decision)
    for found in answered:
        found.error = found.error or (None if found.keys else found.unread_key)
    _answer_open_questions(answered)
    return answered


def _steady_fields(entries: list[Entry], layout: Layout) -> set[str]:
    """Return the labels, such as "Source", that come after most answers and are no part of them."""
    tails = [entry.tail for entry in entries if not entry.options]
    uses = Counter(
        word
        for tail in tails
        for word in {line.word for line in tail[1:] if is_plain(line) and not layout.is_key(line)}
    )
    return {word for word, count in uses.items() if word and count > max(2, 0.7 * len(tails))}


def _answer_open_questions(answered: list[Answered]) -> None:
    """Where the choices have their keys, the open questions among them may have answers too."""
    choices = [found for found in answered if found.entry.list_]
    if sum(bool(found.keys) for found in choices) < max(3, 0.8 * len(choices)):
        return
    bare = [x for x in answered if not (x.entry.list_ or x.entry.tail or x.entry.listed)]
    with_text = [found for found in bare if cards.is_open_question(found.entry)]
    # If most have nothing under them, what is under the rest is no answer.
    if len(with_text) * 3 > len(bare):
        for found in with_text:
            found.entry.is_card = True
            found.prompt, found.answer = cards.sides(found.entry)


def _parts(lines: list[Line], layout: Layout | None) -> tuple[list[list[Line]], list[Line]]:
    """Split a tail into its labelled parts, each with the lines that continue it, and the rest."""
    parts: list[list[Line]] = []
    trailing: list[Line] = []
    part: list[Line] | None = None
    for line in lines:
        if line.role in REMARKS or (layout and layout.is_labelled(line)):
            part = [line]
            parts.append(part)
        elif part and not (layout is None and _ends_key(part, line)):
            part.append(line)
        else:
            part = None
            trailing.append(line)
    return parts, trailing


def _ends_key(part: list[Line], line: Line) -> bool:
    """Say whether a line is no part of a key. Under a label that stands alone, all of them are."""
    if part[0].role is not Role.KEY or not part[0].text:
        return False
    return line.is_apart or (len(line.word) > 1 and line.role is Role.TEXT)


def _read_answer(found: Answered, layout: Layout, fields: set[str]) -> None:
    entry = found.entry
    if entry.is_plain_card:
        found.prompt, found.answer = cards.sides(entry)
        return
    parts, found.trailing = _parts([*entry.tail, *entry.listed], layout)
    for part in parts if fields else ():
        # Under a label that stands alone, the first line is the answer whatever it starts with.
        start = 1 if part[0].text else 2
        end = next((i for i in range(start, len(part)) if part[i].word in fields), len(part))
        found.trailing += part[end:]
        del part[end:]
    texts = [(part[0], joined(part[0].text, part[1:])) for part in parts]
    answers = [text for first, text in texts if text.strip("_") and layout.is_key(first)]
    if answers[1:] and all(first.role is Role.SIGN for first, _text in texts):
        answers = [joined("", entry.tail)]
    if len({*answers}) > 1 and any(first.sign != "*" for first, _text in texts):
        raise ReadError(_("it has several answers. Keep one, or number the questions."))
    solutions = [text for first, text in texts if text and first.role is Role.SOLUTION]
    found.answer = next(iter(answers or solutions), "")
    found.remarks = [x for first, x in texts if x != found.answer and not layout.is_key(first)]


def _read_options(found: Answered, habit: KeyHabit) -> None:
    entry = found.entry
    assert entry.list_ is not None
    written, option_lines = _in_order(entry)
    is_mislettered = entry.list_.kind == "letters" and not labels.in_order(written)
    # A slip in one letter does no harm, unless a letter has to name the key.
    states_key = entry.listed or any(line.role in REMARKS for line in entry.tail)
    if is_mislettered and (states_key or not labels.has_one_slip(written)):
        raise ReadError(
            _(
                "its options are lettered {letters}. Letter them A, B, C… in order.",
                letters=quoted(", ".join(written)),
            )
        )
    has_prefixes = entry.list_.has_prefixes
    firsts = [lines[0] for lines in option_lines]
    texts = [first.text if has_prefixes else first.whole.strip() for first in firsts]
    for place, lines in enumerate(option_lines):
        if more := lines[1:]:
            own = next((i for i, line in enumerate(more) if _is_remark(line, more)), len(more))
            found.remarks += (x.text if _is_remark(x, more) else x.plain for x in more[own:])
            texts[place] = joined(texts[place], more[:own])
    found.options, found.signs = marks.read_marks(texts, firsts, has_prefixes=has_prefixes)
    if found.signs and entry.lost_marks:
        found.signs.clear()
    options = Options(found.options, written, habit)
    parts, found.trailing = _parts([*entry.tail, *entry.listed], None)
    _read_stated(found, parts, options)
    if (found.trailing or not found.keys) and not is_mislettered:
        signs.find_written_signs(found, options)


def _is_remark(line: Line, lines: list[Line]) -> bool:
    """Say whether a line under an option explains. With a verdict, it is that option's note."""
    has_verdict = any(map(marks.is_verdict, lines))
    return line.role in REMARKS or (line.sign == ">" and not has_verdict)


def _in_order(entry: Entry) -> tuple[tuple[str, ...], list[list[Line]]]:
    """Return the options' labels and lines. Those in two columns are written A, C, B, D."""
    assert entry.list_ is not None
    written = entry.list_.labels
    if entry.list_.kind != "letters" or labels.in_order(written):
        return written, entry.options
    ordered = sorted(entry.options, key=lambda lines: lines[0].label.casefold())
    resorted = tuple(lines[0].label for lines in ordered)
    return (resorted, ordered) if labels.in_order(resorted) else (written, entry.options)


def _read_stated(found: Answered, parts: list[list[Line]], options: Options) -> None:
    """Read the key lines, ticks and explanations whose meaning is known."""
    for part in parts:
        if part[0].role is Role.KEY and (part[0].text or len(part) > 1):
            try:
                keys, remark = options.stated_in(part)
            except ReadError as error:
                remark = joined(part[0].text, part[1:])
                if not found.is_marked or labels.starts_with_letter(remark):
                    raise
                # A sentence may only explain the option that is marked.
                found.unread_key = error
                found.remarks.append(remark)
                continue
            if found.keys and keys != found.keys:
                raise ReadError(DISAGREE)
            found.keys = keys
            found.remarks.append(remark)
    if ticked := found.signs.pop(marks.TICK, None):
        if found.keys and not ticked <= found.keys:
            raise ReadError(DISAGREE)
        found.keys |= ticked
        found.key_sign = marks.TICK
    for part in parts:
        if part[0].role is not Role.KEY:
            remark = joined(part[0].text, part[1:])
            if part[0].role is Role.SOLUTION and remark and not found.keys:
                with suppress(ReadError):
                    found.keys, remark = options.stated_in(part)
            found.remarks.append(remark)
    prose = "\n".join(found.remarks + [line.plain for line in found.trailing])
    named = list(options.in_prose(prose)) if len(prose) > 2 else []
    if named and not found.keys and all(keys == named[0] for keys in named):
        found.keys = named[0]
    elif named and found.keys and not any(keys & found.keys for keys in named):
        raise ReadError(
            _("its explanation names another option than its answer does. Correct one.")
        )
