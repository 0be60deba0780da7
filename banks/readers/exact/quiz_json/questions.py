"""Reads questions in JSON: Open Trivia DB's replies, and the lists that quiz apps keep."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote_plus

from banks.loading import pictures
from banks.markup import literal
from banks.messages import _
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.model.question import LETTERS, Difficulty, Doubt, Kind, Option, Question, Subject
from banks.model.vocabulary import OPTION_DIGITS, TRUE_AND_FALSE
from banks.readers.documents.html.tags import unescaped
from banks.readers.exact.collector import Collector, MissingKeyError
from banks.readers.exact.quiz_json.names import in_english, is_further_field
from banks.readers.exact.quiz_json.shapes import flag_of, only_text, questions_by_shape
from banks.readers.exact.quiz_json.tree import JsonNumber, JsonObject, parse, without_surrogates
from banks.readers.keys import read_keys, unlabelled
from banks.readers.layout.tables.cells import mostly
from banks.readers.layout.tables.questions import FIRST_NUMBERS

# The keys under which programs keep each part of a question, the likeliest first.
_PROMPT = ("question", "questiontext", "prompt", "q", "stem", "front", "term")
_OPTIONS = ("options", "choices", "answers", "answeroptions", "alternatives")
_WRONG = ("incorrectanswers", "incorrect", "wrong", "wronganswers", "distractors")
_KEY = (
    *("correctanswer", "correctanswers", "correct", "correctoption", "rightanswer", "answer"),
    *("correctindex", "answerindex", "correctanswerindex", "correctoptionindex", "answerkey"),
    *("ans", "back", "definition"),
)
_EXPLANATION = ("explanation", "rationale", "feedback")
_TOPIC = ("category", "topic", "subject")
_OPTION_TEXT = ("text", "answer", "answertext", "option", "value", "content", "label")
_IS_RIGHT = ("correct", "iscorrect", "isright")
_OPTION_KEY = re.compile(r"(?:option|choice|answer)?[a-j0-9]")
_WRONG_KEY = re.compile(r"(?:incorrect|wrong|distractor)(?:answer)?\d")
_PICTURE = ("image", "imageurl", "imagepath", "img", "imgurl", "imgpath", "picture")
_LABEL_SEQUENCES = (LETTERS.lower(), OPTION_DIGITS, "0" + OPTION_DIGITS)
# Open Trivia DB's types, "multiple" and "boolean", in a reply that is encoded as base64.
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_COMES_LAST = re.compile(r"(?:all|none|both|neither) of (?:the above|these)", re.IGNORECASE)

# What a number that is a key counts the options from: 0, 1, or None if it is an option's text.
_Numbering = int | None
# A numbering outlives a few faulty keys if each other one has this many times as many.
_CLEAR_LEAD = 20


def read_json(text: str, reading: Reading) -> None:
    records = _records_in(parse(text)) or _records_in(parse(text, in_english))
    entries = _entries_of(records)
    if not any(entry.is_complete() for entry in entries):
        entries = _entries_by_shape(text, records, reading) or entries
    if not entries:
        raise ReadError(_('This JSON holds no questions. Each needs "question" and "answer".'))
    numberings = _decided(_possible_numberings(entries), entries, reading)
    shares_line = len({entry.record.line for entry in entries}) < len(entries)
    collector = Collector(reading)
    for entry in entries:
        read_question = partial(entry.question, numberings)
        collector.add(entry.record.line, entry.path, read_question, shares_line=shares_line)


def _entries_of(records: list[tuple[JsonObject, str]]) -> list["_Entry"]:
    check_count(len(records))
    entries = [_Entry(record, topic) for record, topic in records]
    is_keyed = any(entry.keys or entry.flagged for entry in entries)
    if not is_keyed and (flag := flag_of([entry.raw_options for entry in entries])):
        for entry in entries:
            entry.flagged = _flagged(entry.raw_options, (flag,))
    return entries


def _entries_by_shape(
    text: str, known: list[tuple[JsonObject, str]], reading: Reading
) -> list["_Entry"]:
    """Return the questions whose fields are told by their values. `known` give their topics."""
    found = questions_by_shape(parse(text))
    if not found or len(found.records) < len(known):
        return []
    is_same = len(known) == len(found.records)
    topics = [topic for _record, topic in known] if is_same else [""] * len(found.records)
    entries = _entries_of(list(zip(found.records, topics, strict=True)))
    keys = [key for entry in entries for key in entry.keys]
    if keys and found.key_field not in _KEY and mostly(map(_is_small_number, keys)):
        message = _(
            "Column {column} was read as the right option's number. Check one.",
            column=quoted(without_surrogates(found.key_field)),
        )
        reading.report(0, message)
    return entries


def _records_in(values: list[object]) -> list[tuple[JsonObject, str]]:
    return [record for value in values for record in _find_records(value, "")]


def _find_records(value: object, topic: str) -> Iterator[tuple[JsonObject, str]]:
    """Yield each question, however deep, with the name of the nearest object around it."""
    if isinstance(value, list):
        has_questions = any(map(_is_question, value))
        for item in value:
            if records := list(_find_records(item, topic)):
                yield from records
            elif has_questions and isinstance(item, JsonObject):
                # It stands among questions, so it is a faulty one, to be reported.
                yield item, topic
    elif isinstance(value, JsonObject) and _is_question(value):
        yield value, topic
    elif isinstance(value, JsonObject):
        name = _first_value(value, (*_TOPIC, "name", "title"))
        for item in value.values():
            yield from _find_records(item, name if isinstance(name, str) else topic)


def _is_question(value: object) -> bool:
    if not isinstance(value, JsonObject) or "questions" in value:
        return False
    if isinstance(_first_value(value, _PROMPT), str | JsonObject):
        return True
    return "text" in value and _first_value(value, (*_OPTIONS, *_KEY)) is not None


def _first_value(record: JsonObject, keys: tuple[str, ...]) -> object:
    """Return the value of the first of these keys that has one, or else None."""
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)


def _possible_numberings(entries: list["_Entry"]) -> list[_Numbering]:
    """Return the ways of reading a number as a key that fit the whole file."""
    keyed = [(key, entry.options) for entry in entries if entry.options for key in entry.keys]
    if any(key in options and not _is_small_number(key) for key, options in keyed):
        return [None]
    numbered = [(key, options) for key, options in keyed if _is_small_number(key)]
    misfits = {
        numbering: sum(_place(key, options, numbering) is None for key, options in numbered)
        for numbering in (None, 0, 1)
    }
    fewest, next_fewest, _most = sorted(misfits.values())
    if next_fewest < _CLEAR_LEAD * fewest:
        return []
    return [numbering for numbering, count in misfits.items() if count == fewest]


def _decided(
    numberings: list[_Numbering], entries: list["_Entry"], reading: Reading
) -> list[_Numbering]:
    """Where keys may count from 0 or from 1, follow the sender's decision, or ask for one."""
    if numberings != [0, 1]:
        return numberings
    if (decision := reading.decisions.get(Subject.KEY, "")) in FIRST_NUMBERS:
        return [FIRST_NUMBERS[decision]]
    for entry in entries:
        if entry.options and len(entry.keys) == 1 and _is_small_number(entry.keys[0]):
            number = int(entry.keys[0])
            choices = {entry.options[number - first]: name for name, first in FIRST_NUMBERS.items()}
            if len(choices) == len(FIRST_NUMBERS):
                reading.doubt = Doubt(Subject.KEY, entry.prompt(), tuple(choices.items()))
                break
    return numberings


