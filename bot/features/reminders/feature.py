"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core import hooks
from bot.engine.registry import Registry
from bot.features.reminders import nudges, remind


def register_reminders(registry: Registry) -> None:
    registry.command(remind.REMIND_COMMAND, remind.remind)
    registry.action(remind.SET_TIME, remind.set_time)
    registry.action(remind.SET_ZONE, remind.set_zone)
    registry.action(nudges.TURN_OFF, remind.turn_off)
    registry.action(nudges.ANSWER_NOW, remind.answer_now)

    registry.timer(nudges.NUDGE, nudges.nudge)
    registry.hook(hooks.ACCOUNT_UNREACHABLE, nudges.stop_nudging)
