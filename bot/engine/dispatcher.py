"""Runs one command or button for one person: their rights, the transaction and what comes next."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial

from banks.messages import shorten
from bot.api.commands import BaseAction, ReplyMode, command_button
from bot.api.errors import SlowDown, StaleButton
from bot.api.events import Actor, ChannelPicked, Command, Place, PlaceKind, Press, UserEvent
from bot.api.ports import Clock, Platform, Workers
from bot.api.translation import Translator
from bot.api.views import Audience, ButtonStyle, Reply, View, view
from bot.concurrency.turns import Turns
from bot.core.catalog.library import Catalog
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.context import Context, Progress, TaskContext, Transaction
from bot.core.messaging import dialogue_store
from bot.core.messaging.pastes import may_go_on
from bot.core.people import people_store
from bot.db.database import Database, Db
from bot.engine import permissions, request_context
from bot.engine.batching import BatchedPress, PressBatches
from bot.engine.commands import ChatCommand
from bot.engine.permissions import MembershipCheck
from bot.engine.registry import Call, RunAs
from bot.engine.request_context import Visit
from bot.engine.slow_work import SlowWork
from bot.engine.throttling import Throttle
from bot.runtime import inbox_store

# Fewer than there are readers, so that taps always find one.
BANK_LOADS_AT_ONCE = 2


class Dispatcher:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        attached: Mapping[str, Platform],
        transaction: Callable[[Db], Transaction],
        workers: Workers,
        translator: Translator,
        after_write: Callable[[], None],
        after_new_deadline: Callable[[], None],
    ) -> None:
        self._database, self._clock, self._platforms = database, clock, attached
        self._transaction, self._workers, self._after_write = transaction, workers, after_write
        self._membership_check, self._throttle = MembershipCheck(database, attached), Throttle()
        self._slow_work, self._bank_loads = SlowWork(clock), Turns(BANK_LOADS_AT_ONCE)
        self._translator = translator
        self._batches = PressBatches(database, transaction, after_new_deadline)

    async def finish(self) -> None:
        await self._batches.finish()

    async def dispatch(self, event: UserEvent, call: Call, progress: Progress) -> Reply | None:
        platform = self._platforms[event.place.platform]
        if call.handler.run_as is RunAs.BATCH and isinstance(event, Press):
            at = event.at or self._clock.now()
            pressed = BatchedPress(event, call.declaration, call.args, at, platform.has_forms)
            return await self._batches.submit(call.handler.run, pressed)
        try:
            if platform.is_service and not _is_part_of_a_paste(platform, event, call):
                self._throttle.admit(event, self._clock.now())
        except SlowDown:
            # A refused button gets a pop-up, but a refused command costs the chat a message.
            is_loud = isinstance(event, Command) and not platform.has_ephemeral_replies
            if is_loud and self._throttle.is_warned(event, self._clock.now()):
                return None
            raise
        reply = await self._perform(platform, event, call, progress)
        # A reply with nothing to say only listens.
        return reply if reply.view.lines else None

    async def _perform(
        self, platform: Platform, event: UserEvent, call: Call, progress: Progress
    ) -> Reply:
        handler, now = call.declaration, self._clock.now()
        visit = await request_context.arrive(self._database, event, now)
        if call.chat_id and not handler.admin:
            visit = await request_context.by_link_from(
                self._database, platform, call.chat_id, visit, event, now
            )
            call = replace(call, chat_id=None)
        if visit.here.is_private and visit.person:
            await self._membership_check.check(visit.person, now)
        chat = await request_context.subject_of(self._database, platform, call, visit, event)
        require_admin = partial(
            permissions.require_admin, platform, event, chat.place, chat.admin_role
        )
        if handler.admin:
            await require_admin()
            # A channel's owner, or an anonymous admin, has never been seen there by name.
            if visit.here.is_private and visit.person and not visit.person.is_in(chat.group.id):
                visit = await request_context.come_from(self._database, chat, event, now)
        if handler.secret and not (platform.has_ephemeral_replies or visit.here.is_private):
            return _continued_in_private(event, call, chat)
        # A bare command only shows the present state.
        is_bare = isinstance(handler, ChatCommand) and not (call.value or _named(event))
        if handler.must_post and not is_bare:
            await permissions.require_posting(platform, chat.place)
        is_slow = call.handler.run_as is RunAs.TASK and not call.form_data
        typed = (call.value or " ".join(_named(event).values())).strip()
        # Typed text may name a topic. That takes the index.
        study_chat = visit.here if visit.here.is_private and not handler.admin else None
        await self.prepared_catalog(chat, study_chat, with_index=bool(typed) and not is_slow)
        reader = (
            partial(self._database.long_read, chat.group.id) if is_slow else self._database.read
        )
        read = partial(self._context, reader, visit, chat, study_chat, call.value)
        write = partial(self._context, self._database.write, visit, chat, study_chat, call.value)
        if is_slow:
            request = visit.here.id, event.actor.id, chat.id, handler, call.args, hash(typed)
            async with self._slow_work.start(request, event, chat.group.id, progress) as started:
                task = TaskContext(
                    group_id=chat.group.id,
                    read=read,
                    write=write,
                    workers=self._workers,
                    translator=self._translator,
                    progress=started.progress,
                    require_admin=require_admin,
                    value=typed,
                    upload=started.upload,
                )
                reply = _addressed(call, await call.handler.run(task, *call.args))
            # Its banks may have changed, or left the cache, in the meantime.
            await self.prepared_catalog(chat, study_chat, with_index=False)
            async with write() as ctx:
                await _conclude(ctx, event, call, reply)
            self._after_write()
        # Where there are no forms, opening one stores a dialogue instead.
        elif not platform.has_forms if call.reply_mode is ReplyMode.FORM else handler.writes:
            async with write() as ctx:
                reply = await _run(ctx, event, call)
                await _conclude(ctx, event, call, reply)
            self._after_write()
        else:
            async with read() as ctx:
                reply = await _run(ctx, event, call)
        if isinstance(handler, ChatCommand) and handler.admin and chat.is_private:
            theirs = await request_context.class_of(self._database, platform, visit, event)
            return _also_offered_for(theirs, handler, reply) if theirs else reply
        return reply

    async def prepared_catalog(
        self, chat: Chat, study_chat: Chat | None, *, with_index: bool
    ) -> Catalog:
        """Get a chat's catalogue into the cache, which for a large one is too slow under a lock."""
        async with self._bank_loads.take(chat.group.id), self._database.read() as db:
            catalog = await self._transaction(db).catalog_of(chat, study_chat)
        if with_index:
            await catalog.build_index()
        return catalog

    async def check_on(self, place: Place, actor: Actor) -> None:
        """Find out whether they have left a group, as a command in private would."""
        async with self._database.read() as db:
            person = await request_context.find_person(db, place, actor)
        if person:
            await self._membership_check.check(person, self._clock.now())

    async def manage_channel(
        self, picked: ChannelPicked, run: Callable[[Context], Awaitable[View]]
    ) -> Reply:
        platform = self._platforms[picked.place.platform]
        visit = await request_context.arrive(self._database, picked, self._clock.now())
        await permissions.require_posting(platform, picked.channel)
        await permissions.require_admin(platform, picked, picked.channel)
        async with self._context(self._database.write, visit, visit.here, None, "") as ctx:
            channel = await chat_store.register(ctx.db, picked.channel)
            panel = await run(await ctx.about(channel.id))
            await inbox_store.finish(ctx.db, [picked.receipt])
        return Reply(panel)

    @asynccontextmanager
    async def _context(
        self,
        connect: Callable[[], AbstractAsyncContextManager[Db]],
        visit: Visit,
        chat: Chat,
        study_chat: Chat | None,
        value: str,
    ) -> AsyncIterator[Context]:
        async with connect() as db:
            tx, platform = self._transaction(db), self._platforms[visit.here.place.platform]
            group_banks = await tx.library.group_banks(db, chat.group)
            yield Context(
                db=db,
                now=tx.now,
                rng=tx.rng,
                library=tx.library,
                listeners=tx.listeners,
                platform=platform,
                here=visit.here,
                chat=chat,
                group_banks=group_banks,
                catalog=await tx.catalog_of(chat, study_chat),
                study_chat=study_chat,
                sender=visit.person,
                value=value.strip(),
            )


