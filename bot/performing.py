"""Runs one command or button for one person: their rights, the transaction and what comes next."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial

from bot import visits
from bot.context import Context, Errand, Progress, Work
from bot.declarations import Action, Call, ChatCommand, Shows, command_button
from bot.events import Act, Actor, ChannelPicked, Command, Place, PlaceKind
from bot.features import private_chat
from bot.features.own_banks.import_views import TAKE
from bot.flooding import Floodgate
from bot.leavers import Leavers
from bot.library import Catalog
from bot.ports import Clock, Platform, Workshop
from bot.refusals import SlowDown, StaleButton
from bot.rules.pastes import may_go_on
from bot.slow_work import SlowWork
from bot.store import chats, dialogues, inbox, people
from bot.store.chats import Chat
from bot.store.database import Database, Db
from bot.turns import Turns
from bot.views import Audience, Reply, Use, View, shorten, view
from bot.visits import Visit

# Fewer than there are readers, so that taps always find one.
BANK_LOADS_AT_ONCE = 2


class Performer:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        attached: Mapping[str, Platform],
        work: Callable[[Db], Work],
        workshop: Workshop,
        after_write: Callable[[], None],
    ) -> None:
        self._database, self._clock, self._platforms = database, clock, attached
        self._work, self._workshop, self._after_write = work, workshop, after_write
        self._leavers, self._floodgate = Leavers(database, attached), Floodgate()
        self._slow_work, self._bank_loads = SlowWork(clock), Turns(BANK_LOADS_AT_ONCE)

    async def perform(self, act: Act, call: Call, progress: Progress) -> Reply | None:
        platform = self._platforms[act.place.platform]
        try:
            if platform.is_service and not _is_part_of_a_paste(platform, act, call):
                self._floodgate.admit(act, self._clock.now())
        except SlowDown:
            # A refused button gets a pop-up, but a refused command costs the chat a message.
            is_loud = isinstance(act, Command) and not platform.can_whisper
            if is_loud and self._floodgate.is_warned(act, self._clock.now()):
                return None
            raise
        reply = await self._perform(platform, act, call, progress)
        # A reply with nothing to say only listens.
        return reply if reply.view.lines else None

    async def _perform(self, platform: Platform, act: Act, call: Call, progress: Progress) -> Reply:
        handler, now = call.handler, self._clock.now()
        visit = await visits.arrive(self._database, act, now)
        if call.chat_id and not handler.admin:
            visit = await visits.by_link_from(
                self._database, platform, call.chat_id, visit, act, now
            )
            call = replace(call, chat_id=None)
        if visit.here.is_private and visit.person:
            await self._leavers.check(visit.person, now)
        chat = await visits.subject_of(self._database, platform, call, visit, act)
        require_admin = partial(visits.require_admin, platform, act, chat.place, chat.admin_role)
        if handler.admin:
            await require_admin()
            # A channel's owner, or an anonymous admin, has never been seen there by name.
            if visit.here.is_private and visit.person and not visit.person.is_in(chat.group.id):
                visit = await visits.come_from(self._database, chat, act, now)
        if handler.secret and not (platform.can_whisper or visit.here.is_private):
            return _continued_in_private(act, call, chat)
        # A bare command only shows the present state.
        is_bare = isinstance(handler, ChatCommand) and not (call.value or _named(act))
        if handler.must_post and not is_bare:
            await visits.require_posting(platform, chat.place)
        is_slow = handler.slow and not call.form_data
        typed = (call.value or " ".join(_named(act).values())).strip()
        # Typed text may name a topic. That takes the index.
        study_chat = visit.here if visit.here.is_private and not handler.admin else None
        await self.prepared_catalog(chat, study_chat, with_index=bool(typed) and not is_slow)
        reader = (
            partial(self._database.long_read, chat.group.id) if is_slow else self._database.read
        )
        read = partial(self._context, reader, visit, chat, study_chat, call.value)
        write = partial(self._context, self._database.write, visit, chat, study_chat, call.value)
        if is_slow:
            request = visit.here.id, act.actor.id, chat.id, handler, call.args, hash(typed)
            async with self._slow_work.start(request, act, chat.group.id, progress) as started:
                errand = Errand(
                    group_id=chat.group.id,
                    read=read,
                    write=write,
                    workshop=self._workshop,
                    progress=started.progress,
                    require_admin=require_admin,
                    value=typed,
                    upload=started.upload,
                )
                reply = _addressed(call, await handler.run(errand, *call.args))
            # Its banks may have changed, or left the cache, in the meantime.
            await self.prepared_catalog(chat, study_chat, with_index=False)
            async with write() as ctx:
                await _conclude(ctx, act, call, reply)
            self._after_write()
        # Where there are no forms, opening one stores a dialogue instead.
        elif not platform.has_forms if call.shows is Shows.FORM else handler.writes:
            async with write() as ctx:
                reply = await _run(ctx, act, call)
                await _conclude(ctx, act, call, reply)
            self._after_write()
        else:
            async with read() as ctx:
                reply = await _run(ctx, act, call)
        if isinstance(handler, ChatCommand) and handler.admin and chat.is_private:
            theirs = await visits.class_of(self._database, platform, visit, act)
            return _also_offered_for(theirs, handler, reply) if theirs else reply
        return reply

    async def prepared_catalog(
        self, chat: Chat, study_chat: Chat | None, *, with_index: bool
    ) -> Catalog:
        """Get a chat's catalogue into the cache, which for a large one is too slow under a lock."""
        async with self._bank_loads.take(chat.group.id), self._database.read() as db:
            catalog = await self._work(db).catalog_of(chat, study_chat)
        if with_index:
            await catalog.build_index()
        return catalog

    async def check_on(self, place: Place, actor: Actor) -> None:
        """Find out whether they have left a group, as a command in private would."""
        async with self._database.read() as db:
            person = await visits.find_person(db, place, actor)
        if person:
            await self._leavers.check(person, self._clock.now())

    async def manage_channel(self, picked: ChannelPicked) -> Reply:
        platform = self._platforms[picked.place.platform]
        visit = await visits.arrive(self._database, picked, self._clock.now())
        await visits.require_posting(platform, picked.channel)
        await visits.require_admin(platform, picked, picked.channel)
        async with self._context(self._database.write, visit, visit.here, None, "") as ctx:
            channel = await chats.register(ctx.db, picked.channel)
            panel = await private_chat.manage_channel(await ctx.about(channel.id))
            await inbox.finish(ctx.db, [picked.receipt])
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
            work, platform = self._work(db), self._platforms[visit.here.place.platform]
            shelf = await work.library.shelf(db, chat.group)
            yield Context(
                db=db,
                now=work.now,
                rng=work.rng,
                library=work.library,
                platform=platform,
                here=visit.here,
                chat=chat,
                shelf=shelf,
                catalog=await work.catalog_of(chat, study_chat),
                study_chat=study_chat,
                sender=visit.person,
                value=value.strip(),
            )


