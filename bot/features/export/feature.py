"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.core import shared_buttons
from bot.engine.registry import Registry
from bot.features.export import exporting


def register_export(registry: Registry) -> None:
    registry.command(exporting.EXPORT_COMMAND, exporting.export)
    registry.action(exporting.LIST, exporting.list_banks)
    registry.action(shared_buttons.ASK_EXPORT_FORMAT, exporting.ask_format)
    registry.task(exporting.WRITE, exporting.write)
