"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core.rounds import round_buttons
from bot.engine.registry import Registry
from bot.features.standings import boards


def register_standings(registry: Registry) -> None:
    registry.command(boards.LEADERBOARD_COMMAND, boards.leaderboard)
    registry.action(boards.SHOW_BOARD, boards.show_board)
    registry.command(boards.STREAK_COMMAND, boards.streak)
    registry.action(round_buttons.MY_STATS, boards.my_stats)
