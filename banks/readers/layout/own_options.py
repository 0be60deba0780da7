"""Finds the prefixes that only their pattern over several lines shows to be options' labels."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, groupby, pairwise, takewhile

from banks.model.limits import MAX_OPTIONS
from banks.readers import vocabulary as words
from banks.readers.layout import labels, option_lists
from banks.readers.layout.lines import Line, Role, forget_label, is_prompt, margin_of, reread

_RIGHT_WORD = re.compile(words.RIGHT_OPTION, re.IGNORECASE)
_WRONG_WORD = re.compile(rf"(?:{words.WRONG_OPTION}|distractor)(?: ?\d)?", re.IGNORECASE)
_SECTION_WORD = re.compile(words.SECTION, re.IGNORECASE)
_WORD_LABEL = re.compile(r"(?P<word>[^\W\d][\w ]{0,24}+)[:：\t]\s*+(?=\S)")
_AFTER_LABEL = re.compile(r"[^\w\s]{0,2}\s*+")
# A short word, or else symbols that touch the text.
_ANY_PREFIX = (
    re.compile(r"\S{1,12}+\s++(?=\S)"),
    re.compile(r"[^\w\s]{1,3}+(?:\d{1,3}+[^\w\s])?(?=.)"),
)
_MOST_PREFIXES = 3
_MAX_OPENING_CHARS = 15
_MIN_RUN = 3
_MIN_USES = 3
# Telegram's letters in squares, from A.
_REGIONAL_A = 0x1F1E6


def find_own_options(lines: list[Line]) -> None:
    _find_initials(lines)
    _find_counted_prefixes(lines)
    _find_labelled_options(lines)
    _find_keys_among_options(lines)
    _find_two_prefixes(lines)
    _find_round_bullets(lines)
    _shorten_signs(lines)


def find_signed_text(lines: list[Line]) -> None:
    """Take the "X-" of "- X-ray" for text, in a document whose signs have no labels after them."""
    bare = Counter(line.sign for line in lines if line.role is Role.SIGN)
    labelled = [line for line in lines if line.label and line.sign in bare] if bare else []
    uses = Counter(line.sign for line in labelled)
    lettered = _in_lettered_lists(lines) if labelled else set()
    prompts = {line for line, below in pairwise(lines) if below in lettered}
    for line in labelled:
        if (
            line not in lettered
            and line not in prompts
            and bare[line.sign] > max(2, 2 * uses[line.sign])
        ):
            forget_label(line)


def _find_keys_among_options(lines: list[Line]) -> None:
    """Take "Ans." for a tick, where it stands in different places in lists of a steady length."""
    if not any(x.role is Role.KEY and _goes_on_after_key(below) for x, below in pairwise(lines)):
        return
    groups = groupby(lines, lambda line: (_may_be_option(line), margin_of(line)))
    lists = [list(group) for (are_options, _margin), group in groups if are_options]
    keyed = {}
    for options in lists:
        keys = [line for line in options if line.role is Role.KEY]
        if len(keys) == 1 and not labels.is_only_letters(keys[0].text):
            is_copy = any(keys[0].text in (x.plain, x.text) for x in options if x is not keys[0])
            if not is_copy:
                keyed[keys[0]] = options
    sizes = Counter(map(len, keyed.values()))
    for size, count in sizes.most_common(1):
        places = {options.index(key) for key, options in keyed.items() if len(options) == size}
        is_steady = count >= max(_MIN_USES, 0.6 * sum(x.role is Role.KEY for x in lines))
        if is_steady and _MIN_RUN <= size <= MAX_OPTIONS and len(places) > 2:
            for key in keyed:
                reread(key, f"{key.text} ✓")


def _may_be_option(line: Line) -> bool:
    is_unlabelled = line.role in (Role.TEXT, Role.LETTER, Role.KEY) or line.is_loose
    return is_unlabelled and bool(line.text or line.label) and not is_prompt(line)


def _goes_on_after_key(line: Line) -> bool:
    return not line.is_apart and line.role is not Role.KEY and _may_be_option(line)


def _find_initials(lines: list[Line]) -> None:
    """Take the "W." of "+W. Shakespeare" for text, unless the document letters its options."""
    has_lone_letters = False
    for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if line.shape != "." or _are_in_order(above, line) or not _may_be_initial(line):
            continue
        if above.role is Role.LETTER and not above.text and (above.shape or above.label.isupper()):
            forget_label(line)
        elif not (below and _are_in_order(line, below)):
            has_lone_letters = True
    if not has_lone_letters:
        return
    lettered = _in_lettered_lists(lines)
    lists = sum(labels.is_first(line.label) for line in lettered)
    prompts = sum(map(is_prompt, lines))
    if lists * 2 > prompts and len(lettered) > sum(x.role is Role.SIGN for x in lines):
        return
    initials = [line for line in lines if line not in lettered and _may_be_initial(line)]
    # A letter under most questions labels their answers.
    uses = Counter(line.label for line in initials if not line.sign)
    for line in initials:
        if line.sign or uses[line.label] * 2 <= prompts:
            forget_label(line)


def _in_lettered_lists(lines: list[Line]) -> set[Line]:
    lists = [each for each in option_lists.lettered(lines) if each.kind == "letters"]
    return {line for each in lists if labels.in_order(each.labels) for line in each.lines}


def _may_be_initial(line: Line) -> bool:
    is_capital = line.role is Role.LETTER and len(line.label) == 1 and line.label.isupper()
    return is_capital and line.shape == "." and line.text[:1].isupper()


def _are_in_order(above: Line, line: Line) -> bool:
    return above.role is line.role is Role.LETTER and labels.follows(above.label, line.label)


def _find_counted_prefixes(lines: list[Line]) -> None:
    """Take any prefix for a label if it counts down the lines, as "Choice A:" and "<A>" do."""
    alike = defaultdict(list)
    for run, opening, closing in _counted_runs(lines):
        role = Role.NUMBER if run[0].plain[len(opening)].isdecimal() else Role.LETTER
        alike[role, opening, closing].append(run)
    for (role, opening, closing), runs in alike.items():
        long_runs = [run for run in runs if len(run) >= _MIN_RUN]
        # Two lines may count by chance, unless longer runs show that the prefix is a label.
        if len(long_runs) < _MIN_USES and not (role is Role.NUMBER and opening[:1].isalpha()):
            runs = long_runs
        if role is Role.NUMBER:
            # Digits are so common in text that they must count alike under most questions.
            are_labels = len(runs) >= max(_MIN_USES, 0.6 * sum(map(is_prompt, lines)))
        else:
            is_section = _SECTION_WORD.fullmatch(opening.strip())
            are_labels = not is_section or bool(labels.OPTION_WORD.match(opening.lower()))
        for run in runs if are_labels else ():
            _label_run(run, role, opening, closing)


def _counted_runs(lines: list[Line]) -> Iterator[tuple[list[Line], str, str]]:
    """Yield the runs whose prefixes differ only in counting, with the text around each count."""
    end = 0
    unknown = {x for x in lines if x.is_loose or x.role in (Role.TEXT, Role.SIGN)}
    for place, (line, below) in enumerate(pairwise(lines) if unknown else ()):
        if place < end or not (line in unknown or below in unknown):
            continue
        opening = _shared_start(line.plain[: _MAX_OPENING_CHARS + 1], below.plain)
        first = _label_after(opening, line)
        if len(opening) > _MAX_OPENING_CHARS or not (first == "1" or labels.is_first(first or " ")):
            continue
        after = _AFTER_LABEL.match(line.plain, len(opening) + 1)
        closing = _shared_start(after[0] if after else "", below.plain[len(opening) + 1 :])
        run = [line]
        for later in lines[place + 1 : place + MAX_OPTIONS + 2]:
            is_next = labels.follows(_label_after(opening, run[-1]), _label_after(opening, later))
            if not (is_next and later.plain.startswith(closing, len(opening) + 1)):
                break
            run.append(later)
        has_texts = all(len(each.plain) > len(opening + closing) + 1 for each in run)
        # After a word, a letter and a space are only more words: "Vitamin A tablets".
        is_set_off = closing.strip() or (closing and not opening[-2:-1].isalnum())
        if len(run) > 1 and has_texts and is_set_off:
            yield run, opening, closing
            end = place + len(run)


def _shared_start(text: str, other: str) -> str:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(text, other, strict=False))
    return text[: len(list(alike))]


def _label_after(opening: str, line: Line) -> str:
    """Return the character that follows a line's opening, as a plain letter if it is a symbol."""
    label = line.plain[len(opening) : len(opening) + 1] if line.plain.startswith(opening) else ""
    if label and 0 <= (place := ord(label) - _REGIONAL_A) < MAX_OPTIONS:
        return chr(ord("A") + place)
    return unicodedata.normalize("NFKC", label)


