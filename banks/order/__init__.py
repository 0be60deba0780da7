"""The order in which a question's options are shown.

An option such as "all of the above" or "A and C", or an explanation that names a letter, is true
in one order only. No list holds every such wording, so options move only on evidence that none
is there: they are figures or code, or English that names no other option.
"""

from collections.abc import Iterable
from random import Random

from banks.model.question import Question
from banks.order import english
from banks.order.labels import cites_labels, names_several_labels
from banks.order.wording import is_figure, is_listed_reference, prose_of

# "All of the above" and its like are looked for among this many options at the end.
TRAILING = 2
# Keys come first in a file if they do in at least this share of its questions.
_KEY_FIRST_SHARE = 0.8


def option_order(question: Question, rng: Random, shuffle: bool | None = None) -> list[int]:
    """Return the places of the question's options, in the order in which to show them.

    `shuffle` is the bank's setting: None moves options only where that is safe, False keeps them as
    written, and True moves all but those that visibly depend on their place.
    """
    moved = list(range(movable_count(question, shuffle)))
    rng.shuffle(moved)
    return [*moved, *range(len(moved), len(question.options))]


def key_chances(question: Question, shuffle: bool | None = None) -> list[float]:
    """Return, for each place, the chance that `option_order` shows a right option there."""
    count = movable_count(question, shuffle)
    rights = [float(option.right) for option in question.options]
    return [sum(rights[:count]) / count for _ in range(count)] + rights[count:]


def is_shuffled(question: Question, shuffle: bool | None = None) -> bool:
    """Say whether `option_order` may move any of the question's options."""
    return movable_count(question, shuffle) > 0


def movable_count(question: Question, shuffle: bool | None = None) -> int:
    """Return how many options, counted from the first, may change places with each other."""
    if shuffle is False or not question.shuffle or len(question.options) < 2:
        return 0
    stated = min(question.movable or 0, len(question.options))
    if stated == len(question.options):
        return stated
    if shuffle:
        count = max(stated, _count_before_reference(question))
    else:
        count = stated or _count_known_to_be_safe(question)
    return count if count > 1 else 0


def _count_before_reference(question: Question) -> int:
    """Count the options before the first that is seen to speak of others."""
    if names_several_labels(question):
        return 0
    # Letters that an English text cites were found when it was read, and fixed its order.
    if not english.is_english(question) and cites_labels(question):
        return 0
    for place, option in enumerate(question.options):
        text = prose_of(option.text)
        if english.is_like_another(text):
            return 0
        if english.is_reference_by_place(text):
            return 0 if english.picks_by_place(text) else place
        if is_listed_reference(text):
            return place
    return len(question.options)


def _count_known_to_be_safe(question: Question) -> int:
    """Count the options, from the first, that are known to mean the same in any order."""
    if cites_labels(question) or may_name_a_place(question):
        return 0
    if all(is_figure(option.text) for option in question.options):
        return len(question.options)
    if not english.is_english(question):
        return 0
    count = _count_before_reference(question)
    for place, option in enumerate(question.options):
        text = prose_of(option.text)
        is_trailing = place >= len(question.options) - TRAILING
        if not is_trailing and not english.is_only_reference(text):
            continue
        if english.picks_by_place(english.without_counting(text)):
            return 0
        if not stands_alone(question, place):
            count = min(count, place)
    return count


def may_name_a_place(question: Question) -> bool:
    """Say whether English words in an option or a remark may pick out an option by its place."""
    return english.remarks_name_a_place(question) or any(
        english.may_point_at_another(prose_of(option.text), place)
        for place, option in enumerate(question.options)
    )


def stands_alone(question: Question, place: int) -> bool:
    """Say whether an option is known to mean the same wherever it is shown."""
    text = question.options[place].text
    return is_figure(text) or english.is_plain_option(question, place)


def keys_come_first(questions: Iterable[Question]) -> bool:
    """Say whether nearly every question with options lists its right ones before the others."""
    judged = [question for question in questions if question.options and question.shuffle]
    return bool(judged) and sum(map(_is_key_first, judged)) >= _KEY_FIRST_SHARE * len(judged)


def _is_key_first(question: Question) -> bool:
    places = question.right_places
    return places == list(range(len(places)))
