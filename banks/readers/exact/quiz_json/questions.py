"""Makes a question of one JSON object."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote, unquote_plus

from banks.loading import pictures
from banks.loading.assembly import hash_of_wording
from banks.markup import literal
from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import LETTERS, Difficulty, Kind, Option, Question
from banks.model.vocabulary import OPTION_DIGITS, TRUE_AND_FALSE
from banks.readers.documents.html.tags import unescaped
from banks.readers.exact.collector import MissingKeyError
from banks.readers.exact.quiz_json.fields import (
    EXPLANATION,
    IS_RIGHT,
    KEY,
    NOT_OPTIONS,
    OPTION_KEY,
    OPTION_TEXT,
    OPTIONS,
    PICTURE,
    PICTURE_OUTSIDE_ID,
    PROMPT,
    TOPIC,
    WRONG,
    WRONG_KEY,
    first_value,
)
from banks.readers.exact.quiz_json.names import is_further_field
from banks.readers.exact.quiz_json.numbering import Numbering, is_small_number, place_of
from banks.readers.exact.quiz_json.tree import JsonNumber, JsonObject, without_surrogates
from banks.readers.keys import read_keys, unlabelled

_LABEL_SEQUENCES = (LETTERS.lower(), OPTION_DIGITS, "0" + OPTION_DIGITS)
# Open Trivia DB's types, "multiple" and "boolean", in a reply that is encoded as base64.
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_COMES_LAST = re.compile(r"(?:all|none|both|neither) of (?:the above|these)", re.IGNORECASE)


class JsonEntry:
    """One question's object. Its keys and options are read first, to compare with the others'."""

    def __init__(self, record: JsonObject, topic: str) -> None:
        self.record = record
        self._decode = _decoder(record)
        category = self._text(first_value(record, TOPIC)) or without_surrogates(topic)
        self.path = category.split(": ")
        self.raw_options = _raw_options(record)
        self.flagged = _flagged(self.raw_options)
        # Unless it is an option, "a" is short for "answer".
        key_names: tuple[str, ...] = KEY if "b" in record else (*KEY, "a")
        # Beside a list of options, "answers" are the right ones.
        if self.raw_options and first_value(record, ("options", "choices")):
            key_names = (*key_names, "answers", "solution", "solutions")
        self.keys = self._texts(first_value(record, key_names))
        written = [self._text(option) for option in self.raw_options]
        self.options = unlabelled(written)
        names = self._other_names(written)
        self._places_by_name = {name: place for place, name in enumerate(names)}

    def is_keyed_choice(self) -> bool:
        """Say whether it has options, and a key that names some in any way of counting."""
        if self.flagged or self._wrong_answers():
            return True
        for numbering in (1, 0, None) if len(self.options) > 1 and self.keys else ():
            with suppress(ReadError):
                return all(self._places(key, [numbering]) for key in self.keys)
        return False

    def prompt(self) -> str:
        return self._text(first_value(self.record, (*PROMPT, "text")))

    def question(self, numberings: list[Numbering]) -> Question:
        question = self._with_answers(self._base_question(), numberings)
        picture = self._text(first_value(self.record, PICTURE_OUTSIDE_ID))
        if not picture or first_value(self.record, PICTURE):
            return question
        shown = _picture_markup(picture)
        plain = replace(question, prompt=question.prompt.removesuffix(shown))
        return replace(question, id=question.id or hash_of_wording(plain))

    def _with_answers(self, base: Question, numberings: list[Numbering]) -> Question:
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
        if picture := self._text(first_value(self.record, (*PICTURE, *PICTURE_OUTSIDE_ID))):
            prompt += _picture_markup(picture)
        difficulty = self._text(self.record.get("difficulty")).lower()
        return Question(
            id=self._text(self.record.get("id")),
            topic="",
            prompt=prompt,
            explanation=self._text(first_value(self.record, EXPLANATION)),
            tags=tuple(self._texts(self.record.get("tags"))),
            difficulty=Difficulty(difficulty) if difficulty in tuple(Difficulty) else None,
            shuffle=self.record.get("shuffle") is not False,
        )

    def _wrong_answers(self) -> list[str]:
        """Return the wrong options, if they are kept apart: in a list, or as "wrong1" and so on."""
        numbered = [value for key, value in self.record.items() if WRONG_KEY.fullmatch(key)]
        return self._texts(first_value(self.record, WRONG) or numbered)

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
        others = (
            value
            for key, value in self.record.items()
            if not (key in KEY or NOT_OPTIONS.search(key))
        )
        has_list = any(isinstance(value, list | JsonObject) and value for value in others)
        # Or they may be typed under the prompt.
        is_letter = answers[0] in LETTERS[:5] and "\n" in base.prompt
        if len(answers[0]) == 1 and (has_list or is_letter):
            raise ReadError(
                _('{prompt} has no options. List them under "options".', prompt=quoted(base.prompt))
            )
        explanation = base.explanation or self._further_fields(answers)
        return replace(base, kind=Kind.CARD, answers=("\n".join(answers),), explanation=explanation)

    def _further_fields(self, answers: list[str]) -> str:
        """Return what else a word list says about a term, such as its sound and an example."""
        if first_value(self.record, ("front", "term")) is None:
            return ""
        fields = (value for key, value in self.record.items() if is_further_field(key, value))
        return "\n".join(text for text in map(self._text, fields) if text not in ("", *answers))

    def _with_options(self, base: Question, numberings: list[Numbering]) -> Question:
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

    def _places(self, key: str, numberings: list[Numbering]) -> set[int]:
        """Return the places of the options that a key names by number, id, letter or text."""
        if is_small_number(key):
            places = {place_of(key, self.options, numbering) for numbering in numberings}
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
            known = first_value(value, OPTION_TEXT)
            value = _only_text(value) if known is None else known
        if isinstance(value, JsonNumber | bool):
            return str(value)
        if isinstance(value, str):
            return self._decode(without_surrogates(value)).strip()
        return ""


def _picture_markup(address: str) -> str:
    return f"\n![]({quote(address, safe='%/:?&=,;+')})"


def _raw_options(record: JsonObject) -> list[object]:
    """Return the values of the options, from a list or from keys such as "a" and "option1"."""
    options = first_value(record, OPTIONS)
    if isinstance(options, list):
        return options
    parent = options if isinstance(options, JsonObject) else record
    keys = sorted(key for key in parent if OPTION_KEY.fullmatch(key) and parent[key] is not None)
    # A letter that is skipped would shift the key.
    labels = "".join(key[-1] for key in keys)
    are_consecutive = any(sequence.startswith(labels) for sequence in _LABEL_SEQUENCES)
    if len(keys) > 1 and are_consecutive:
        return [parent[key] for key in keys]
    return _list_around_key(record)


def _list_around_key(record: JsonObject) -> list[object]:
    """Return the list, under whatever name, that holds the key's text among others."""
    key = first_value(record, KEY)
    keys = key if isinstance(key, list) else [key]
    for name, items in record.items():
        if not isinstance(items, list) or name in (*KEY, *WRONG) or NOT_OPTIONS.search(name):
            continue
        if len(items) > 2 and keys and keys[0] in items:
            return items
    return []


def _flagged(options: list[object]) -> set[int]:
    """Return the places of the options that are objects, and say that they are right."""
    return {
        place
        for place, option in enumerate(options)
        if isinstance(option, JsonObject)
        and str(first_value(option, IS_RIGHT)).lower() in ("true", "1")
    }


def _only_text(option: JsonObject) -> str:
    """Return an object's one text, apart from any id or label, or "" if it has several."""
    texts = [v for name, v in option.items() if type(v) is str and v and not name.endswith("id")]
    texts = [text for text in texts if len(text) > 1] or texts[-1:]
    return texts[0] if len(texts) == 1 else ""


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
