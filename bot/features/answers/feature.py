"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core.rounds import access, round_buttons
from bot.engine.registry import Registry
from bot.features.answers import answering, revealing, taps


def register_answers(registry: Registry) -> None:
    registry.action(round_buttons.IN_PRIVATE, access.show_in_private)

    registry.batch(round_buttons.CHOOSE, answering.record, numbers=2)
    registry.batch(round_buttons.TICK, answering.record, numbers=2)
    registry.batch(round_buttons.SUBMIT, answering.record, numbers=1)

    registry.action(round_buttons.REVEAL, revealing.reveal)

    registry.batch(round_buttons.OPEN_FORM, taps.look, numbers=1)
    registry.batch(round_buttons.SHOW, taps.look, numbers=1)
