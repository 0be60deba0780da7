"""The table of handlers. Each feature adds its own, and the engine looks events up in it."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Concatenate, TypeVarTuple

from bot.api.commands import Action, BaseAction, ButtonData, Declaration, Purpose, ReplyMode
from bot.api.errors import StaleButton
from bot.api.views import Reply, View
from bot.core.context import Context, TaskContext, Transaction
from bot.core.hooks import HOURLY, Hook, Listener
from bot.core.timers import Timer, TimerJob
from bot.engine.batching import BatchHandler
from bot.engine.commands import ChatCommand

Args = TypeVarTuple("Args")
Result = Awaitable[View | Reply]


class RunAs(Enum):
    # In one transaction or one read, with a `Context`.
    TRANSACTION = auto()
    # With a `TaskContext`, opening short transactions of its own.
    TASK = auto()
    # Together with the other presses that are waiting.
    BATCH = auto()


@dataclass(frozen=True, slots=True)
class Handler:
    """A command or action, and the function that answers it."""

    declaration: Declaration
    run: Callable[..., Awaitable[Any]]
    run_as: RunAs
    # How many numbers its button carries, with an admin action's chat.
    arity: int = 0


@dataclass(frozen=True, slots=True)
class Call:
    """A handler, with what an event passes to it."""

    handler: Handler
    args: tuple[int, ...] = ()
    chat_id: int | None = None
    value: str = ""
    # Set when the button only opens a form: the data that the form's value comes back with.
    form_data: str | None = None

    @property
    def declaration(self) -> Declaration:
        return self.handler.declaration

    @property
    def reply_mode(self) -> ReplyMode:
        return ReplyMode.FORM if self.form_data else self.declaration.reply_mode


class Registry:
    def __init__(self, menu_order: Sequence[str]) -> None:
        self._menu_order = {name: place for place, name in enumerate(menu_order)}
        self._menu: list[ChatCommand] = []
        self.commands: dict[str, Handler] = {}
        self.actions: dict[str, Handler] = {}
        self.timers: dict[str, TimerJob] = {}
        self.listeners: dict[object, list[Listener]] = {}
        self.typed_replies: dict[Declaration, Action[*tuple[int, ...]]] = {}
        self.file_command: ChatCommand | None = None
        self.greet: Callable[[], View] | None = None
        self.pick_channel: Callable[[Context], Awaitable[View]] | None = None

    def command(
        self, command: ChatCommand, run: Callable[Concatenate[Context, ...], Result]
    ) -> None:
        """Add a command. Its handler takes the command's arguments by name."""
        self._add_command(command, run, RunAs.TRANSACTION)

    def task_command(self, command: ChatCommand, run: Callable[[TaskContext], Result]) -> None:
        """Add a command that does slow work."""
        self._add_command(command, run, RunAs.TASK)

    def action(self, action: BaseAction[*Args], run: Callable[[Context, *Args], Result]) -> None:
        self._add_action(action, run, RunAs.TRANSACTION, _count_numbers(run))

    def task(self, action: BaseAction[*Args], run: Callable[[TaskContext, *Args], Result]) -> None:
        """Add a button that does slow work."""
        self._add_action(action, run, RunAs.TASK, _count_numbers(run))

    def batch(self, action: Action[*Args], run: BatchHandler, *, numbers: int) -> None:
        """Add a button that is pressed in bursts. Those with one handler share their batches."""
        self._add_action(action, run, RunAs.BATCH, numbers)

    def timer(self, timer: Timer, run: TimerJob) -> None:
        assert timer.name not in self.timers, f"the timer {timer.name} is registered twice"
        self.timers[timer.name] = run

    def hook(self, hook: Hook[*Args], run: Callable[[Transaction, *Args], Awaitable[None]]) -> None:
        self.listeners.setdefault(hook, []).append(run)

    def hourly(self, run: Callable[[Transaction], Awaitable[None]]) -> None:
        self.hook(HOURLY, run)

    def typed_reply(self, shown: Declaration, taker: Action[*Args]) -> None:
        """Send text that replies to a message with the `shown` button to another action."""
        self.typed_replies[shown] = Action(taker.code, reply_mode=taker.reply_mode)

    def default_for_files(self, command: ChatCommand) -> None:
        """Name the command that takes a file or a long paste which nothing was waiting for."""
        self.file_command = command

    def greeting(self, greet: Callable[[], View]) -> None:
        """Say what a group is told when the bot joins it."""
        self.greet = greet

    def channel_picker(self, run: Callable[[Context], Awaitable[View]]) -> None:
        """Say what follows when someone picks a broadcast channel to manage."""
        self.pick_channel = run

    def menu(self) -> list[ChatCommand]:
        """Return the commands as menus and help list them, with the admins' last."""

        def place(command: ChatCommand) -> tuple[bool, int]:
            return command.admin, self._menu_order.get(command.name, len(self._menu_order))

        return sorted(self._menu, key=place)

    def call_of_button(self, data: str) -> Call:
        """Return what a button's data asks for. Data that fits no handler is a stale button."""
        button = ButtonData.parse(data)
        if button.purpose is Purpose.RUN_COMMAND:
            return self._call_of_command_button(button)
        handler = self.actions.get(button.code)
        if handler is None or len(button.numbers) != handler.arity:
            raise StaleButton
        action = handler.declaration
        assert isinstance(action, BaseAction)
        form_data = None
        if button.purpose is Purpose.OPEN_FORM:
            if not action.form:
                raise StaleButton
            form_data = str(replace(button, purpose=Purpose.RUN_ACTION))
        if action.admin:
            return Call(handler, button.numbers[1:], button.numbers[0], button.value, form_data)
        return Call(handler, button.numbers, None, button.value, form_data)

    def _call_of_command_button(self, button: ButtonData) -> Call:
        handler = self.commands.get(button.code)
        if handler is None or len(button.numbers) > handler.arity:
            raise StaleButton
        return Call(handler, chat_id=next(iter(button.numbers), None), value=button.value)

    def _add_command(
        self, command: ChatCommand, run: Callable[..., Awaitable[Any]], run_as: RunAs
    ) -> None:
        assert command.name not in self.commands, f"/{command.name} is registered twice"
        self.commands[command.name] = Handler(command, run, run_as, int(command.may_name_chat))
        self._menu.append(command)

    def _add_action(
        self,
        action: BaseAction[*Args],
        run: Callable[..., Awaitable[Any]],
        run_as: RunAs,
        numbers: int,
    ) -> None:
        assert action.code not in self.actions, f"the code {action.code} is registered twice"
        self.actions[action.code] = Handler(action, run, run_as, numbers + action.admin)


def _count_numbers(run: Callable[..., object]) -> int:
    return len(inspect.signature(run).parameters) - 1
