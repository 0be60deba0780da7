"""Connects this feature's commands, buttons and jobs to their handlers."""

from functools import partial

from bot.core.chats import views
from bot.engine.registry import Registry
from bot.features.start import help, private_chat


def register_start(registry: Registry) -> None:
    registry.command(help.HELP_COMMAND, partial(help.show_help, registry))
    registry.command(help.START_COMMAND, partial(help.show_help, registry))
    registry.action(help.MORE, partial(help.show_all_commands, registry))
    registry.greeting(help.greeting)

    registry.action(views.LIST_GROUPS, private_chat.list_groups)
    registry.action(private_chat.SWITCH_GROUP, private_chat.switch_group)
    registry.action(private_chat.PICK_CHANNEL, private_chat.pick_channel)
    registry.action(views.MANAGE_OWN_CHAT, private_chat.manage_own_chat)