def _is_small_number(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) <= 2


def _place(number: str, options: list[str], numbering: _Numbering) -> int | None:
    """Return the place of the option that a number names under one numbering, if any."""
    if numbering is None:
        return options.index(number) if number in options else None
    place = int(number) - numbering
    return place if 0 <= place < len(options) else None


class _Entry:
    """One question's object. Its keys and options are read first, to compare with the others'."""

    def __init__(self, record: JsonObject, topic: str) -> None:
        self.record = record
        self._decode = _decoder(record)
        category = self._text(_first_value(record, _TOPIC)) or without_surrogates(topic)
        self.path = category.split(": ")
        self.raw_options = _raw_options(record)
        self.flagged = _flagged(self.raw_options, _IS_RIGHT)
        # With no options, "a" is short for "answer".
        key_names: tuple[str, ...] = _KEY if self.raw_options else (*_KEY, "a")
        # Beside a list of options, "answers" are the right ones.
        if self.raw_options and _first_value(record, ("options", "choices")):
            key_names = (*key_names, "answers", "solution", "solutions")
        self.keys = self._texts(_first_value(record, key_names))
        written = [self._text(option) for option in self.raw_options]
        self.options = unlabelled(written)
        names = self._other_names(written)
        self._places_by_name = {name: place for place, name in enumerate(names)}

    def is_complete(self) -> bool:
        """Say whether the known names give a key, and options if the key looks like a label."""
        if self.flagged or self._wrong_answers() or self._is_lone_answer():
            return True
        return any(self.options or len(key) > 1 for key in self.keys)

    def prompt(self) -> str:
        return self._text(_first_value(self.record, (*_PROMPT, "text")))

    def question(self, numberings: list[_Numbering]) -> Question:
        base = self._base_question()
        if wrong := self._wrong_answers():
            return _from_right_and_wrong(base, self.keys, wrong)
        if self.options and not self._is_lone_answer():
            return self._with_options(base, numberings)
        return self._without_options(base)

    def _base_question(self) -> Question:
        """Return the question without its kind, options and key."""
        prompt = self.prompt()
        if code := self._text(self.record.get("code")):
            prompt += f"\n```\n{code}\n```"
        if picture := self._text(_first_value(self.record, _PICTURE)):
            prompt += f"\n![]({quote(picture, safe='%/:?&=,;+')})"
        difficulty = self._text(self.record.get("difficulty")).lower()
        return Question(
            id=self._text(self.record.get("id")),
            topic="",
            prompt=prompt,
            explanation=self._text(_first_value(self.record, _EXPLANATION)),
            tags=tuple(self._texts(self.record.get("tags"))),
            difficulty=Difficulty(difficulty) if difficulty in tuple(Difficulty) else None,
            shuffle=self.record.get("shuffle") is not False,
        )

    def _wrong_answers(self) -> list[str]:
        """Return the wrong options, if they are kept apart: in a list, or as "wrong1" and so on."""
        numbered = [value for key, value in self.record.items() if _WRONG_KEY.fullmatch(key)]
        return self._texts(_first_value(self.record, _WRONG) or numbered)

    def _is_lone_answer(self) -> bool:
        """Return whether "answers" lists just the right answer, and no options."""
        if self.keys or len(self.options) != 1:
            return False
        return self.options == self._texts(self.record.get("answers"))

    def _without_options(self, base: Question) -> Question:
        answers = self.keys or self.options
        if not answers:
            raise MissingKeyError(replace(base, kind=Kind.CARD))
        if len(answers) == 1 and answers[0] in TRUE_AND_FALSE:
            wrong = [word for word in TRUE_AND_FALSE if word not in answers]
            return _from_right_and_wrong(base, answers, wrong)
        # A letter or a digit may name one of some options under a key that is unknown here.
        others = (value for key, value in self.record.items() if key not in ("tags", *_KEY))
        if len(answers[0]) == 1 and any(isinstance(value, list | JsonObject) for value in others):
            raise ReadError(
                _('{prompt} has no options. List them under "options".', prompt=quoted(base.prompt))
            )
        explanation = base.explanation or self._further_fields(answers)
        return replace(base, kind=Kind.CARD, answers=("\n".join(answers),), explanation=explanation)

    def _further_fields(self, answers: list[str]) -> str:
        """Return what else a word list says about a term, such as its sound and an example."""
        if _first_value(self.record, ("front", "term")) is None:
            return ""
        fields = (value for key, value in self.record.items() if is_further_field(key, value))
        return "\n".join(text for text in map(self._text, fields) if text not in ("", *answers))

    def _with_options(self, base: Question, numberings: list[_Numbering]) -> Question:
        keyless = replace(base, options=tuple(map(Option, self.options)))
        try:
            named = {place for key in self.keys for place in self._places(key, numberings)}
        except ReadError as error:
            reason = _(
                "{prompt} has no clear answer: {reason}",
                prompt=quoted(base.prompt),
                reason=error.message,
            )
            raise MissingKeyError(keyless, reason) from None
        right = named or self.flagged
        if not right or (self.flagged and self.flagged != right):
            reason = _(
                "{prompt} has no one clear answer. Give the right option's text.",
                prompt=quoted(base.prompt),
            )
            raise MissingKeyError(keyless, reason)
        options = tuple(Option(text, place in right) for place, text in enumerate(self.options))
        return replace(base, options=options, kind=Kind.MULTI if len(right) > 1 else Kind.CHOICE)

    def _places(self, key: str, numberings: list[_Numbering]) -> set[int]:
        """Return the places of the options that a key names by number, id, letter or text."""
        if _is_small_number(key):
            places = {_place(key, self.options, numbering) for numbering in numberings}
            if len(places) == 1 and (place := places.pop()) is not None:
                return {place}
            raise ReadError(
                _(
                    "{answer} may count from 0 or from 1. Give the option's text.",
                    answer=quoted(key),
                )
            )
        if key in self._places_by_name and key not in self.options:
            return {self._places_by_name[key]}
        letter_or_text = re.sub(r"(?i)^(?:option|choice|answer)_?(?=[a-j]$)", "", key)
        named, _remark = read_keys(letter_or_text, self.options, lettered=False)
        return named

    def _other_names(self, written: list[str]) -> list[str]:
        """Return what else a key may call each option: its id, or its text with its label."""
        ids = [
            self._text(option.get("id")) if isinstance(option, JsonObject) else ""
            for option in self.raw_options
        ]
        if all(ids) and len(set(ids)) == len(ids):
            return ids
        return written if written != self.options else []

    def _texts(self, value: object) -> list[str]:
        """Return the texts of a list, or of a single value, without any empty ones."""
        items = value if isinstance(value, list) else [value]
        return list(filter(None, map(self._text, items)))

    def _text(self, value: object) -> str:
        """Return a string, a number, a boolean or an option's object as text, and else ""."""
        if isinstance(value, JsonObject):
            known = _first_value(value, _OPTION_TEXT)
            value = only_text(value) if known is None else known
        if isinstance(value, JsonNumber | bool):
            return str(value)
        if isinstance(value, str):
            return self._decode(without_surrogates(value)).strip()
        return ""


