"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core.rounds import round_buttons
from bot.engine.registry import Registry
from bot.features.standings import leaderboard, streak


def register_standings(registry: Registry) -> None:
    registry.command(leaderboard.LEADERBOARD_COMMAND, leaderboard.leaderboard)
    registry.action(leaderboard.SHOW_BOARD, leaderboard.show_board)
    registry.command(streak.STREAK_COMMAND, streak.streak)
    registry.action(round_buttons.MY_STATS, streak.my_stats)
