"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry
from bot.features.privacy import panel, personal_data


def register_privacy(registry: Registry) -> None:
    registry.command(panel.PRIVACY_COMMAND, panel.privacy)
    registry.action(panel.SHOW, panel.privacy)
    registry.action(panel.HIDE, panel.hide)
    registry.task(panel.EXPORT, panel.export)
    registry.action(panel.ASK_DELETE, panel.ask_delete)
    registry.action(panel.DELETE, panel.delete)
    registry.timer(personal_data.PURGE_GROUP, personal_data.purge_group)
