"""What is declared in one place has not been forgotten in another."""

import importlib
import inspect
import pkgutil
from functools import cache
from typing import is_typeddict

import adapters
import banks
import bot
from banks.model.question import Kind
from bot.api.commands import Declaration
from bot.app import build_registry
from bot.core.timers import Timer
from bot.db import tables
from bot.engine.registry import RunAs


@cache
def definitions():
    """Return every module-level value of the source, by its full name."""
    found = {}
    for package in (adapters, banks, bot):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith(("__main__", "migrations.env")):
                values = vars(importlib.import_module(module.name))
                found |= {f"{module.name}.{name}": value for name, value in values.items()}
    return found


def test_every_command_button_and_timer_has_a_handler():
    registry = build_registry()
    handlers = [*registry.commands.values(), *registry.actions.values()]
    handled = {handler.declaration for handler in handlers} | set(map(Timer, registry.timers))
    declared = {n: v for n, v in definitions().items() if isinstance(v, Declaration | Timer)}
    assert declared
    assert [name for name, value in declared.items() if value not in handled] == []


def test_every_commands_handler_takes_its_arguments():
    for handler in build_registry().commands.values():
        if handler.run_as is RunAs.TRANSACTION:
            arguments = {argument.name: "" for argument in handler.declaration.arguments}
            assert inspect.signature(handler.run).bind(None, **arguments)


def test_every_table_by_kind_of_question_has_every_kind():
    by_kind = {
        name: value
        for name, value in definitions().items()
        if isinstance(value, dict) and any(isinstance(key, Kind) for key in value)
    }
    assert [name for name, value in by_kind.items() if set(value) != set(Kind)] == []


def test_the_changes_that_an_update_takes_are_columns_of_one_table():
    columns = [set(table.c.keys()) for table in tables.metadata.tables.values()]
    for name, value in definitions().items():
        if is_typeddict(value) and name.endswith("Changes"):
            assert any(set(value.__annotations__) <= each for each in columns), name
