"""Reads what the lines under a question say about its options."""

import re
from collections.abc import Iterator
from contextlib import suppress
from string import ascii_uppercase
from typing import NamedTuple

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.readers import vocabulary as words
from banks.readers.keys import read_keys
from banks.readers.layout import labels
from banks.readers.layout.entries import Entry
from banks.readers.layout.lines import Line, Role, is_option, joined

_ORNAMENTS = re.compile(
    rf"^(?:[-*>→:] ?(?=\D)|[{words.TICKS}👉| \ufe0f]++(?=.))++"
    rf"|(?<=[^{words.TICKS}|])\s?[{words.TICKS}|\U0001f300-\U0001faff\ufe0f]{{1,4}}$"
)
_IN_PROSE = re.compile(
    r"(?:^|(?<=[.!:,] ))\W{0,4}(?:(?:so|thus|hence|therefore) )?(?:"
    r"(?:the (?:correct |right |best )?|correct |right )(?:answer|option|choice)s? (?:is|are):? "
    r"(?P<rest>.{1,500})"
    r"|(?:option |choice |answer |(?=\(?\w\)))(?P<letter>\(?[a-j]\)?)"
    r" is (?:also )?(?:the )?(?:correct|right answer)(?=[.,:]| because| answer| as |$))"
    r"|^\(?(?P<first>(?-i:[A-J]))\)? is the (?:correct |right )?answer\b"
    r"|故选[:：]?\s?(?P<chosen>(?-i:[A-H]++))",
    re.IGNORECASE | re.MULTILINE,
)
_MAY_NAME_KEY = re.compile("answer|option|choice|correct|故选")
_DENIAL = re.compile(r"\W*+\w\W++(?:is |this is )?(?:wrong|incorrect|not correct|no\W)", re.I)
_BETWEEN_COPIES = re.compile(r"\n|(?:[,;]|,? and| &)? (?=\(?[A-Ja-j][.)] )")
_AFTER_TEXT = re.compile(r"\.*+\s*+(?:(?:(?:[,;&+、；]|\band\b)\s*+)++|$)")
_IS_CORRECT = re.compile(
    r"(?:(?<=\b[A-Ja-j])\)?|(?<=\w\])) (?:is|are) (?:all |both )?(?:correct|right)\.?$"
)
_LISTED_DIGITS = re.compile(r"^(?:[a-zA-Z ]*+\[)?\d(?:,\d)++[\].]?$")
_FENCED_KEY = re.compile(r"```\w*+\n(.++)\n```")
_COUNTED_OPTION = re.compile(rf"(?:{words.OPTION}) ?([1-9])", re.IGNORECASE)
_MIN_KEYS_FOR_A_HABIT = 3
_KEYS_TO_EXPECT_A_ZERO = 12


class KeyHabit(NamedTuple):
    """How a document writes its keys."""

    # They are all labels, so "C" is the third option even if another one reads "C".
    by_label: bool = False
    # They all count the options, from this number.
    first_number: int | None = None


def key_habit(entries: list[Entry]) -> KeyHabit:
    stated = [
        (line.text or line.plain, entry)
        for entry in entries
        if entry.options
        for line in (*entry.tail, *entry.listed)
        if (line.role is Role.KEY and line.text) or line.plain.isdecimal()
    ]
    if len(stated) < _MIN_KEYS_FOR_A_HABIT:
        return KeyHabit()
    by_label = sum(len(key) < 4 for key, _entry in stated) > 0.9 * len(stated)
    digits = [(key, entry) for key, entry in stated if len(key) == 1 and key.isdecimal()]
    counts = [
        (int(key), len(entry.options))
        for key, entry in digits
        if all(lines[0].text != key for lines in entry.options)
    ]
    if len(digits) <= 0.9 * len(stated) or len(counts) * 2 <= len(digits):
        return KeyHabit(by_label)
    has_zero = any(number == 0 for number, _size in counts)
    reaches_last = any(number == size for number, size in counts)
    if has_zero:
        return KeyHabit(by_label, None if reaches_last else 0)
    # Among so many keys that counted from 0, one would be 0.
    is_from_one = reaches_last or len(counts) >= _KEYS_TO_EXPECT_A_ZERO
    return KeyHabit(by_label, 1 if is_from_one else None)


