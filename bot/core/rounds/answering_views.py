"""What only one person sees while they answer a round: its form, or their ticks so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from banks.messages import _
from banks.model.question import Kind
from bot.api.errors import StaleButton
from bot.api.events import Place, PlaceKind
from bot.api.ports import Platform
from bot.api.views import (
    Audience,
    Form,
    Reply,
    view,
)
from bot.core.catalog.question_views import (
    question_cards,
)
from bot.core.rounds import round_buttons
from bot.core.rounds.model import Post
from bot.core.rounds.post_views import (
    answer_rows,
    option_text,
    post_view,
    question_lines,
)

_NOTHING_TICKED = _("Nothing is ticked.")
_MULTI_FORM = Form(_("Select all that apply"))
_NUMBER_FORM = Form(_("Your answer"), _("A number, such as 0.25 or 1/4"))
_TEXT_FORM = Form(_("Your answer"), _("A word or a few"))


class Surface(NamedTuple):
    """What can be done with the reply to a tap, where that was made."""

    has_forms: bool
    # It can be drawn over the message that was tapped.
    can_edit: bool
    # Further replies there can be shown to the sender alone.
    can_hide_replies: bool
    # The answer came as a message of its own, below the question.
    is_typed: bool = False

    @classmethod
    def of(cls, platform: Platform, place: Place, typed: str = "") -> "Surface":
        can_hide = platform.has_ephemeral_replies or place.kind is PlaceKind.PRIVATE
        is_typed = bool(typed) and not platform.has_forms
        return cls(platform.has_forms, platform.edits_replies, can_hide, is_typed)


def form_reply(post: Post) -> Reply:
    """Return the form in which a question's answer is typed or selected."""
    round_ = post.round
    choices = tuple(
        (letter, option_text(letter, option)) for letter, option in round_.labelled_options()
    )
    lines = question_lines(round_)
    options_fit = all(_fits_a_form(label) for _letter, label in choices)
    # Options that the form would cut go above it too, but not the instruction, which is its title.
    shown = lines[:1] if options_fit else lines[:-1]
    return Reply(
        view(*shown),
        Audience.SECRET,
        listens=round_buttons.SUBMIT.data(post.id),
        form=replace(_form_for(round_.question.kind), choices=choices, shows_view=True),
    )


def _form_for(kind: Kind) -> Form:
    match kind:
        case Kind.MULTI:
            return _MULTI_FORM
        case Kind.NUMBER:
            return _NUMBER_FORM
        case Kind.TEXT:
            return _TEXT_FORM
        case Kind.CHOICE | Kind.CARD:
            # One tap answers these, so no post of theirs offers a form.
            raise StaleButton
        case _:
            assert_never(kind)


def _fits_a_form(label: str) -> bool:
    return len(label) <= Form.CHOICE_CHARS and "\n" not in label


def ticks_reply(post: Post, ticked: Sequence[int], surface: Surface) -> Reply:
    """Show which options of a select-all question are ticked so far, on its buttons if possible."""
    round_ = post.round
    if can_replace(post, surface):
        return Reply(
            post_view(post, surface.has_forms, ticks=ticked), Audience.SECRET, in_place=True
        )
    if surface.can_edit and surface.has_forms:
        # The chat's own post is everyone's, so they go on in a copy that only they see.
        rows = answer_rows(post, surface.has_forms, ticked)
        copy = replace(view(*question_lines(round_), rows=rows), post_id=post.id)
        return Reply(copy, Audience.SECRET, in_place=True)
    if letters := round_.letters_of(ticked):
        text = _("Ticked: {letters}. Press Submit when done.", letters=letters)
    else:
        text = _NOTHING_TICKED
    return Reply(view(text), Audience.SECRET, is_toast=True)


def can_replace(post: Post, surface: Surface) -> bool:
    """Say whether a reply can be drawn over a post. A picture of the question would be lost."""
    if not (surface.can_edit and post.is_personal):
        return False
    round_ = post.round
    return not question_cards(round_.topic_name, round_.question, round_.labelled_options())
