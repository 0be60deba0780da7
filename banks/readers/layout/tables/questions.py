"""Makes a draft or a problem of each row of a section."""

from collections.abc import Sequence
from dataclasses import replace

from banks.messages import _, join
from banks.model.drafts import Draft, ReadError, Reading, check_count, quoted
from banks.model.question import Doubt, Kind, Question, Subject
from banks.model.vocabulary import TRUTH_WORDS
from banks.readers.kind_names import kind_named
from banks.readers.layout.tables.answers import stated_kind, with_answer
from banks.readers.layout.tables.cells import is_about_html, mostly, verdicts_in, without_html
from banks.readers.layout.tables.columns import Column
from banks.readers.layout.tables.details import Details
from banks.readers.layout.tables.key_column import is_label
from banks.readers.layout.tables.layouts import ADD_A_HEADER, KeyForm, Layout, Rows
from banks.readers.layout.tables.own_sheet import OwnSheet, is_own_sheet
from banks.readers.layout.tables.search import best_layouts
from banks.readers.layout.tables.sections import Section
from banks.readers.layout.tables.titles import Role

# What the sender may decide about keys that are numbers.
FIRST_NUMBERS = {"from0": 0, "from1": 1}


def read_section(section: Section, reading: Reading) -> None:
    """Add a section's questions to `reading`, by its best layout or by the one decided on."""
    own = OwnSheet(section.columns) if is_own_sheet(section.columns) else None
    if own:
        reading.shuffle = own.shuffle
    layouts = [own.layout] if own else best_layouts(section.columns)
    if decision := reading.decisions.get(Subject.COLUMN, "").upper():
        decided = [each for each in layouts if decision in (each.name, each.name.split(":")[0])]
        layouts = decided[:1] or layouts
    first_number = FIRST_NUMBERS.get(reading.decisions.get(Subject.KEY, ""))
    layouts = [replace(each, first_number=first_number) for each in layouts]
    prompts = layouts[0].prompt.texts
    if not any(prompts):
        raise ReadError(_("Its column of questions is empty. Put one in each row."))
    check_count(len(reading.drafts) + len(reading.unanswered) + sum(map(bool, prompts)))
    faults = {} if own else _convert_html(section.columns, prompts)
    reader = _SectionReader(section, layouts, own, reading)
    for row, line in enumerate(section.lines):
        try:
            if row in faults:
                raise faults[row]
            reader.read_row(row)
        except ReadError as error:
            reading.leave_out(line, error)


def _convert_html(columns: Sequence[Column], prompts: Sequence[str]) -> dict[int, ReadError]:
    """Turn HTML into markup, unless it is what a row asks about. Return the rows where it fails."""
    written = list(prompts)
    faults = {}
    for column in columns:
        for row, text in enumerate(column.texts):
            if (">" in text or "&" in text) and not is_about_html(written[row]):
                try:
                    column.texts[row] = without_html(text)
                except ReadError as error:
                    faults[row] = error
    return faults


