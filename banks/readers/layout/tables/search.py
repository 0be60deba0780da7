"""Searches the ways to read a table's columns, scores each as a whole, and takes the best.

Known titles narrow the search. Where there are none, every column is tried in every role.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby, pairwise

from banks.messages import _, join
from banks.model.drafts import ReadError
from banks.readers.layout.tables.cells import LABEL, mostly, script_of
from banks.readers.layout.tables.columns import (
    SAMPLE_ROWS,
    Column,
    are_options_with_notes,
    having,
    in_label_order,
)
from banks.readers.layout.tables.key_column import Entry, is_label, is_number, labels_in, named
from banks.readers.layout.tables.layouts import ADD_A_HEADER, KeyForm, Layout, Rows
from banks.readers.layout.tables.titles import Role

_MAX_UNTITLED_COLUMNS = 20
# With no title to vouch for it, a key must resolve this share of the rows.
GOOD_SHARE = 0.6
# Scores are in points. A column that fits in among the options earns one.
_ALL_KEYS_RESOLVED = 20
_TITLE_AGREES = 3
_TOO_CLOSE_TO_CALL = 0.75


def best_layouts(columns: Sequence[Column]) -> list[Layout]:
    """Return the best layout and then its rivals, or raise `ReadError` if none fits."""
    step = len(columns[0].texts) // SAMPLE_ROWS + 1
    untitled = [column for column in having(columns, None) if column.sample]
    untitled = untitled[:_MAX_UNTITLED_COLUMNS]
    scored = []
    for order, prompt in enumerate(_prompts(columns, untitled)):
        free = [column for column in untitled if column is not prompt]
        for layout in _layouts(prompt, columns, free):
            # An answer alone fits any column, so it can speak only for the likeliest prompt.
            if order == 0 or layout.options:
                rows = Rows(layout, step)
                if _is_credible(rows, free):
                    scored.append((_score(rows, free), rows))
    if not scored:
        raise ReadError(join(" ", [_("It is not clear which column holds what."), ADD_A_HEADER]))
    top, best = max(scored, key=lambda pair: pair[0])
    rivals = [rows.layout for score, rows in scored if _is_rival(rows, best, top - score)]
    return [best.layout, *rivals]


def _prompts(columns: Sequence[Column], untitled: Sequence[Column]) -> list[Column]:
    """Return the columns that may hold the prompts, the likeliest first."""
    if titled := having(columns, Role.PROMPT) or having(columns, Role.FRONT)[:1]:
        return [max(titled, key=lambda column: column.length * column.filled_share)]
    texts = [column for column in untitled if not column.holds_numbering or len(columns) <= 2]
    if not texts:
        raise ReadError(join(" ", [_("No column holds questions."), ADD_A_HEADER]))
    if asking := [column for column in texts if column.asks]:
        return asking[:1]
    varied = [column for column in texts if not (column.repeats or column.holds_labels)] or texts
    longest = max(varied, key=lambda column: column.length)
    return [varied[0], longest] if longest is not varied[0] else [longest]


def _layouts(prompt: Column, columns: Sequence[Column], free: list[Column]) -> Iterator[Layout]:
    """Yield each pairing of a key with options that the titles allow."""
    parts = tuple(having(columns, Role.KEY_PART))
    titled = having(columns, Role.KEY, Role.ANSWER) or having(columns, Role.BACK)[:1]
    if wrong := having(columns, Role.WRONG):
        rights = parts or tuple(having(columns, Role.KEY) or titled[:1] or free[:1])
        wrong += [c for c in titled if c not in rights and "solution" not in c.title.words]
        yield Layout(prompt, tuple(wrong), rights, KeyForm.APART)
        return
    if ticked := _ticked(prompt, columns):
        yield ticked
        return
    keys = [*((column,) for column in titled), *([parts] if parts else [])]
    if _take_turns(titled):
        keys = [tuple(titled)]
    if not having(columns, Role.OPTION):
        yield from (Layout(prompt, (), key) for key in keys)
    if not keys and not having(columns, Role.OPTION, Role.OPTION_LIST):
        after = [column for column in free if column.index > prompt.index] or free[-1:]
        yield Layout(prompt, (), tuple(after[:1]), KeyForm.NAMED if after else KeyForm.MARKED)
    for key in keys or [(), *((column,) for column in free)]:
        for options in _option_groups(prompt, key, columns, [c for c in free if c not in key]):
            yield Layout(prompt, options, key, KeyForm.NAMED if key else KeyForm.MARKED)
            if keys and options[0].role in (Role.OPTION, Role.OPTION_LIST):
                yield Layout(prompt, options, key, KeyForm.APART)


def _take_turns(columns: Sequence[Column]) -> bool:
    """Say whether each of several columns has some rows to itself, as each kind of question may."""
    rows = zip(*(column.texts for column in columns), strict=True)
    are_used = len(columns) > 1 and all(column.sample for column in columns)
    return are_used and all(sum(map(bool, row)) <= 1 for row in rows)


def _ticked(prompt: Column, columns: Sequence[Column]) -> Layout | None:
    """Return the layout in which each option has a column of ticks, if there is one."""
    titled = having(columns, Role.KEY_PART) or having(columns, Role.KEY)
    ticks = [
        c for c in titled or having(columns, None) if c.holds_ticks or (titled and not c.sample)
    ]
    options = in_label_order(having(columns, Role.OPTION))
    if not options:
        before = [option for option, tick in pairwise(columns) if tick in ticks]
        if sum(column in ticks for column in before) > 1:
            # The ticks stand together, after all the options.
            before = [c for c in columns if c.index < ticks[0].index and c.sample][-len(ticks) :]
        options = [c for c in before if c is not prompt and c.sample and not c.holds_ticks]
    is_ticked = len(ticks) == len(options) > 1
    return Layout(prompt, tuple(options), tuple(ticks), KeyForm.TICKED) if is_ticked else None


def _option_groups(
    prompt: Column, key: tuple[Column, ...], columns: Sequence[Column], free: list[Column]
) -> Iterator[tuple[Column, ...]]:
    """Yield the groups of columns, and the single columns of lists, that may hold the options."""
    if run := having(columns, Role.OPTION):
        yield tuple(in_label_order(run))
        return
    answers = [column for column in having(columns, Role.ANSWER) if column not in key]
    if lists := having(columns, Role.OPTION_LIST):
        yield tuple(lists)
        return
    yield from ((column,) for column in (*answers, *free) if column.separator)
    # Free columns are neighbours if no filled column stands between them.
    for is_free, group in groupby((c for c in columns if c.sample), key=free.__contains__):
        stretch = list(group) if is_free else []
        if key and are_options_with_notes(stretch):
            yield tuple(stretch[::2])
            continue
        for start, last in combinations(range(len(stretch)), 2):
            run = stretch[start : last + 1]
            neighbours = stretch[:start][-1:] + stretch[last + 1 :][:1]
            if all(_fit(neighbour, run) <= 0 for neighbour in neighbours):
                yield tuple(run)
                if key and key[0].index < run[0].index < prompt.index:
                    yield tuple(reversed(run))  # The table may run from right to left.


def _fit(column: Column, run: Sequence[Column]) -> float:
    """Score how like the typical column of a run of options a column is."""
    typical = sorted(run, key=lambda each: (each.repeats, each.length))[(len(run) - 1) // 2]
    if column.holds_difficulties or column.is_prose_beside(typical):
        return -2
    if column.repeats and not typical.repeats and column.filled_share > 0.5:
        # "None of the above" recurs too, and an option's text turns up in other columns.
        others = {text for each in run if each is not column for text in each.sample}
        is_option = mostly((" above" in text or text in others for text in column.sample), 0.5)
        return 0.5 if is_option else -2
    pairs = zip(column.texts[:SAMPLE_ROWS], typical.texts, strict=False)
    differences = (script_of(one) != script_of(other) for one, other in pairs if one and other)
    is_key_like = column.holds_labels and not typical.holds_labels and column.length < 2
    if is_key_like or mostly(differences, 0.6):
        return -0.5
    return 0.5 if typical.repeats else 1


def _is_credible(rows: Rows, free: Sequence[Column]) -> bool:
    """Rule out a layout that rests on a guess which its rows do not bear out."""
    layout = rows.layout
    if not layout.options:
        # An answer does not stand beside a column that looks like a key.
        others = [c for c in free if c not in layout.keys and len(set(c.sample)) > 1]
        has_key = any(c.holds_labels and not is_number(c.sample[0]) for c in others)
        is_titled = any(column.role for column in layout.columns)
        return is_titled or (not has_key and bool(layout.keys or any(rows.options)))
    has_titles = layout.options[0].role is not None
    fixed = [c for c in layout.columns if len(c.sample) > 2 and len(set(c.sample)) == 1]
    if not has_titles and layout.keys and layout.keys[0] in fixed and len(fixed) > 1:
        return False  # A column that never changes names another only by chance.
    if layout.form is KeyForm.APART:
        return layout.options[0].role is Role.WRONG or (
            _are_apart(layout, rows.step) and _are_apart(layout, 1)
        )
    if layout.form is KeyForm.TICKED:
        return has_titles or rows.keyed_share >= GOOD_SHARE
    if not layout.keys:
        is_run = len(layout.options) > 1 and layout.options[1].filled_share > 0.5
        is_lettered = mostly(map(LABEL.match, layout.options[0].sample))
        return has_titles or is_run or is_lettered or rows.keyed_share >= GOOD_SHARE
    if has_titles and layout.keys[0].role:
        return layout.options[0].role is not Role.ANSWER or rows.keyed_share > 0
    is_vouched_for = layout.keys[0].role is not None and len(layout.options) > 2
    return rows.keyed_share >= GOOD_SHARE and (is_vouched_for or _range_over_options(rows))


def _are_apart(layout: Layout, step: int) -> bool:
    """Say whether the keys are wordings, none of which is or points at one of the options."""
    rows = Rows(replace(layout, form=KeyForm.NAMED), step)
    keys = {row: key for row, key in enumerate(rows.keys) if key and any(rows.options[row])}
    wordings = [
        row for row, key in keys.items() if not is_label(key) and (key[2:] or key.isdigit())
    ]
    if len(keys) < 2 or len(wordings) < GOOD_SHARE * len(keys):
        return False
    is_named = any(key in rows.options[row] or LABEL.match(key) for row, key in keys.items())
    return not is_named and not any(map(rows.right_texts, wordings))


def _range_over_options(rows: Rows) -> bool:
    """Tell keys from marks, levels or rounds: their numbers reach the last option, unsorted."""
    entries = [Entry(*pair) for pair in zip(rows.keys, rows.options, strict=True) if pair[0]]
    if not mostly(is_number(entry.key) and not named(entry) for entry in entries):
        return True
    numbers = [int(label) for e in entries if is_number(e.key) for label in labels_in(e.key)]
    count = max(sum(map(bool, entry.options)) for entry in entries)
    is_sorted = len(numbers) > 2 * count and numbers == sorted(numbers)
    is_varied = len(set(numbers)) > 1 or len(numbers) == 1
    return is_varied and not is_sorted and max(numbers) + (0 in numbers) >= min(count, 4)


def _score(rows: Rows, free: Sequence[Column]) -> float:
    """Score a layout by the keys that it resolves, its titles, and how well its columns fit."""
    layout = rows.layout
    score = _ALL_KEYS_RESOLVED * rows.keyed_share
    score += _TITLE_AGREES * sum(column.role is not None for column in layout.columns)
    if not layout.options:
        return score + _score_as_answer(layout, free)
    if layout.options[0].role is None:
        run = layout.options
        score += sum(_fit(column, run) for column in run) if len(run) > 1 else 2
        # Options follow their prompt closely.
        ends = sorted((layout.prompt.index, min(column.index for column in run)))
        between = [c for c in free if ends[0] < c.index < ends[1] and c not in layout.columns]
        score -= 0.25 * len(between) + (run[0].index < layout.prompt.index)
    for key in layout.keys:
        if key.role is None:
            is_numeric = mostly(map(is_number, key.sample))
            score -= 2 * is_numeric + (len(key.sample) > 2 and len(set(key.sample)) == 1)
    return score


def _score_as_answer(layout: Layout, free: Sequence[Column]) -> float:
    """Score a key with no options. A term may have further fields, too unlike to be options."""
    fields = [column.length for column in free if column.index > layout.prompt.index]
    are_terms = not layout.prompt.asks and mostly(t.count(" ") < 2 for t in layout.prompt.sample)
    if are_terms and fields and max(fields) > 3 * min(fields):
        return len(fields)
    # Of "Answer" and "Solution", the shorter is the answer.
    return 0.75 + 1 / (4 + sum(column.length or 99 for column in layout.keys))


def _is_rival(rows: Rows, best: Rows, lead: float) -> bool:
    """Say whether a layout is about as good as the best, or gives its options a second key."""
    layout = rows.layout
    if rows is best or layout.prompt is not best.layout.prompt or rows.keyed_share < GOOD_SHARE:
        return False
    are_titled = all(column.role for column in layout.keys + best.layout.keys)
    is_second_key = layout.options == best.layout.options and layout.keys != best.layout.keys
    return lead < _TOO_CLOSE_TO_CALL or (is_second_key and are_titled)