def _label_run(run: list[Line], role: Role, opening: str, closing: str) -> None:
    for line in run:
        line.label = _label_after(opening, line)
        line.shape = f"{opening}{closing}".replace(" ", "") or " "
        line.sign, line.word, line.is_loose = "", "", False
        line.become(role, line.plain[len(opening) + 1 + len(closing) :])


def _find_labelled_options(lines: list[Line]) -> None:
    """Take "Option:", or "Answer:" beside "Wrong:", for signs in the lines under a question."""
    if not any(line.role is Role.TEXT for line in lines if line.word):
        return
    groups = [list(group) for _is_labelled, group in groupby(lines, lambda x: bool(_word_of(x)))]
    for above, group in pairwise([[], *groups]):
        signs = {name: _sign_for(name) for name in map(_word_of, group)}
        if above and is_prompt(above[-1]) and {*signs.values()} == {"+", "-"}:
            for line in group:
                _become_signed(line, signs[_word_of(line)], _WORD_LABEL)
        for name, alike in groupby(group, _word_of):
            if labels.OPTION_WORD.fullmatch(name) and len(options := list(alike)) > 1:
                for line in options:
                    _become_signed(line, "•", _WORD_LABEL)


def _find_two_prefixes(lines: list[Line]) -> None:
    """Take any two prefixes for signs, if they start most lines and the rarer is in every run.

    "1" and "0" or "T" and "F" may do. Words could be fields, so they must also change places.
    """
    known = (Role.LETTER, Role.SIGN, Role.BOX)
    have_prefixes = sum(x.role in known and not x.is_loose and x.shape != ":" for x in lines)
    if have_prefixes * 3 > len(lines):
        return
    for pattern in _ANY_PREFIX:
        found = {line: pattern.match(line.plain) for line in lines if line.role is not Role.CODE}
        prefixes = {line: prefix[0].strip() for line, prefix in found.items() if prefix}
        uses = dict(Counter(prefixes.values()).most_common(_MOST_PREFIXES))
        for pair in combinations(uses, 2):
            runs = _runs_of(pair, lines, prefixes)
            if _set_options_apart(pair, [[prefixes[line] for line in run] for run in runs], lines):
                for line in chain(*runs):
                    _become_signed(line, prefixes[line], pattern)
                return


