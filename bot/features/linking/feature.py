"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry
from bot.features.linking import link, link_accounts, link_chats


def register_linking(registry: Registry) -> None:
    registry.task_command(link.LINK_COMMAND, link.link)
    registry.action(link.PANEL, link.panel)
    registry.action(link.ACCOUNT_CODE, link.account_code)
    registry.action(link.CHAT_CODE, link.chat_code)

    registry.action(link_accounts.PREVIEW, link_accounts.preview)
    registry.action(link_accounts.LINK, link_accounts.link)
    registry.action(link_accounts.CANCEL, link_accounts.cancel)
    registry.action(link_accounts.ASK_UNLINK, link_accounts.ask_unlink)
    registry.action(link_accounts.UNLINK, link_accounts.unlink)

    registry.action(link_chats.LINK, link_chats.link)
    registry.action(link_chats.ASK_UNLINK, link_chats.ask_unlink)
    registry.task(link_chats.UNLINK, link_chats.unlink)