def _named(event: UserEvent) -> dict[str, str]:
    return event.named if isinstance(event, Command) else {}


def _is_part_of_a_paste(platform: Platform, event: UserEvent, call: Call) -> bool:
    """The parts come all at once and get no reply, and refusing one would cut out questions."""
    is_private = event.place.kind is PlaceKind.PRIVATE and not platform.has_forms
    return (
        is_private and call.declaration.takes_parts and not event.upload and may_go_on(call.value)
    )


def _also_offered_for(chat: Chat, command: ChatCommand, reply: Reply) -> Reply:
    """In private it is about them alone, which a class's admin may not have meant."""
    label = f"/{command.name} for {shorten(chat.group.name, 30)}"
    rows = *reply.view.rows, (command_button(label, command.name, chat=chat),)
    return replace(reply, view=replace(reply.view, rows=rows))


def _continued_in_private(event: UserEvent, call: Call, chat: Chat) -> Reply:
    command = call.declaration
    if not isinstance(command, ChatCommand):
        raise StaleButton
    link = command_button("Continue in private", command.name, ButtonStyle.PRIVATE_LINK, chat)
    if call.value and not command.admin:
        link = replace(link, data=f"{link.data}={' '.join(call.value.split())}")
    more = " Send me the file there." if event.upload else ""
    return Reply(view(f"/{command.name} goes on in our private chat.{more}", rows=[[link]]))


