"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry


def register_bank_panel(registry: Registry) -> None:
    pass
