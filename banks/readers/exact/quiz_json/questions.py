"""Reads questions in JSON: Open Trivia DB's replies, and the lists that quiz apps keep."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote_plus

from banks.loading import pictures
from banks.markup import literal
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.model.question import Difficulty, Kind, Option, Question
from banks.readers.documents.html.tags import unescaped
from banks.readers.exact.outcomes import Keyless, Outcomes
from banks.readers.exact.quiz_json.names import in_english
from banks.readers.exact.quiz_json.tree import JsonNumber, JsonObject, parse, whole
from banks.readers.keys import read_keys, unlabelled

_PROMPT = ("question", "questiontext", "prompt", "q", "stem", "front", "term")
_OPTIONS = ("options", "choices", "answers", "answeroptions", "alternatives")
_WRONG = ("incorrectanswers", "incorrect", "wronganswers", "distractors")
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
_PICTURE = ("image", "imageurl", "img", "picture")
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_COMES_LAST = re.compile(r"(?:all|none|both|neither) of (?:the above|these)", re.IGNORECASE)

# What a number under "answer" can be: the text of an option, or its place counted from 0 or 1.
_Base = int | None


def read_json(text: str, reading: Reading) -> None:
    found = [each for value in parse(text) for each in _records(value, "")]
    if not found:
        found = [each for value in parse(text, in_english) for each in _records(value, "")]
    check_count(len(found))
    entries = [_Entry(record, topic) for record, topic in found]
    bases = _bases(entries)
    has_lines = len({entry.record.line for entry in entries}) == len(entries)
    outcomes = Outcomes(reading)
    for number, entry in enumerate(entries, 1):
        label = "" if has_lines else f"entry {number}"
        outcomes.add(entry.record.line, entry.path, partial(entry.question, bases), label)
    if not entries:
        raise ReadError('This JSON holds no questions. Each needs "question" and "answer".')


def _records(value: object, topic: str) -> Iterator[tuple[JsonObject, str]]:
    """Yield the questions, however deep, and anything that stands in a list with them."""
    if isinstance(value, list):
        has_questions = any(map(_is_question, value))
        for item in value:
            inside = list(_records(item, topic))
            is_odd = has_questions and not inside and isinstance(item, JsonObject)
            yield from [(item, topic)] if is_odd else inside
    elif isinstance(value, JsonObject) and _is_question(value):
        yield value, topic
    elif isinstance(value, JsonObject):
        name = _first(value, (*_TOPIC, "name", "title"))
        for item in value.values():
            yield from _records(item, name if isinstance(name, str) else topic)


def _is_question(value: object) -> bool:
    if not isinstance(value, JsonObject) or "questions" in value:
        return False
    has_answers = _first(value, (*_OPTIONS, *_KEY)) is not None
    return isinstance(_first(value, _PROMPT), str | JsonObject) or ("text" in value and has_answers)


def _first(record: JsonObject, keys: tuple[str, ...]) -> object:
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)


def _bases(entries: list["_Entry"]) -> list[_Base]:
    """Keep the ways of reading a number that fit the whole file."""
    keyed = [(key, entry.options) for entry in entries if entry.options for key in entry.keys]
    numbered = [(key, options) for key, options in keyed if _is_place(key)]
    if any(key in options and not _is_place(key) for key, options in keyed):
        return [None]
    return [b for b in (None, 0, 1) if all(_place(*each, b) is not None for each in numbered)]


def _is_place(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) <= 2


def _place(key: str, options: list[str], base: _Base) -> int | None:
    if base is None:
        return options.index(key) if key in options else None
    return int(key) - base if 0 <= int(key) - base < len(options) else None


class _Entry:
    def __init__(self, record: JsonObject, topic: str) -> None:
        self.record = record
        self._decode = _decoder(record)
        self.path = (self._text(_first(record, _TOPIC)) or whole(topic)).split(": ")
        self._listed = self._listed_options()
        self.keys = self._texts(_first(record, _KEY if self._listed else (*_KEY, "a")))
        written = [self._text(option) for option in self._listed]
        self.options = unlabelled(written)
        # A key may give an option as it is written, or its id.
        names = [self._text(x.get("id")) if isinstance(x, JsonObject) else "" for x in self._listed]
        is_named = all(names) and len({*names}) == len(names)
        names = names if is_named else written if self.options is not written else []
        self._named = {name: place for place, name in enumerate(names)}

    def question(self, bases: list[_Base]) -> Question:
        difficulty = self._text(self.record.get("difficulty")).lower()
        base = Question(
            id=self._text(self.record.get("id")),
            topic="",
            prompt=self._text(_first(self.record, (*_PROMPT, "text"))),
            explanation=self._text(_first(self.record, _EXPLANATION)),
            tags=tuple(self._texts(self.record.get("tags"))),
            difficulty=Difficulty(difficulty) if difficulty in tuple(Difficulty) else None,
            shuffle=self.record.get("shuffle") is not False,
        )
        if code := self._text(self.record.get("code")):
            base = replace(base, prompt=f"{base.prompt}\n```\n{code}\n```")
        if picture := self._text(_first(self.record, _PICTURE)):
            base = replace(base, prompt=f"{base.prompt}\n![]({quote(picture, safe='%/:?&=,;+')})")
        apart = [value for key, value in self.record.items() if _WRONG_KEY.fullmatch(key)]
        if wrong := self._texts(_first(self.record, _WRONG) or apart):
            return _from_apart(base, self.keys, wrong)
        is_accepted = self.options == self._texts(self.record.get("answers")) and not self.keys
        if self.options and not (is_accepted and len(self.options) == 1):
            return self._with_options(base, bases)
        if not (answers := self.keys or self.options):
            raise Keyless(replace(base, kind=Kind.CARD))
        if answers in (["True"], ["False"]):
            return _from_apart(base, answers, [str(answers == ["False"])])
        # Its options may be under a name that is unknown here.
        others = (value for key, value in self.record.items() if key not in ("tags", *_KEY))
        if len(answers[0]) == 1 and any(isinstance(value, list | JsonObject) for value in others):
            raise ReadError(f'{quoted(base.prompt)} has no options. List them under "options".')
        return replace(base, kind=Kind.CARD, answers=("\n".join(answers),))

    def _with_options(self, base: Question, bases: list[_Base]) -> Question:
        keyless = replace(base, options=tuple(map(Option, self.options)))
        flagged = {n for n, option in enumerate(self._listed) if _is_flagged(option)}
        try:
            named = {place for key in self.keys for place in self._places(key, bases)}
        except ReadError as refusal:
            raise Keyless(keyless, f"has no clear answer: {refusal}") from None
        if not (right := named or flagged) or (flagged and flagged != right):
            raise Keyless(keyless, "has no one clear answer. Give the right option's text.")
        options = tuple(Option(text, n in right) for n, text in enumerate(self.options))
        return replace(base, options=options, kind=Kind.MULTI if len(right) > 1 else Kind.CHOICE)

    def _places(self, key: str, bases: list[_Base]) -> set[int]:
        if not _is_place(key):
            if key in self._named and key not in self.options:
                return {self._named[key]}
            letter = re.sub(r"(?i)^(?:option|choice|answer)_?(?=[a-j]$)", "", key)
            return read_keys(letter, self.options, lettered=False)[0]
        places = {_place(key, self.options, base) for base in bases}
        if len(places) != 1 or (place := places.pop()) is None:
            raise ReadError(f"{quoted(key)} may count from 0 or from 1. Give the option's text.")
        return {place}

    def _listed_options(self) -> list[object]:
        listed = _first(self.record, _OPTIONS)
        if isinstance(listed, list):
            return listed
        holder = listed if isinstance(listed, JsonObject) else self.record
        keys = sorted(k for k in holder if _OPTION_KEY.fullmatch(k) and holder[k] is not None)
        # A letter that is skipped would shift the key.
        labels = "".join(key[-1] for key in keys)
        is_run = any(run.startswith(labels) for run in ("abcdefghij", "123456789", "0123456789"))
        return [holder[key] for key in keys] if len(keys) > 1 and is_run else []

    def _texts(self, value: object) -> list[str]:
        return list(filter(None, map(self._text, value if isinstance(value, list) else [value])))

    def _text(self, value: object) -> str:
        if isinstance(value, JsonObject):
            value = _first(value, _OPTION_TEXT)
        if isinstance(value, JsonNumber | bool):
            return str(value)
        return self._decode(whole(value)).strip() if isinstance(value, str) else ""


def _is_flagged(option: object) -> bool:
    flag = _first(option, _IS_RIGHT) if isinstance(option, JsonObject) else None
    return str(flag).lower() in ("true", "1")


def _decoder(record: JsonObject) -> Callable[[str], str]:
    """Open Trivia DB writes plain text in one of three encodings."""
    if "incorrectanswers" not in record:
        return unescaped
    if record.get("type") in _BASE64_TYPES:
        return lambda text: literal(pictures.decoded(text).decode(errors="replace"))
    prompt = record.get("question")
    if (
        isinstance(prompt, str)
        and " " not in prompt
        and re.search(r"%[0-9A-F]{2}|\w\+\w+\+", prompt)
    ):
        return lambda text: literal(unquote_plus(text))
    return lambda text: literal(unescaped(text))


def _from_apart(base: Question, right: list[str], wrong: list[str]) -> Question:
    """The right answer is stored apart, so the order must not give it away."""
    options = [Option(text, text in right) for text in (*right, *dict.fromkeys(wrong))]
    is_boolean = {option.text for option in options} == {"True", "False"}
    options.sort(key=lambda o: (bool(_COMES_LAST.match(o.text)), o.text), reverse=is_boolean)
    kind = Kind.MULTI if len(right) > 1 else Kind.CHOICE
    question = replace(base, options=tuple(options), kind=kind, shuffle=not is_boolean)
    if not right:
        raise Keyless(question)
    return question
