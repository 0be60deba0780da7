"""Connects this feature's commands, buttons and jobs to their handlers."""

from bot.engine.registry import Registry
from bot.features.imports import (
    background,
    bank_panel,
    exporting,
    import_views,
    importing,
    pasting,
    question_editing,
)


def register_imports(registry: Registry) -> None:
    registry.command(bank_panel.BANKS_COMMAND, bank_panel.banks_)
    registry.action(bank_panel.LIST, bank_panel.list_banks)
    registry.action(bank_panel.SHOW, bank_panel.show)
    registry.action(bank_panel.SWITCH, bank_panel.switch)
    registry.action(bank_panel.DRILL_FIRST, bank_panel.drill_first)
    registry.action(bank_panel.SHUFFLE, bank_panel.set_shuffle)
    registry.task(bank_panel.RENAME, bank_panel.rename)
    registry.action(bank_panel.ASK_REMOVE, bank_panel.ask_remove)
    registry.task(bank_panel.REMOVE, bank_panel.remove)

    registry.command(exporting.EXPORT_COMMAND, exporting.export)
    registry.action(exporting.LIST, exporting.list_banks)
    registry.action(exporting.ASK_FORMAT, exporting.ask_format)
    registry.task(exporting.WRITE, exporting.write)

    registry.task_command(importing.IMPORT_COMMAND, importing.import_)
    registry.task(import_views.TAKE, importing.import_)
    registry.task(import_views.ADD, importing.add)
    registry.action(import_views.KEEP_SHARED, importing.keep_shared)
    registry.task(import_views.REPLACE, importing.replace_bank)
    registry.action(import_views.CANCEL, importing.cancel)
    registry.action(import_views.ALL_PROBLEMS, importing.all_problems)
    registry.default_for_files(importing.IMPORT_COMMAND)

    registry.timer(background.REPLACE, background.resume_replacing)
    registry.timer(background.FREE_BANK, background.free_bank)
    registry.timer(background.FREE_PICTURES, background.free_pictures)
    registry.hourly(background.forget_expired)

    registry.timer(pasting.HAS_GONE_QUIET, pasting.ask_if_that_is_all)

    registry.task(bank_panel.FIND_QUESTION, question_editing.find)
    registry.action(question_editing.SHOW, question_editing.show)
    registry.action(question_editing.ASK_EDIT, question_editing.ask_edit)
    registry.task(question_editing.EDIT, question_editing.edit)
    registry.task(bank_panel.ADD_QUESTION, question_editing.add)
    registry.action(question_editing.ASK_REMOVE, question_editing.ask_remove)
    registry.task(question_editing.REMOVE, question_editing.remove)