class _SectionReader:
    """Reads rows by the first of some layouts, and withholds a key that the others dispute."""

    def __init__(
        self, section: Section, layouts: Sequence[Layout], own: OwnSheet | None, reading: Reading
    ) -> None:
        self._lines = section.lines
        self._own = own
        self._reading = reading
        self._layout = layout = layouts[0]
        self._rows, *self._rivals = [Rows(each, is_exact=own is not None) for each in layouts]
        pairs = list(zip(self._rows.keys, self._rows.options, strict=True))
        answers = {key.casefold() for key, options in pairs if key and not any(options)}
        self._has_labels = mostly((is_label(key) for key, each in pairs if key and any(each)), 0.5)
        self._verdicts = verdicts_in(answers)
        is_asked = layout.prompt.asks or self._verdicts or mostly(map(_is_verdict, answers))
        is_term = layout.prompt.role is Role.FRONT or not (layout.prompt.role or is_asked)
        self._are_cards = is_term and not layout.options
        self._details = Details(
            section, layouts, own.headings if own else None, are_cards=self._are_cards
        )
        self._disputed = self._disputed_rows()
        if layout.form is KeyForm.NAMED and self._has_labels and not self._disputed:
            self._report_numbers()
            self._ask_how_numbers_count()

    def read_row(self, row: int) -> None:
        """Add a row's draft, with or without its key, or raise `ReadError`."""
        texts, answer = self._rows.options[row], self._rows.keys[row]
        if not self._rows.prompts[row]:
            if answer or not self._details.is_padding(row):
                raise ReadError(_("its question cell is empty. Fill it in or remove the row."))
            return
        written = self._details.cell(row, Role.KIND)
        kind = (kind_named if self._own else stated_kind)(written) if written else None
        self._rows.check_options(row)
        if kind is Kind.TEXT and not answer and not self._own:
            texts, answer = (), "\n".join(filter(None, texts))  # Quizizz lists them as options.
        has_options = any(texts) and kind in (None, Kind.CHOICE, Kind.MULTI)
        try:
            question = self._choice(row, kind) if has_options else self._answered(row, answer, kind)
        except ReadError as error:
            options = self._details.options(row, texts, frozenset()) if has_options else ()
            kind = kind or (Kind.CHOICE if options else Kind.TEXT)
            keyless = self._details.question(row, self._rows.prompts[row], kind, options)
            self._reading.keep_unanswered(self._draft(row, keyless), error)
            return
        draft = self._draft(row, question)
        self._reading.drafts.append(self._own.with_bounds(draft, row) if self._own else draft)
        # Such a column may also say only "yes" or "no".
        if "." in (picture := self._details.cell(row, Role.PICTURE)):
            message = _("The picture {name} was not fetched or added.", name=quoted(picture))
            self._reading.report(draft.line, message)

    def _choice(self, row: int, kind: Kind | None) -> Question:
        if row in self._disputed:
            if all(column.role for column in self._layout.keys):
                raise ReadError(_("its answer columns name different options. Correct one."))
            reason = _("its columns can be read in two ways, with different answers.")
            raise ReadError(join(" ", [reason, ADD_A_HEADER]))
        # A second column of keys stands in where the first is empty.
        rows = next((each for each in (self._rows, *self._rivals) if each.keys[row]), self._rows)
        texts, places, remark = rows.keyed(row)
        kind = Kind.MULTI if len(places) > 1 else kind or Kind.CHOICE
        options = self._details.options(row, texts, places)
        return self._details.question(row, rows.prompts[row], kind, options, remark)

    def _answered(self, row: int, answer: str, kind: Kind | None) -> Question:
        if not answer:
            raise ReadError(_("it has no answer. Fill it in."))
        if self._verdicts and kind in (None, Kind.CHOICE):
            answer = str(self._verdicts.get(answer.upper(), answer))
        is_choice = kind in (Kind.CHOICE, Kind.MULTI) and not _is_verdict(answer)
        if is_choice or (kind is None and self._has_labels and is_label(answer)):
            reason = _(
                "its answer is {answer}, but it has no options. Fill them in.",
                answer=quoted(answer),
            )
            raise ReadError(reason)
        question = self._details.question(row, self._rows.prompts[row], Kind.CARD)
        return with_answer(question, answer, kind or (Kind.CARD if self._are_cards else None))

    def _draft(self, row: int, question: Question) -> Draft:
        is_ordered = bool(question.options) and any(self._rows.options[row])
        is_ordered &= self._layout.form is not KeyForm.APART
        is_lettered = self._has_labels or self._layout.form is not KeyForm.NAMED
        draft = Draft(
            self._lines[row],
            self._details.heading(row),
            question,
            lettered=is_ordered and is_lettered and not self._own,
            is_ordered=is_ordered,
            number=self._details.number(row),
        )
        return self._own.with_details(draft, row) if self._own else draft

    def _disputed_rows(self) -> set[int]:
        """Return the rows to which a rival gives another key, and ask about the first of them."""
        disputed = set()
        for row in range(len(self._lines)) if self._rivals else ():
            names: dict[str, str] = {}
            for rows in (self._rows, *self._rivals):
                if texts := rows.right_texts(row):
                    names.setdefault(", ".join(texts), rows.layout.name)
            if len(names) < 2:
                continue
            disputed.add(row)
            if not self._reading.doubt and Subject.COLUMN not in self._reading.decisions:
                prompt = self._rows.prompts[row]
                self._reading.doubt = Doubt(Subject.COLUMN, prompt, tuple(names.items()))
            if any(rival.layout.options != self._layout.options for rival in self._rivals):
                return set(range(len(self._lines)))
        return disputed

    def _ask_how_numbers_count(self) -> None:
        """Ask about the first row whose key names an option whether it counts from 0 or from 1."""
        is_settled = self._reading.doubt or Subject.KEY in self._reading.decisions
        if is_settled or not self._rows.key_column.is_count_in_doubt:
            return
        readings = {
            decision: Rows(replace(self._layout, first_number=number))
            for decision, number in FIRST_NUMBERS.items()
        }
        for row, prompt in enumerate(self._rows.prompts):
            choices = {", ".join(rows.right_texts(row)): name for name, rows in readings.items()}
            if len(choices) == len(readings) and all(choices):
                self._reading.doubt = Doubt(Subject.KEY, prompt, tuple(choices.items()))
                return

    def _report_numbers(self) -> None:
        """Say how numbers were read as keys, where no title settles it."""
        column = self._layout.keys[0]
        first = self._rows.key_column.counts_from
        if first == 0 and not self._rows.key_column.is_count_in_doubt:
            message = _("Some answers are 0, so 0 was read as the first option. Check one.")
            self._reading.report(0, message)
        elif first == 1 and not column.title.words:
            message = _(
                "Column {column} was read as the right option's number. Check one.",
                column=column.index + 1,
            )
            self._reading.report(0, message)


def _is_verdict(answer: str) -> bool:
    return answer.casefold() in TRUTH_WORDS
