"""Works out what a typed message is for, on platforms without forms."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from banks.messages import _
from bot.api.commands import command_button
from bot.api.errors import Refusal, StaleButton
from bot.api.events import PlaceKind, Text
from bot.core.chats import chat_store
from bot.core.messaging import dialogue_store
from bot.core.messaging.pastes import is_paste
from bot.core.rounds import round_store
from bot.core.rounds.round_buttons import ON_A_POST, SUBMIT
from bot.db.database import Db
from bot.engine import request_context
from bot.engine.registry import Call, Registry


def _import_data(registry: Registry) -> str | None:
    command = registry.file_command
    return command_button("", command.name).data if command else None


def _typed_reply_to(registry: Registry, quoted: list[Call]) -> str | None:
    """Return the action that takes a reply to a message with these buttons, if there is one."""
    for call in quoted:
        if taker := registry.typed_replies.get(call.declaration):
            return taker.data(*call.args[: registry.actions[taker.code].arity])
    return None


def _quoted_calls(registry: Registry, text: Text) -> Iterator[Call]:
    for data in text.quoting:
        with suppress(StaleButton):
            yield registry.call_of_button(data)


async def action_for(db: Db, registry: Registry, text: Text, now: datetime) -> str | None:
    """Return the data of the action that takes it. Chatter in a group has none."""
    quoted, is_private = list(_quoted_calls(registry, text)), text.place.kind is PlaceKind.PRIVATE
    if text.upload:
        return await _action_for_file(db, registry, text, now)
    if post_id := next((call.args[0] for call in quoted if call.declaration in ON_A_POST), None):
        if is_private:
            return SUBMIT.data(post_id)
        post = await round_store.find_post(db, post_id)
        if post and post.round.question.kind.is_typed and post.round.is_open(now):
            raise Refusal(
                _(
                    "Replies here don't count as answers. Press “Answer in private” under the question."
                )
            )
        return None
    if is_private and (writing := _typed_reply_to(registry, quoted)):
        return writing
    person = await request_context.find_person(db, text.place, text.actor)
    is_anonymous_admin = text.actor.id is None and text.actor.is_admin
    if is_anonymous_admin and (form := next((c.form_data for c in quoted if c.form_data), None)):
        return form
    here = await chat_store.find(db, text.place) if person or is_anonymous_admin else None
    person_id = person.id if person else None
    data = await dialogue_store.waiting(db, here.id, person_id, now) if here else None
    if (
        is_private
        and is_paste(text.text)
        and not (data and registry.call_of_button(data).declaration.takes_long_text)
    ):
        return _import_data(registry)
    if is_private and not data:
        raise Refusal(
            _("To answer, use the letters or the button under the question. /quiz asks a new one.")
        )
    return data


async def _action_for_file(db: Db, registry: Registry, text: Text, now: datetime) -> str | None:
    """A file is for the import that awaits one, and otherwise begins an import."""
    person, here = (
        await request_context.find_person(db, text.place, text.actor),
        await chat_store.find(db, text.place),
    )
    data = await dialogue_store.waiting(db, here.id, person.id, now) if here and person else None
    form = getattr(registry.call_of_button(data).declaration, "form", None) if data else None
    return data if data and form and form.takes_file else _import_data(registry)
