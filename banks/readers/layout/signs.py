"""Infers the document's own way of showing keys.

Everything that singles out some of a question's options is a *sign*: a mark on them, or a line
that names them. A sign of unknown meaning gives the key if most questions that state none have it.
A sign's name starts with its kind, as in "style bold", "ends *" and "label svar".
"""

import re
from collections import Counter, defaultdict
from contextlib import suppress

from banks.model.drafts import ReadError
from banks.readers import vocabulary as words
from banks.readers.layout import labels, marks
from banks.readers.layout.answered import DISAGREE, Answered
from banks.readers.layout.lines import Line, Role, joined
from banks.readers.layout.stated_keys import Options

NOT_A_KEY = re.compile(words.NOT_A_KEY, re.IGNORECASE)
_IN_GAP = re.compile(
    r"(?<=[(（\[])\s*+([A-HＡ-Ｈ](?:[\s,、]?[A-HＡ-Ｈ]){0,6})\s*+(?=[)）\]])"
    r"|(?<=_)\s?([A-H]{1,6})\s?(?=_)"
)
_AFTER_PROMPT = re.compile(r"(?:(?<=[?？。.:：)）\u4e00-\u9fff])\s*+|\t)([A-H]{1,6})$")
_AFTER_OPTIONS = re.compile(r"\s++[(\[]([A-Ea-e])[)\]]$")
_LONE_CHARACTER = re.compile(r"(?<![^\W\u2e80-\ud7af])\w(?![^\W\u2e80-\ud7af])")
_MAX_FRAME_CHARS = 60
# Fewer uses of a sign in the text could be chance: "int*", "the capacitance (C)".
_MIN_USES = {"label": 2, "digit": 2} | dict.fromkeys(
    ("starts", "ends", "shape", "prompt", "last", "frame"), 3
)
_MIN_USES_IN_A_PART = 4
_MAX_SHARE_OF_OPTIONS = 0.6
_LINES_THAT_MAY_NAME = 3


def find_written_signs(found: Answered, options: Options) -> None:
    """Note the text that names some options in a way that only the whole document can confirm."""
    for line in found.trailing[:_LINES_THAT_MAY_NAME]:
        sign, key = _as_sign(line, is_first=line is found.trailing[0])
        if sign == "letter" and any(x.own_label == "a)" for x in found.trailing if x is not line):
            continue  # Each option has a remark.
        is_stray_digit = key.isdecimal() and sign != "digit" and options.labels[0].isalpha()
        if sign and (key in found.options or not is_stray_digit):
            with suppress(ReadError):
                keys, remark = options.named_by(key)
                if sign != "alone" or not remark:
                    found.signs[sign] = keys
                    found.sign_lines[sign] = line, remark
                    continue
        if framed := _framed_label(line, options):
            found.signs[framed[0]] = framed[1]
            found.sign_lines[framed[0]] = line, ""
    if not found.keys:
        in_prompt = ["".join(gap) for gap in _IN_GAP.findall(found.prompt)]
        in_prompt = in_prompt or _AFTER_PROMPT.findall(found.prompt[-12:])
        named = labels.only_labels(in_prompt[0]) if len(in_prompt) == 1 else []
        if keys := labels.places_of(named, options.labels):
            found.signs["prompt"] = keys
        last = _AFTER_OPTIONS.search(found.options[-1][-8:])
        if last and (keys := labels.places_of(last[1], options.labels)):
            found.signs["last"] = keys


def apply_convention(alike: list[Answered], decision: str) -> None:
    """Key the questions that state no key, and take the signs out of them all.

    `decision` is the sign that the sender has chosen, where two disagree.
    """
    convention = _convention(alike)
    convention.sort(key=lambda sign: sign != decision)
    for found in alike:
        used = [sign for sign in convention if sign in found.signs]
        if decision in found.signs and found.signs.keys() & convention:
            used = list(dict.fromkeys([decision, *used]))
        if not used or found.error:
            continue
        keys = found.signs[used[0]]
        rivals = [] if decision in used else _rivals(found, used)
        if found.keys and not found.keys & keys:
            found.error = ReadError(DISAGREE)
        elif rivals and not found.keys:
            found.rivals = [used[0], *rivals]
        elif not found.keys:
            found.keys, found.key_sign = keys, used[0]
        for sign in used:
            _remove_sign(found, sign)


