"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry


def register_export(registry: Registry) -> None:
    pass