async def _run(ctx: Context, event: UserEvent, call: Call) -> Reply:
    handler = call.declaration
    if isinstance(handler, BaseAction) and (form := handler.form) and call.form_data:
        gap = "\n" if form.is_long else " "
        question = view(f"{form.title}, such as:{gap}{form.example}")
        return Reply(question, listens=call.form_data, form=form)
    if isinstance(handler, ChatCommand):
        return _addressed(
            call, await call.handler.run(ctx, **handler.read(ctx, ctx.value, _named(event)))
        )
    return _addressed(call, await call.handler.run(ctx, *call.args))


def _addressed(call: Call, result: View | Reply) -> Reply:
    reply, handler = result if isinstance(result, Reply) else Reply(result), call.declaration
    if handler.reply_mode is ReplyMode.PUBLIC:
        assert reply.audience is not Audience.SECRET, "a secret reply must be declared private"
        return replace(reply, audience=Audience.CHAT)
    audience = Audience.SECRET if handler.secret else reply.audience
    return replace(reply, audience=audience, in_place=handler.reply_mode is ReplyMode.IN_PLACE)


async def _conclude(ctx: Context, event: UserEvent, call: Call, reply: Reply) -> None:
    # A new question or a step in a panel changes what typing means. A flag does not.
    awaited, handler = reply.listens or reply.view.asks, call.declaration
    moves_on = awaited or reply.view.is_question or handler.admin or handler.secret
    if moves_on and not ctx.platform.has_forms and ctx.sender:
        await dialogue_store.expect(ctx.db, ctx.here.id, ctx.sender.id, awaited, ctx.now)
    if handler.admin and ctx.sender and (member := ctx.sender.memberships.get(ctx.group.id)):
        await people_store.change_member(ctx.db, member, has_managed=True)
    await inbox_store.finish(ctx.db, [event.receipt])