def _raw_options(record: JsonObject) -> list[object]:
    """Return the values of the options, from a list or from keys such as "a" and "option1"."""
    options = _first_value(record, _OPTIONS)
    if isinstance(options, list):
        return options
    parent = options if isinstance(options, JsonObject) else record
    keys = sorted(key for key in parent if _OPTION_KEY.fullmatch(key) and parent[key] is not None)
    # A letter that is skipped would shift the key.
    labels = "".join(key[-1] for key in keys)
    are_consecutive = any(sequence.startswith(labels) for sequence in _LABEL_SEQUENCES)
    if len(keys) > 1 and are_consecutive:
        return [parent[key] for key in keys]
    return _list_around_key(record)


def _list_around_key(record: JsonObject) -> list[object]:
    """Return the list, under whatever name, that holds the key's text among others."""
    key = _first_value(record, _KEY)
    keys = key if isinstance(key, list) else [key]
    for name, items in record.items():
        if not isinstance(items, list) or name in ("tags", "keywords", *_KEY, *_WRONG):
            continue
        if len(items) > 2 and keys and keys[0] in items:
            return items
    return []


def _flagged(options: list[object], flags: tuple[str, ...]) -> set[int]:
    """Return the places of the options that are objects, and say that they are right."""
    return {
        place
        for place, option in enumerate(options)
        if isinstance(option, JsonObject)
        and str(_first_value(option, flags)).lower() in ("true", "1")
    }


