"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core import hooks
from bot.engine.registry import Registry
from bot.features.matches import match, views


def register_matches(registry: Registry) -> None:
    registry.command(match.MATCH_COMMAND, match.match_)
    registry.action(views.AGAIN, match.play_again)
    registry.timer(match.MATCH_STEP, match.move_on)
    registry.task(views.STOP, match.stop)
    registry.hook(hooks.POST_DELIVERED, match.start_the_clock)
    registry.hook(hooks.ROUND_CLOSED, match.move_on_after)
