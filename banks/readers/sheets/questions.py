"""Makes a draft of each row of a sheet whose layout is known."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from banks.messages import _, join, ngettext
from banks.model.drafts import Draft, Heading, ReadError, Reading, quoted
from banks.model.limits import MAX_OPTIONS
from banks.model.question import Difficulty, Kind, Option, Question
from banks.model.vocabulary import TRUTH_WORDS
from banks.readers.sheets.answers import answered, stated_kind
from banks.readers.sheets.cells import Row, mostly, split_list
from banks.readers.sheets.header import ColumnRole, Layout
from banks.readers.sheets.key_column import KeyColumn, is_place
from banks.readers.sheets.options import doubtful_splits, entries, wrong_answers
from banks.readers.sheets.own_columns import OwnColumns
from banks.readers.sheets.structure import ADD_A_HEADER

_DIFFICULTIES = {each.value: each for each in Difficulty} | {
    "moderate": Difficulty.MEDIUM,
    "difficult": Difficulty.HARD,
}
_INITIALS = {"t": "True", "f": "False"}


class Questions:
    def __init__(self, layout: Layout, rows: Sequence[Row], topic: str) -> None:
        self._layout, self._rows, self._topic = layout, rows, topic
        self._own = OwnColumns(layout.titles, rows) if layout.is_ours else None
        self._headings = self._own.headings if self._own else {}
        self._prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
        self._key_columns = (
            layout.having(ColumnRole.KEY, ColumnRole.ANSWER) or layout.having(ColumnRole.BACK)[:1]
        )
        keys: list[int | None] = [*self._key_columns] or [None]
        found = [entries(layout, rows, key) for key in keys]
        self._entries = found[0]
        self._wrong = wrong_answers(layout, rows, self._entries)
        self._doubtful = doubtful_splits(layout, rows, self._entries)
        titles = [
            layout.titles[c] for c in layout.columns[ColumnRole.OPTION] if c < len(layout.titles)
        ]
        by_letter, by_number = layout.is_ours, layout.keys_are_places
        self._keys = [
            KeyColumn(each, titles, self._title(key), by_letter=by_letter, by_number=by_number)
            for each, key in zip(found, keys, strict=True)
        ]
        written = [entry for entry in self._entries if entry.key]
        self._has_places = mostly((is_place(e.key) for e in written if any(e.options)), 0.5)
        self._has_initials = {e.key.casefold() for e in written if not any(e.options)} == {"t", "f"}

    def _title(self, column: int | None) -> str:
        return Row(0, self._layout.titles).at(column)

    def _cell(self, row: Row, role: ColumnRole) -> str:
        return row.at(self._layout.first(role))

    def read(self, reading: Reading) -> None:
        if self._keys[0].counts_from_zero:
            reading.report(
                0, _("Some answers are 0, so 0 was read as the first option. Check one.")
            )
        elif not self._layout.titles and self._has_places and self._entries[0].key.isdigit():
            column = self._key_columns[0] + 1
            reading.report(
                0,
                _(
                    "Column {column} was read as the right option's number. Check one.",
                    column=column,
                ),
            )
        for index, (row, topic) in enumerate(zip(self._rows, self._topics(), strict=True)):
            if self._is_padding(row):
                continue
            try:
                if not row.at(self._prompt):
                    raise ReadError(_("its question cell is empty. Fill it in or remove the row."))
                self._add(index, self._draft(row, topic), reading)
            except ReadError as refusal:
                reading.leave_out(row.line, refusal)

    def _is_padding(self, row: Row) -> bool:
        """A template's numbered empty row, or one that only names the next topic."""
        if row.at(self._prompt) or any(map(row.at, self._key_columns)):
            return False
        presets = self._layout.having(ColumnRole.TOPIC, ColumnRole.KIND, ColumnRole.DIFFICULTY)
        return all(
            n in presets or not cell.strip("0123456789.") for n, cell in enumerate(row.cells)
        )

    def _topics(self) -> list[str]:
        """A topic that is written once above its questions, as in a merged cell, runs down."""
        names = [self._cell(row, ColumnRole.TOPIC) for row in self._rows]
        if not self._own and not any(a and a == b for a, b in pairwise(names)):
            for index in range(1, len(names)):
                names[index] = names[index] or names[index - 1]
        return [name or self._topic for name in names]

    def _draft(self, row: Row, topic: str) -> Draft:
        prompt = row.at(self._prompt)
        if context := self._cell(row, ColumnRole.CONTEXT):
            is_code = "code" in self._title(self._layout.first(ColumnRole.CONTEXT))
            prompt = f"{prompt}\n```\n{context}\n```" if is_code else f"{context}\n\n{prompt}"
        remarks = map(row.at, self._layout.columns[ColumnRole.EXPLANATION])
        tags = self._cell(row, ColumnRole.TAGS)
        question = Question(
            id="",
            topic="",
            prompt=prompt,
            explanation="\n".join(dict.fromkeys(filter(None, remarks))),
            tags=(*filter(None, split_list(tags, ";" if ";" in tags and not self._own else ",")),),
            difficulty=_DIFFICULTIES.get(self._cell(row, ColumnRole.DIFFICULTY).casefold()),
        )
        draft = Draft(row.line, self._headings.setdefault(topic, Heading(topic)), question)
        return self._own.begun(draft, row) if self._own else draft

    def _add(self, index: int, draft: Draft, reading: Reading) -> None:
        row, (key, texts) = self._rows[index], self._entries[index]
        kind = stated_kind(self._cell(row, ColumnRole.KIND), is_ours=bool(self._own))
        if self._wrong and any(self._wrong[index]):
            texts = self._wrong[index]
        if len(texts) > MAX_OPTIONS and any(texts[MAX_OPTIONS:]):
            raise ReadError(
                ngettext(
                    "it has more than {count} option. Remove some.",
                    "it has more than {count} options. Remove some.",
                    MAX_OPTIONS,
                )
            )
        if index in self._doubtful:
            raise ReadError(_('a comma may be part of an option. Put "|" between the options.'))
        if kind is Kind.TEXT and not key and not self._own:
            key, texts = "\n".join(filter(None, texts)), []  # Quizizz lists them as options.
        has_options = any(texts) and kind in (None, Kind.CHOICE, Kind.MULTI)
        try:
            if has_options:
                draft = self._with_options(draft, index, kind, texts)
                draft = self._with_key(draft, index, texts)
            else:
                draft = _with(draft, kind=kind or Kind.TEXT)
                draft = self._with_answer(draft, key, kind)
        except ReadError as refusal:
            return reading.keep_unanswered(draft, refusal)
        if self._own:
            reading.shuffle = self._own.shuffle
        reading.drafts.append(self._own.finished(draft, row) if self._own else draft)
        if picture := self._cell(row, ColumnRole.PICTURE):
            reading.report(
                row.line, _("The picture {name} was not fetched or added.", name=quoted(picture))
            )
        return None

    def _with_options(
        self, draft: Draft, index: int, kind: Kind | None, texts: Sequence[str]
    ) -> Draft:
        notes = dict(enumerate(map(self._rows[index].at, self._layout.columns[ColumnRole.NOTE])))
        options = (Option(text, False, notes.get(n, "")) for n, text in enumerate(texts) if text)
        return _with(draft, kind=kind or Kind.CHOICE, options=(*options,))

    def _with_key(self, draft: Draft, index: int, texts: Sequence[str]) -> Draft:
        question, row, remark = draft.question, self._rows[index], ""
        if self._wrong:
            cells = filter(None, map(row.at, self._key_columns))
            rights = dict.fromkeys(text for cell in cells for text in split_list(cell, "\0"))
            if not rights:
                raise ReadError(_("it has no right answer. Fill it in."))
            options = [*(Option(text, True) for text in rights), *question.options]
        else:
            places, remark = self._places(index)
            rights_at = (place in places for place, text in enumerate(texts) if text)
            pairs = zip(question.options, rights_at, strict=True)
            options = [Option(option.text, right, option.note) for option, right in pairs]
        is_multi = sum(option.right for option in options) > 1
        question = replace(
            question,
            kind=Kind.MULTI if is_multi else question.kind,
            options=(*options,),
            explanation=question.explanation or remark,
        )
        lettered = self._has_places and not (self._own or self._wrong)
        return Draft(
            draft.line, draft.heading, question, draft.shuffle, lettered, is_ordered=not self._wrong
        )

    def _places(self, index: int) -> tuple[frozenset[int], str]:
        row = self._rows[index]
        if not self._key_columns and not self._entries[index].key:
            fix = _('Add a column named "Answer".') if self._layout.titles else ADD_A_HEADER
            raise ReadError(join(" ", [_("nothing says which option is right."), fix]))
        columns = zip(self._key_columns, self._keys, strict=False)
        given = [keys for column, keys in columns if row.at(column)] or self._keys[:1]
        found = [keys.keys(index) for keys in given]
        if len({places for places, _remark in found}) == 1:
            return found[0]
        if all(re.search(r"\d$", self._title(column)) for column in self._key_columns):
            return frozenset().union(*(places for places, _remark in found)), ""
        raise ReadError(_("its answer columns name different options. Correct one."))

    def _with_answer(self, draft: Draft, key: str, kind: Kind | None) -> Draft:
        if not key:
            raise ReadError(_("it has no answer. Fill it in."))
        if self._has_initials and kind in (None, Kind.CHOICE):
            key = _INITIALS[key.casefold()]
        is_choice = kind in (Kind.CHOICE, Kind.MULTI) and key.casefold() not in TRUTH_WORDS
        if is_choice or (kind is None and self._has_places and is_place(key)):
            raise ReadError(
                _(
                    "its answer is {answer}, but it has no options. Fill them in.",
                    answer=quoted(key),
                )
            )
        if kind is None and not self._layout.columns[ColumnRole.PROMPT]:
            kind = Kind.CARD
        return replace(draft, question=answered(draft.question, key, kind, is_ours=bool(self._own)))


def _with(draft: Draft, *, kind: Kind, options: tuple[Option, ...] = ()) -> Draft:
    question = replace(draft.question, kind=kind, options=options)
    return Draft(draft.line, draft.heading, question, draft.shuffle)