def _decoder(record: JsonObject) -> Callable[[str], str]:
    """Return what turns a record's strings into our markup.

    Open Trivia DB writes plain text in one of three encodings: base64, URL or HTML entities.
    """
    is_open_trivia = "incorrectanswers" in record
    if not is_open_trivia:
        return unescaped
    if record.get("type") in _BASE64_TYPES:
        return lambda text: literal(pictures.decode_base64(text).decode(errors="replace"))
    if _is_url_encoded(record.get("question")):
        return lambda text: literal(unquote_plus(text))
    return lambda text: literal(unescaped(text))


def _is_url_encoded(prompt: object) -> bool:
    if not isinstance(prompt, str) or " " in prompt:
        return False
    return bool(re.search(r"%[0-9A-F]{2}|\w\+\w+\+", prompt))


def _from_right_and_wrong(base: Question, right: list[str], wrong: list[str]) -> Question:
    """Return a question with these options, sorted so that their order gives nothing away."""
    options = [Option(text, text in right) for text in (*right, *dict.fromkeys(wrong))]
    is_true_or_false = {option.text for option in options} == set(TRUE_AND_FALSE)
    if is_true_or_false:
        options.sort(key=lambda option: TRUE_AND_FALSE.index(option.text))
    else:
        options.sort(key=lambda option: (bool(_COMES_LAST.match(option.text)), option.text))
    kind = Kind.MULTI if len(right) > 1 else Kind.CHOICE
    question = replace(base, options=tuple(options), kind=kind, shuffle=not is_true_or_false)
    if not right:
        raise MissingKeyError(question)
    return question