class Options:
    """A question's options, as a key can name them."""

    def __init__(self, texts: list[str], written: tuple[str, ...], habit: KeyHabit) -> None:
        self._texts = texts
        self.labels = written
        self._habit = habit

    def named_by(self, key: str) -> tuple[set[int], str]:
        """Return the options that a key names and any remark after it, or raise `ReadError`."""
        key = key if key.isalnum() else _ORNAMENTS.sub("", _IS_CORRECT.sub("", key)).strip()
        if self.labels[0].isdecimal() and _LISTED_DIGITS.search(key) and key not in self._texts:
            key = key.replace(",", ", ")  # Beside numbered options, "1,2" is no fraction.
        if (counted := _COUNTED_OPTION.fullmatch(key)) and key not in self._texts:
            key = ascii_uppercase[int(counted[1]) - 1] if self.labels[0] in ("A", "a") else key
        if self._habit.first_number is not None and len(key) == 1 and key.isdecimal():
            place = int(key) - self._habit.first_number
            if place < len(self._texts):
                return {place}, ""
        places = set(labels.places_named(key, self.labels))
        if places and not self._habit.by_label:
            by_text = {n for n, text in enumerate(self._texts) if text.casefold() == key.casefold()}
            if by_text and by_text != places:
                cause = _("the answer {answer} could mean two options.", answer=quoted(key))
                raise ReadError(cause)
        if places:
            return places, ""
        if key in self._texts and self._texts.count(key) > 1:
            return {self._texts.index(key)}, ""
        try:
            return read_keys(self._in_latin(key), self._texts, lettered=bool(self.labels[0]))
        except ReadError:
            if places := self._by_texts(key) or self._by_text_and_label(key):
                return places, ""
            raise

    def stated_in(self, lines: list[Line]) -> tuple[set[int], str]:
        """Do as `named_by` does, for a labelled line and those that continue it."""
        text = joined(lines[0].text, lines[1:])
        if (fenced := _FENCED_KEY.fullmatch(text)) and text not in self._texts:
            return self.named_by(fenced[1])
        if "\n" not in text and len(text) < 4:
            return self.named_by(text)
        paragraph, _gap, rest = text.partition("\n\n")
        if copied := self._copied(paragraph):
            return copied, rest.strip()
        key, _break, rest = text.partition("\n")
        with suppress(ReadError):
            places, remark = self.named_by(" ".join(paragraph.split())) if rest else (set(), "")
            if places and not remark:
                return places, text[len(paragraph) :].strip()
        places, remark = self.named_by(key)
        below = rest.partition("\n")[0].lstrip("-*• ")
        listed = [line for line in lines[1:] if is_option(line) and line.plain != key]
        others = {text for place, text in enumerate(self._texts) if place not in places}
        copies_more = below in others or any(line.text in others for line in listed)
        names_more = copies_more or labels.is_only_letters(below)
        if names_more or (remark and listed and not lines[0].text):
            raise ReadError(_('its answer runs over several lines. Write it as "Answer: A, C".'))
        if below in self._texts:
            rest = rest.partition("\n")[2]
        return places, f"{remark}\n{rest.strip()}".strip()

    def in_prose(self, text: str) -> Iterator[set[int]]:
        """Yield the options that each sentence such as "The correct answer is B" names."""
        if not _MAY_NAME_KEY.search(text.casefold()):
            return
        for sentence in _IN_PROSE.finditer(text):
            key = sentence[sentence.lastgroup or 0]
            # In "The answer is a matter of taste", "a" is no letter.
            if not _DENIAL.match(key) and not re.match(r"a [a-z]", key):
                with suppress(ReadError):
                    yield self.named_by(key)[0]

    def _copied(self, paragraph: str) -> set[int]:
        """Read several options that are copied out, with nothing else."""
        copies = _BETWEEN_COPIES.split(paragraph)
        if not 1 < len(copies) <= len(self._texts):
            return set()
        places: set[int] = set()
        for copy in copies:
            try:
                named, remark = self.named_by(copy)
            except ReadError:
                return set()
            if remark:
                return set()
            places |= named
        return places

    def _by_texts(self, key: str) -> set[int]:
        """Read the texts of options, joined by commas or the like."""
        places = {text.casefold().rstrip("."): place for place, text in enumerate(self._texts)}
        if len(places) < len(self._texts):
            return set()
        longest_first = sorted(filter(None, places), key=len, reverse=True)
        named: set[int] = set()
        rest = key.casefold()
        while rest:
            text = next((text for text in longest_first if rest.startswith(text)), "")
            joint = _AFTER_TEXT.match(rest, len(text))
            if not text or not joint or places[text] in named:
                return set()
            named.add(places[text])
            rest = rest[joint.end() :]
        return named

    def _by_text_and_label(self, key: str) -> set[int]:
        """Read "The Nile (B)", "B [The Nile]" or "AC: Iron; Tin", if both name the same options."""
        outside, _bracket, inside = key.rstrip(".)]").replace(" [", " (").rpartition(" (")
        before, _colon, after = key.partition(":")
        for text, label in ((outside, inside), (inside, outside), (after.strip(), before)):
            places = labels.places_of(labels.only_labels(label), self.labels)
            if places and places == self._by_texts(text):
                return places
        return set()

    def _in_latin(self, key: str) -> str:
        """Rewrite the labels that a key starts with as A, B, C…"""
        named, rest = labels.leading_labels(key)
        places = labels.places_of(named, self.labels)
        if key in self._texts or not named:
            return key
        if not places:
            is_other_letter = self.labels[0] and not rest and labels.is_key_letter(named[0])
            if is_other_letter and self.labels[1].casefold() != "b":
                raise ReadError(
                    _("the answer {answer} is not lettered as the options are.", answer=quoted(key))
                )
            return key
        is_set_off = key.removesuffix(rest)[-1] in ".)]）。" or rest[:1] in "、．，：-–"
        is_capital = named[0].isupper() and named[0] not in "AI" and rest[1:2].isupper()
        letters = ", ".join(ascii_uppercase[place] for place in sorted(places))
        if len(places) == 1 and (is_set_off or is_capital):
            return f"{letters}) {rest.lstrip('、．，： ') if rest[:1] not in '-–' else rest[1:]}"
        has_latin_options = self.labels[1].casefold() in ("b", "")
        is_latin = has_latin_options and all(x.isascii() and x.isalpha() for x in named)
        return key if is_latin or (named[0].isdecimal() and rest[1:2].isalnum()) else letters + rest