def _named(act: Act) -> dict[str, str]:
    return act.named if isinstance(act, Command) else {}


def _is_part_of_a_paste(platform: Platform, act: Act, call: Call) -> bool:
    """The parts come all at once and get no reply, and refusing one would cut out questions."""
    is_private = act.place.kind is PlaceKind.PRIVATE and not platform.has_forms
    return is_private and call.handler is TAKE and not act.upload and may_go_on(call.value)


def _also_offered_for(chat: Chat, command: ChatCommand, reply: Reply) -> Reply:
    """In private it is about them alone, which a class's admin may not have meant."""
    label = f"/{command.name} for {shorten(chat.group.name, 30)}"
    rows = *reply.view.rows, (command_button(label, command.name, chat=chat),)
    return replace(reply, view=replace(reply.view, rows=rows))


def _continued_in_private(act: Act, call: Call, chat: Chat) -> Reply:
    command = call.handler
    if not isinstance(command, ChatCommand):
        raise StaleButton
    link = command_button("Continue in private", command.name, Use.PRIVATE_LINK, chat)
    if call.value and not command.admin:
        link = replace(link, data=f"{link.data}={' '.join(call.value.split())}")
    more = " Send me the file there." if act.upload else ""
    return Reply(view(f"/{command.name} goes on in our private chat.{more}", rows=[[link]]))


async def _run(ctx: Context, act: Act, call: Call) -> Reply:
    handler = call.handler
    if isinstance(handler, Action) and (form := handler.form) and call.form_data:
        gap = "\n" if form.is_long else " "
        question = view(f"{form.title}, such as:{gap}{form.example}")
        return Reply(question, listens=call.form_data, form=form)
    if isinstance(handler, ChatCommand):
        return _addressed(call, await handler.run(ctx, **handler.read(ctx, ctx.value, _named(act))))
    return _addressed(call, await handler.run(ctx, *call.args))


def _addressed(call: Call, result: View | Reply) -> Reply:
    reply, handler = result if isinstance(result, Reply) else Reply(result), call.handler
    if handler.shows is Shows.PUBLIC:
        assert reply.audience is not Audience.SECRET, "a secret reply must be declared private"
        return replace(reply, audience=Audience.CHAT)
    audience = Audience.SECRET if handler.secret else reply.audience
    return replace(reply, audience=audience, in_place=handler.shows is Shows.IN_PLACE)


async def _conclude(ctx: Context, act: Act, call: Call, reply: Reply) -> None:
    # A new question or a step in a panel changes what typing means. A flag does not.
    awaited, handler = reply.listens or reply.view.asks, call.handler
    moves_on = awaited or reply.view.is_question or handler.admin or handler.secret
    if moves_on and not ctx.platform.has_forms and ctx.sender:
        await dialogues.expect(ctx.db, ctx.here.id, ctx.sender.id, awaited, ctx.now)
    if handler.admin and ctx.sender and (member := ctx.sender.memberships.get(ctx.group.id)):
        await people.change_member(ctx.db, member, has_managed=True)
    await inbox.finish(ctx.db, [act.receipt])
