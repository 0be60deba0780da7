"""Works out from their contents what the columns hold that no title explains."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median

from banks.messages import _, join
from banks.model.drafts import ReadError
from banks.model.question import LETTERS, Difficulty
from banks.model.vocabulary import OPTION_DIGITS, TRUTH_WORDS
from banks.readers.sheets.cells import (
    TICKS,
    Row,
    asks,
    column_of,
    mostly,
    shared_separator,
    split_list,
)
from banks.readers.sheets.header import ColumnRole, Layout
from banks.readers.sheets.key_column import KeyCell, is_place, named

ADD_A_HEADER = _('Add a header row, such as "Question, Option A, Option B, Answer".')
_SAMPLE_ROWS = 300
_CODE = re.compile(r"[^\W\d]{0,8}[ _#-]?\d+[.)]?|[\da-f-]{16,}")


def complete(layout: Layout, rows: Sequence[Row]) -> None:
    """Fill in `layout` so that it has one prompt column, or refuse."""
    sample = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    taken = {column for columns in layout.columns.values() for column in columns}
    width = max((len(row.cells) for row in sample), default=0)
    free = {c: cells for c in range(width) if c not in taken and (cells := column_of(sample, c))}
    _settle_prompt(layout, sample, free)
    _settle_answers(layout, sample)
    layout.columns[ColumnRole.TOPIC].sort(key=lambda column: layout.titles[column] != "topic")
    if layout.having(ColumnRole.KEY, ColumnRole.TICK, ColumnRole.ANSWER, ColumnRole.BACK):
        if not layout.having(ColumnRole.OPTION, ColumnRole.OPTION_LIST, ColumnRole.WRONG):
            _find_options(layout, sample, free)
    elif layout.having(ColumnRole.OPTION, ColumnRole.OPTION_LIST):
        if (key := _find_key(layout, sample, free, layout.columns[ColumnRole.OPTION])) is not None:
            layout.columns[ColumnRole.KEY] = [key]
    else:
        _without_titles(layout, sample, free)


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (width > 1, widths[width], width), default=0)


def _settle_prompt(layout: Layout, rows: Sequence[Row], free: dict[int, list[str]]) -> None:
    if titled := layout.having(ColumnRole.PROMPT) or layout.having(ColumnRole.FRONT)[:1]:
        prompt = max(titled, key=lambda column: sum(map(len, column_of(rows, column))))
    else:
        texts = [c for c, cells in free.items() if not _is_numbering(cells) or len(free) <= 2]
        asking = [c for c in texts if mostly(map(asks, free[c]), 0.4)]
        varied = [c for c in texts if not _repeats(free[c])]
        if not texts:
            raise ReadError(join(" ", [_("No column holds questions."), ADD_A_HEADER]))
        prompt = (texts if len(free) <= 2 and not asking else asking or varied or texts)[0]
        del free[prompt]
    if layout.columns[ColumnRole.PROMPT] or not layout.columns[ColumnRole.FRONT]:
        layout.columns[ColumnRole.PROMPT] = [prompt]
    for column in [c for c in free if c < prompt and _is_numbering(free[c]) and len(free) > 1]:
        del free[column]


def _settle_answers(layout: Layout, rows: Sequence[Row]) -> None:
    """Tell the key from the options where titles such as "Answers" could mean either."""
    columns = layout.columns
    ticks = columns[ColumnRole.TICK]
    if ticks and not (
        len(ticks) == len(columns[ColumnRole.OPTION])
        and mostly(row.at(column).casefold() in TICKS for row in rows for column in ticks)
        and not mostly(is_place(row.at(ticks[0])) and not row.at(ticks[-1]) for row in rows)
    ):
        columns[ColumnRole.KEY] += columns.pop(
            ColumnRole.TICK
        )  # "Correct answer 1, Correct answer 2"
    if len(columns[ColumnRole.OPTION_LIST]) > 1 and not columns[ColumnRole.OPTION]:
        columns[ColumnRole.OPTION] = columns.pop(ColumnRole.OPTION_LIST)
    if columns[ColumnRole.KEY] and not layout.having(
        ColumnRole.OPTION, ColumnRole.OPTION_LIST, ColumnRole.WRONG
    ):
        role = ColumnRole.OPTION if len(columns[ColumnRole.ANSWER]) > 1 else ColumnRole.OPTION_LIST
        columns[role] = columns.pop(ColumnRole.ANSWER)
    if len(columns[ColumnRole.ANSWER]) > 2 and not layout.having(
        ColumnRole.OPTION, ColumnRole.OPTION_LIST
    ):
        role = ColumnRole.WRONG if columns[ColumnRole.WRONG] else ColumnRole.OPTION
        columns[role] += columns.pop(ColumnRole.ANSWER)
    if (
        len(keys := layout.having(ColumnRole.KEY, ColumnRole.ANSWER)) > 1
        and not columns[ColumnRole.EXPLANATION]
    ):
        columns[ColumnRole.EXPLANATION] = [c for c in keys if layout.titles[c] == "solution"]
        columns[ColumnRole.ANSWER] = [
            c for c in columns[ColumnRole.ANSWER] if layout.titles[c] != "solution"
        ]


def _find_options(layout: Layout, rows: Sequence[Row], free: dict[int, list[str]]) -> None:
    """Take untitled columns for the options if the keys point at them."""
    [key, *_others] = layout.having(ColumnRole.KEY, ColumnRole.ANSWER, ColumnRole.BACK)
    keys = column_of(rows, key)
    if len(free) > 1 and (
        _names_a_neighbour(rows, key, list(free))
        or mostly(is_place(k) and not k[0].isdigit() for k in keys)
        or (len(free) > 2 and mostly(map(is_place, keys), 1))
    ):
        layout.columns[ColumnRole.OPTION] = _alike(list(free), free, keys)


def _find_key(
    layout: Layout, rows: Sequence[Row], free: dict[int, list[str]], options: list[int]
) -> int | None:
    """Return the one column that names an option in nearly every row."""
    places = [c for c, cells in free.items() if mostly(map(is_place, cells), 0.7)]
    places = [c for c in places if 2 * len(free[c]) >= len(rows)]
    letters = [c for c in places if mostly(not cell[0].isdigit() for cell in free[c])]
    if letters:
        return _at_edge(letters, free)
    for column in sorted(free, key=lambda c: (c not in (min(free), max(free)), -c)):
        is_constant = len(rows) > 2 and len({*free[column]}) == 1
        others = options or [c for c in free if c != column]
        if not is_constant and _names_a_neighbour(rows, column, others):
            return column
    # Points, seconds and levels are small numbers too, but do not range over the options.
    count = len(options) or len(free) - 1
    spread = min(count, 1 + len(rows) // 6, 4) if len(rows) > 2 else 1
    numbers = [c for c in places if len({*free[c]}) >= max(spread, min(2, len(rows) - 2))]
    if options:
        numbers = [c for c in numbers if c in (min(options) - 1, max(options) + 1)]
    if not layout.titles:
        prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
        numbers = [c for c in numbers if _span_options(free, c, prompt)]
    return _at_edge(numbers, free) if len(numbers) == 1 or not layout.titles else None


def _span_options(free: dict[int, list[str]], column: int, prompt: int) -> bool:
    """With no title to say so, numbers are keys only if they reach the last option, unsorted."""
    cells = free[column]
    options = [c for c in free if prompt < c < column] or [c for c in free if c > column]
    is_sorted = len(cells) > 2 * len(options) and cells == sorted(cells)
    is_beside = column >= prompt - 1
    return is_beside and not is_sorted and _reach(cells) >= min(len(options), 4)


def _at_edge(columns: list[int], free: dict[int, list[str]]) -> int | None:
    """Options can be letters or small numbers too; the key then comes after them."""
    if len(columns) == len(free) > 2:
        return columns[-1]
    return columns[0] if len(columns) == 1 else None


def _names_a_neighbour(rows: Sequence[Row], column: int, others: list[int]) -> bool:
    return bool(others) and mostly(
        (named(KeyCell(row.at(column), [row.at(c) for c in others])) for row in rows), 0.7
    )


def _without_titles(layout: Layout, rows: Sequence[Row], free: dict[int, list[str]]) -> None:
    columns = layout.columns
    prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
    if len(free) > 1:
        before = [c for c in free if c < prompt and not mostly(map(is_place, free[c]))]
        columns[ColumnRole.TOPIC] += [c for c in before if _is_topic(free[c])][:1]
        free = {c: cells for c, cells in free.items() if c not in before}
        if len(before) > 1 and len(free) == 1 and mostly(map(is_place, *free.values())):
            raise ReadError(join(" ", [_("The order of its options is not clear."), ADD_A_HEADER]))
    if not free:
        if not layout.titles:
            raise ReadError(
                join(" ", [_("It has questions, but no column of answers."), ADD_A_HEADER])
            )
        return
    first, *rest = free
    key = _find_key(layout, rows, free, []) if len(free) > 2 else None
    if key is not None:
        is_first = key == first or key < prompt
        options = [c for c in free if c != key and (is_first or c < key)]
        columns[ColumnRole.KEY], columns[ColumnRole.OPTION] = (
            [key],
            _alike(options, free, free[key]),
        )
        _name_extras(layout, free, [c for c in free if c not in (key, *columns[ColumnRole.OPTION])])
    elif rest and _lists_options(rows, free, first, rest[0]):
        columns[ColumnRole.OPTION_LIST], columns[ColumnRole.KEY] = [first], rest[:1]
        _name_extras(layout, free, rest[1:])
    elif _are_extras(rows, free, first, rest):
        columns[ColumnRole.ANSWER] = [first]
        if not layout.titles and not _are_questions(rows, prompt, free[first]):
            columns[ColumnRole.FRONT] = columns.pop(ColumnRole.PROMPT)
        _name_extras(layout, free, rest)
    elif not layout.titles and _are_fields(column_of(rows, prompt), list(free.values())):
        columns[ColumnRole.FRONT] = columns.pop(ColumnRole.PROMPT)
        columns[ColumnRole.ANSWER], columns[ColumnRole.EXPLANATION] = [first], rest
    else:
        columns[ColumnRole.OPTION] = list(free)


def _are_fields(fronts: list[str], others: list[list[str]]) -> bool:
    """An old Anki export has a term, then fields too unlike in length to be options."""
    lengths = [median(map(len, cells)) for cells in others]
    are_terms = mostly(len(front.split()) <= 2 and not asks(front) for front in fronts)
    return are_terms and max(lengths) > 3 * min(lengths) > 3


def _lists_options(rows: Sequence[Row], free: dict[int, list[str]], column: int, key: int) -> bool:
    separator = shared_separator(free[column])
    return separator is not None and mostly(
        is_place(row.at(key)) or named(KeyCell(row.at(key), split_list(row.at(column), separator)))
        for row in rows
    )


def _are_questions(rows: Sequence[Row], prompt: int, answers: list[str]) -> bool:
    are_statements = mostly(answer.casefold() in TRUTH_WORDS for answer in answers)
    return are_statements or mostly(map(asks, column_of(rows, prompt)), 0.5)


def _are_extras(
    rows: Sequence[Row], free: dict[int, list[str]], first: int, rest: list[int]
) -> bool:
    """Is what follows the first column plainly no further option?"""
    if rest and (mostly(map(is_place, free[rest[-1]])) or len({*free[first]}) == 1):
        return False
    return all(
        (_is_topic(free[c]) and not _repeats(free[first]))
        or _is_prose(free[c], free[first])
        or 4 * len(free[c]) < len(rows)
        for c in rest
    )


def _alike(columns: list[int], free: dict[int, list[str]], keys: list[str]) -> list[int]:
    """Leave out a topic or an explanation at either end of the options, unless a key needs it."""
    kept = list(columns)
    needed = _reach(keys)
    if sum(_reach([key]) > len(kept) for key in keys) > max(1, len(keys) // 10):
        raise ReadError(
            join(" ", [_("Its answers name more options than it has columns."), ADD_A_HEADER])
        )
    if len(kept) > max(2, needed) and _is_difficulty(free[kept[0]]):
        del kept[0]
    for end in (-1, -1, 0):
        if len(kept) > max(2, needed):
            cells, middle = free[kept[end]], free[kept[1]]
            is_label = _is_topic(cells) and not _repeats(middle) and {*cells}.isdisjoint(middle)
            # Dropping a first column would move every letter, so it takes more evidence.
            is_sure = end or 5 * len({*cells}) < len(cells)
            if (is_label and is_sure and {*cells}.isdisjoint(keys)) or (
                end and _is_prose(cells, middle)
            ):
                del kept[end]
    if 0 < needed < len(kept) and _stands_out(free[kept[0]], [free[c] for c in kept[1:]]):
        doubt = _("Column {column} may or may not be the first option.", column=kept[0] + 1)
        raise ReadError(join(" ", [doubt, ADD_A_HEADER]))
    return kept


def _reach(keys: list[str]) -> int:
    """Return how many options the letters or numbers of a key column need."""
    marks = [key.upper() for key in keys if len(key) == 1]
    highest = max((max(LETTERS.find(k), OPTION_DIGITS.find(k)) + 1 for k in marks), default=0)
    return highest + ("0" in marks)


def _stands_out(cells: list[str], others: list[list[str]]) -> bool:
    if all(map(str.isdigit, cells)) and not any(c.isdigit() for each in others for c in each):
        return len(cells) > 1
    return len(cells) > 2 and _repeats(cells) and not any(map(_repeats, others))


def _is_difficulty(cells: list[str]) -> bool:
    return len(cells) > 1 and mostly(cell.casefold() in tuple(Difficulty) for cell in cells)


def _name_extras(layout: Layout, free: dict[int, list[str]], extras: list[int]) -> None:
    for column in extras:
        cells = free[column]
        if _is_difficulty(cells):
            layout.columns[ColumnRole.DIFFICULTY].append(column)
        elif _is_topic(cells):
            layout.columns[ColumnRole.TOPIC].append(column)
        elif mostly((" " in cell for cell in cells), 0.5):
            layout.columns[ColumnRole.EXPLANATION].append(column)


def _is_numbering(cells: list[str]) -> bool:
    if all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return len(cells) == 1 or mostly(int(a) < int(b) for a, b in pairwise(cells))
    return mostly(map(_CODE.fullmatch, cells))


def _repeats(cells: list[str]) -> bool:
    return 2 * len({*cells}) <= len(cells)


def _is_topic(cells: list[str]) -> bool:
    are_names = mostly(
        len(c) > 2 and c[0].isalpha() and c.casefold() not in TRUTH_WORDS for c in cells
    )
    return _repeats(cells) and are_names and not mostly(" above" in cell for cell in cells)


def _is_prose(cells: list[str], beside: list[str]) -> bool:
    return median(map(len, cells)) > max(25, 2.5 * mean(map(len, beside)))