def _as_sign(line: Line, *, is_first: bool) -> tuple[str, str]:
    """Return the name of the sign that a line would be, or "" for none, and its key."""
    if line.plain.isdecimal():
        return "digit" if is_first else "", line.plain
    if is_first and line.role is Role.LETTER and line.text and line.shape not in ("", ":"):
        return "letter", f"{line.label}) {line.text}"
    if line.word and line.role is not Role.NUMBER and (len(line.word) > 1 or line.shape == ":"):
        return "" if NOT_A_KEY.fullmatch(line.word) else f"label {line.word}", line.text
    return "alone" if is_first or len(line.plain) == 1 else "", line.plain


def _framed_label(line: Line, options: Options) -> tuple[str, set[int]] | None:
    """Return the text around a short line's only label, as a sign, and the option that it names."""
    text = line.plain if len(line.plain) < _MAX_FRAME_CHARS and options.labels[0] else ""
    named = [x for x in _LONE_CHARACTER.finditer(text) if labels.places_of(x[0], options.labels)]
    if len(named) != 1:
        return None
    before, after = text[: named[0].start()].casefold(), text[named[0].end() :].casefold()
    if NOT_A_KEY.fullmatch(before.strip(" :：=-")):
        return None
    return f"frame {before}…{after}", labels.places_of(named[0][0], options.labels)


def _convention(alike: list[Answered]) -> list[str]:
    """Return the signs that give keys in these questions, the most used first."""
    agreement = defaultdict(list)
    for found in alike:
        for sign, places in found.signs.items() if found.keys else ():
            if len(places) < len(found.options) or places == found.keys:
                agreement[sign].append(places == found.keys)
    keyless = [found for found in alike if not found.keys and not found.error]
    uses = Counter(sign for found in keyless for sign in found.signs)
    # One stated key may correct a sign that many questions rely on.
    contradicted = {
        sign
        for sign, agrees in agreement.items()
        if agrees.count(False) > max(len(agrees) / 5, min(1, uses[sign] / 5))
    }
    convention = _steady_signs(keyless, contradicted, min_uses=1)
    if sum(found.key_sign == marks.TICK for found in alike) * 2 > len(alike):
        convention.append(marks.ALL_TICKED)
    if convention:
        # A file that was put together from several may have another sign for the rest.
        rest = [found for found in keyless if found.signs.keys().isdisjoint(convention)]
        others = _steady_signs(rest, contradicted, min_uses=_MIN_USES_IN_A_PART)
        convention += (sign for sign in others if _mostly_agrees(sign, convention[0], keyless))
    # A sign may also only repeat the keys that are stated.
    confirmed = (sign for sign, agrees in agreement.items() if sum(agrees) > max(2, len(alike) / 2))
    return convention + [sign for sign in confirmed if sign not in (*convention, *contradicted)]


def _steady_signs(keyless: list[Answered], excluded: set[str], min_uses: int) -> list[str]:
    """Return the signs that most of these questions have, or most of some stretch of them."""
    users = defaultdict(list)
    for place, found in enumerate(keyless):
        for sign in found.signs.keys() - excluded:
            users[sign].append(place)
    steady = []
    for sign, places in sorted(users.items(), key=lambda item: (-len(item[1]), item[0])):
        stretch = places[-1] - places[0] + 1
        is_usual = len(places) * 2 > len(keyless)
        is_usual_in_a_part = len(places) >= _MIN_USES_IN_A_PART and len(places) > 0.8 * stretch
        is_enough = len(places) >= max(min_uses, _MIN_USES.get(sign.partition(" ")[0], 1))
        if is_enough and (is_usual or is_usual_in_a_part):
            steady += [sign] if _could_be_key(sign, [keyless[place] for place in places]) else []
    return steady


