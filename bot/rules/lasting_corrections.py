"""How a group's correction of one revision of a question applies to another revision."""

from dataclasses import replace

from banks.grading import Unreadable
from banks.question import LETTERS, Kind, Question
from bot.rules.corrections import also_accepting, can_be_rekeyed, rekeyed
from bot.rules.rewording import new_places, rewording_likeness


def has_same_key(old: Question, new: Question) -> bool:
    """Say whether the same thing is right in both, however it is worded and wherever it stands."""
    if old.options or new.options:
        places = new_places(old, new)
        return {places.get(place) for place in old.right_places} == set(new.right_places)
    if old.kind is new.kind is Kind.CARD:
        return bool(rewording_likeness(old.answers[0], new.answers[0]))
    return set(old.answers) == set(new.answers)


def corrected_alike(old: Question, corrected: Question, new: Question) -> Question | None:
    """Return `new` with the correction that turned `old` into `corrected`.

    Return None if `new` has a key of its own, or no longer has an option that the group chose.
    """
    if not has_same_key(old, new):
        return None
    if corrected.keys == old.keys:
        return new
    if not can_be_rekeyed(new):
        return None
    try:
        return (_with_options if old.options else _with_answers)(old, corrected, new)
    except Unreadable:
        return None


def _with_options(old: Question, corrected: Question, new: Question) -> Question | None:
    places = new_places(old, new)
    if not places.keys() >= set(corrected.right_places):
        return None
    return rekeyed(new, " ".join(LETTERS[places[place]] for place in corrected.right_places))


def _with_answers(old: Question, corrected: Question, new: Question) -> Question:
    if not set(old.answers) <= set(corrected.answers):
        new = rekeyed(new, corrected.answers[0])
    for answer in corrected.answers:
        if answer not in new.answers:
            new = also_accepting(new, answer)
    return new


def uncorrected(original: Question, corrected: Question, edited: Question) -> Question:
    """Return an edit of the corrected question with the bank's own key, if it left the key alone.

    The bank then still agrees with its file, so that importing that again keeps the correction.
    """
    if corrected.keys == original.keys or not has_same_key(corrected, edited):
        return edited
    if edited.options:
        restored = _with_options(corrected, original, edited)
    else:
        restored = replace(edited, answers=original.answers, bounds=original.bounds)
    return replace(restored, explanation=original.explanation) if restored else edited