def _runs_of(
    pair: tuple[str, str], lines: list[Line], prefixes: dict[Line, str]
) -> list[list[Line]]:
    groups = groupby(lines, lambda line: prefixes.get(line) in pair)
    return [list(group) for has_one, group in groups if has_one]


def _set_options_apart(pair: tuple[str, str], runs: list[list[str]], lines: list[Line]) -> bool:
    """Say whether runs of two prefixes, the commoner first in `pair`, are like lists of options."""
    lists = [run for run in runs if _MIN_RUN <= len(run) <= MAX_OPTIONS and len({*run}) == 2]
    is_usual = len(lists) >= max(_MIN_USES, 0.8 * len(runs))
    if not is_usual or sum(map(len, lists)) * 2 < len(lines):
        return False
    are_words = any(sum(map(str.isalpha, prefix)) > 1 or ":" in prefix for prefix in pair)
    changes_place = len({run.index(pair[1]) for run in lists}) > 2
    return changes_place or not are_words


def _word_of(line: Line) -> str:
    """Return the word that labels a line, if the line could be an option."""
    label = _WORD_LABEL.match(line.plain) if line.role in (Role.TEXT, Role.KEY) else None
    return label["word"].strip().casefold() if label and not line.asks else ""


def _sign_for(word: str) -> str:
    if _WRONG_WORD.fullmatch(word):
        return "-"
    return "+" if _RIGHT_WORD.fullmatch(word) else ""


def _become_signed(line: Line, sign: str, pattern: re.Pattern[str]) -> None:
    prefix = pattern.match(line.plain)
    assert prefix
    line.sign, line.label, line.shape, line.word, line.is_loose = sign, "", "", "", False
    line.become(Role.SIGN, line.plain[prefix.end() :])


def _find_round_bullets(lines: list[Line]) -> None:
    """Take "o" for the bullet that Word's lists give when copied, if it starts many lines."""
    rounds = [line for line in lines if line.is_loose and line.plain[:2] in ("o ", "o\t")]
    for line in rounds if len(rounds) > max(_MIN_USES, len(lines) / 3) else ():
        _become_signed(line, "◯", _ANY_PREFIX[0])


def _shorten_signs(lines: list[Line]) -> None:
    """Give back to the text what follows a usual sign, as the minus of "+-1"."""
    signed = [line for line in lines if line.role is Role.SIGN]
    uses = Counter(line.sign for line in signed)
    for line in signed:
        if uses[line.sign[0]] > 2 * uses[line.sign]:
            line.sign = line.sign[0]
            line.become(Role.SIGN, line.plain[1:])