def _mostly_agrees(sign: str, main: str, questions: list[Answered]) -> bool:
    both = [found.signs for found in questions if sign in found.signs and main in found.signs]
    return sum(signs[sign] == signs[main] for signs in both) >= 0.8 * len(both)


def _could_be_key(sign: str, users: list[Answered]) -> bool:
    """Say whether the options that a sign singles out are spread as keys would be."""
    marks_last = [len(found.options) - 1 in found.signs[sign] for found in users]
    if sign in users[0].sign_lines:
        lines = [found.sign_lines[sign][0] for found in users]
        keys = {line.text or line.plain for line in lines}
        if sign.startswith("frame"):
            return len(keys) > 1
        if not all(map(str.isdecimal, keys)):
            return True
        # Digits could count from 0, or be points, unless they reach the last option.
        return len(keys) > 1 and any(marks_last)
    if sign == "last":
        return len({min(found.signs[sign]) for found in users}) > 2
    if sign.startswith("ends") and all(marks_last):
        return False  # It ends the lists.
    is_mostly_last = sum(marks_last) > 0.8 * len(users)
    has_labels = users[0].entry.list_ and users[0].entry.list_.has_labels
    if sign.startswith("starts") and is_mostly_last and not has_labels:
        return False  # It is the bullet of an answer, under the lines of its prompt.
    texts = {found.options[place] for found in users for place in found.signs[sign]}
    is_on_several_lists = len(users) > 2 and len(users[0].options) > 2
    if len(texts) == 1 and (sign.startswith("ends (") or is_on_several_lists):
        return False  # It is part of a title, or of one option that several questions offer.
    marked = sum(len(found.signs[sign]) for found in users)
    options = sum(len(found.options) for found in users)
    return sign == "prompt" or marked <= _MAX_SHARE_OF_OPTIONS * options


def _rivals(found: Answered, used: list[str]) -> list[str]:
    """Return the signs that point elsewhere: a second colour may be a correction."""
    keys = found.signs[used[0]]
    colours = [
        sign
        for sign, places in found.signs.items()
        if sign.startswith(("style colour", "style highlight"))
        if len(places - keys) == len(keys) == 1 and len(found.options) > 2
    ]
    # A sign that also strays onto other options is only the less careful one.
    others = dict.fromkeys([*used, *colours])
    rivals = [sign for sign in others if not (found.signs[sign] >= keys and len(keys) == 1)]
    rivals = [sign for sign in rivals if found.signs[sign] != keys]
    # Beside green, red is the mark of a wrong pick.
    return [sign for sign in rivals if not (sign.endswith(" red") and used[0].endswith(" green"))]


def _remove_sign(found: Answered, sign: str) -> None:
    if sign in found.sign_lines:
        line, remark = found.sign_lines[sign]
        if line not in found.trailing:
            return
        start = end = found.trailing.index(line) + 1
        while end < len(found.trailing):
            if found.trailing[end].is_apart or found.trailing[end].word:
                break
            end += 1
        found.remarks.append(joined(remark, found.trailing[start:end]))
        del found.trailing[start - 1 : end]
    elif sign == "prompt":
        found.prompt = _AFTER_PROMPT.sub("", _IN_GAP.sub(" ", found.prompt))
    elif sign == "last":
        found.options[-1] = _AFTER_OPTIONS.sub("", found.options[-1])
    else:
        # The wrong options may have a sign of their own.
        kind = sign.partition(" ")[0]
        rest = set(range(len(found.options))) - found.signs[sign]
        has_opposite = any(x.startswith(kind) and found.signs[x] == rest for x in found.signs)
        for place in found.signs[sign] | (rest if has_opposite else set()):
            found.options[place] = marks.without_mark(found.options[place], sign)
