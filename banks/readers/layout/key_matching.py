"""Gives each key in a list to its question, where there is no doubt which that is."""

from collections import defaultdict
from collections.abc import Iterator

from banks.readers.layout import labels
from banks.readers.layout.entries import Entry
from banks.readers.layout.key_lists import KeyList
from banks.readers.layout.lines import Line, Role, key_line
from banks.readers.layout.marks import read_marks

_MIN_COPIED_CHARS = 10


def give_out(lists: list[KeyList], entries: list[Entry]) -> list[KeyList]:
    """Give each list's keys to the questions above it, and return the lists that fit none."""
    # A table of keys across a page of two columns is read in two parts, with questions between.
    if len(lists) > 1 and (whole := _joined(lists, list(_numbered_runs(entries)))):
        lists = [KeyList(lists[-1].first, whole.keys)]
    unused = []
    start = 0
    waiting: list[list[Entry]] = []
    groups: list[tuple[list[Entry], list[KeyList]]] = []
    for key_list in lists:
        end = start
        while end < len(entries) and entries[end].first.index < key_list.first.index:
            end += 1
        if end > start or not groups:
            groups.append((entries[start:end], []))
        groups[-1][1].append(key_list)
        start = end
    if groups and start == 0:
        # Every list stands before the first question.
        groups, start = [(entries, lists)], len(entries)
    for place, (questions, own_lists) in enumerate(groups):
        runs = list(_numbered_runs(questions))
        waiting = [run for run in runs if len(runs) == 1 or _lacks_keys(run)] or runs
        is_last = place + 1 == len(groups) and start == len(entries)
        matches = _match(own_lists, waiting, is_last=is_last)
        for key_list in own_lists:
            if run := matches.get(id(key_list)):
                for number, entry in _by_number(run).items():
                    if key := key_list.keys.get(number):
                        entry.listed = [_after_prompt(key[0], entry), *key[1:]]
            else:
                unused.append(key_list)
    return unused


def without_answered_copies(entries: list[Entry]) -> list[Entry]:
    """Where a question is asked again with only its answer, give that to the one with options."""
    if all(entry.options for entry in entries):
        return entries
    asked: dict[tuple[int | None, str], list[Entry]] = defaultdict(list)
    kept = []
    for entry in entries:
        wording = entry.first.text if entry.has_prefix else entry.first.plain
        alike = asked[entry.number, wording]
        if entry.options:
            alike.append(entry)
        elif len(alike) == 1 and wording and not (alike[0].listed or _shows_key(alike[0])):
            shared = {line.plain for line in alike[0].prompt}
            answer = [x for x in (*entry.prompt[1:], *entry.tail) if x.plain not in shared]
            if answer:
                first = answer[0].plain if answer[0].label else answer[0].text
                alike[0].listed = [key_line(answer[0], first), *answer[1:]]
                continue
        kept.append(entry)
    return kept


def _after_prompt(key: Line, entry: Entry) -> Line:
    """Return a key without the copy of its question's prompt that it may start with."""
    prompt = entry.first.text
    rest = key.text.removeprefix(prompt).lstrip(" :=→–—")
    is_copy = len(prompt) > _MIN_COPIED_CHARS and key.text.startswith(prompt) and rest
    return key_line(key, rest.removeprefix("- ")) if is_copy else key


def _numbered_runs(entries: list[Entry]) -> Iterator[list[Entry]]:
    """Yield the stretches of questions between restarts of their numbering.

    A question whose number is out of line, or that has none among others that do, is skipped.
    """
    numbered = [entry for entry in entries if entry.number is not None]
    counts_up = len({entry.number for entry in numbered}) * 2 >= min(len(entries), 4)
    if not numbered or not counts_up or len(numbered) * 2 < min(len(entries), 10):
        yield entries
        return
    run: list[Entry] = []
    for entry, below in zip(numbered, [*numbered[1:], None], strict=True):
        last = run[-1].number or 0 if run else -1
        if (entry.number or 0) <= last:
            if below and below.number == last + 1:
                continue
            yield run
            run = []
        run.append(entry)
    yield run


def _lacks_keys(run: list[Entry]) -> bool:
    return sum(map(_shows_key, run)) * 2 < len(run)


def _shows_key(entry: Entry) -> bool:
    for line in entry.tail:
        is_title = not line.text and line is entry.tail[-1]
        is_key = line.role in (Role.KEY, Role.SOLUTION) and not is_title
        is_labelled = is_key or (line.word and labels.only_labels(line.text))
        if is_labelled or labels.is_only_letters(line.text or line.plain):
            return True
    firsts = [lines[0] for lines in entry.options]
    texts = [lines[-1].text for lines in entry.options]
    marks = read_marks(texts, firsts, has_prefixes=True).marks if firsts else {}
    return any(len(places) < len(texts) for places in marks.values())


def _by_number(run: list[Entry]) -> dict[int, Entry]:
    """Return questions by their number, or else by their place."""
    numbers = [entry.number or 0 for entry in run]
    is_numbered = len({*numbers}) == len(run)
    return dict(zip(numbers if is_numbered else range(1, len(run) + 1), run, strict=True))


def _joined(lists: list[KeyList], runs: list[list[Entry]]) -> KeyList | None:
    """Return some lists as one, if they share out exactly the numbers of a run of questions."""
    keys = {number: key for key_list in lists for number, key in key_list.keys.items()}
    are_disjoint = len(keys) == sum(len(key_list.keys) for key_list in lists)
    is_exact = any(_by_number(run).keys() == keys.keys() for run in runs)
    return KeyList(lists[0].first, keys) if are_disjoint and is_exact else None


def _match(
    lists: list[KeyList], runs: list[list[Entry]], *, is_last: bool
) -> dict[int, list[Entry]]:
    """Return the run that each list answers, by the list's id, where there is no doubt."""
    if len(lists) == len(runs):
        pairs = list(zip(lists, runs, strict=True))
        if all(_fits(key_list, run, is_last=is_last) for key_list, run in pairs):
            return {id(key_list): run for key_list, run in pairs}
    matches = {}
    for key_list in lists:
        exact = [run for run in runs if _by_number(run).keys() == key_list.keys.keys()]
        rivals = [other for other in lists if other.keys.keys() == key_list.keys.keys()]
        if len(exact) == len(rivals) == 1:
            matches[id(key_list)] = exact[0]
    return matches


def _fits(key_list: KeyList, run: list[Entry], *, is_last: bool) -> bool:
    numbers = _by_number(run)
    # Without numbers of their own, one question too many or too few would shift every key.
    if any(entry.number != number for number, entry in numbers.items()):
        return numbers.keys() == key_list.keys.keys()
    shared = len(numbers.keys() & key_list.keys.keys())
    reaches_the_end = is_last or max(numbers, default=0) in key_list.keys
    return reaches_the_end and shared * 2 >= len(key_list.keys) and shared > 0
