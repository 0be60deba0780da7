"""What the engine may ask of Telegram."""

import contextlib
from collections.abc import Iterator

from telegram import ChatMember, LinkPreviewOptions, ReplyParameters, error
from telegram.constants import ParseMode

from adapters.telegram.api import Api, delivery_errors
from adapters.telegram.drawing import Keyboard, inline_keyboard, keyboard_of, pages_of
from adapters.telegram.updates import PLATFORM
from bot.events import Place, PlaceKind
from bot.pacing import Limit, Pacer
from bot.ports import ChatUnavailable
from bot.views import View

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

_ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
_NO_RIGHT_TO_SEND = "I lack the right to send messages"


class TelegramPlatform:
    name = PLATFORM
    has_forms = has_roles = deduplicates = False
    has_broadcasts = is_service = True

    def __init__(self, api: Api) -> None:
        self.api = api
        self.connected = False
        # Telegram allows about 30 a second in all, one a second a chat and 20 a minute a group.
        burst = Limit(5, 5)
        self.pacer = Pacer([Limit(28, 1)], group=[burst, Limit(20, 61)], private=[burst])

    async def send_page(
        self,
        place: Place,
        page: str,
        keyboard: Keyboard | None,
        *,
        quoting: int | None = None,
        silent: bool = False,
    ) -> str:
        quote = ReplyParameters(quoting, allow_sending_without_reply=True) if quoting else None
        with delivery_errors():
            message = await self.api.send_message(
                int(place.space),
                page,
                ParseMode.HTML,
                message_thread_id=int(place.channel) if place.channel else None,
                reply_markup=keyboard,
                reply_parameters=quote,
                link_preview_options=NO_PREVIEW,
                disable_notification=silent or None,
            )
        return str(message.message_id)

    async def send_view(self, place: Place, view: View, quoting: int | None = None) -> str:
        """Return the ids of its messages, of which the last has the buttons."""
        pages, keyboard = pages_of(view), keyboard_of(view, self.api.username)
        ids = [
            await self.send_page(
                place,
                page,
                keyboard if number == len(pages) else None,
                quoting=quoting,
                silent=view.silent or number > 1,
            )
            for number, page in enumerate(pages, 1)
        ]
        return ",".join(ids)

    async def send(self, place: Place, view: View, *, key: str, maybe_sent: bool) -> str:
        return await self.send_view(place, view)

    async def edit(self, place: Place, handle: str, view: View) -> None:
        pages, ids = pages_of(view), handle.split(",")
        for number, page in enumerate(pages, 1):
            keyboard = inline_keyboard(view, self.api.username) if number == len(pages) else None
            if number > len(ids):
                await self.send_page(place, page, keyboard, silent=True)
                continue
            with delivery_errors(), _unless_unchanged():
                await self.api.edit_message_text(
                    page,
                    int(place.space),
                    int(ids[number - 1]),
                    parse_mode=ParseMode.HTML,
                    reply_markup=keyboard,
                    link_preview_options=NO_PREVIEW,
                )

    async def notify(self, user: str, view: View) -> None:
        await self.send_view(Place(PLATFORM, PlaceKind.PRIVATE, user), view)

    async def is_admin(self, place: Place, user: str) -> bool:
        with delivery_errors():
            try:
                member = await self.api.get_chat_member(int(place.space), int(user))
            except error.BadRequest:
                # Asking about one member is guaranteed only to a bot that is an admin itself.
                admins = await self.api.get_chat_administrators(int(place.space))
                return any(admin.user.id == int(user) for admin in admins)
        return member.status in _ADMINS

    async def posting_problem(self, place: Place) -> str | None:
        if place.kind is PlaceKind.PRIVATE:
            return None
        try:
            with delivery_errors():
                me = await self.api.get_chat_member(int(place.space), self.api.id)
        except ChatUnavailable:
            me = None
        if place.kind is PlaceKind.BROADCAST:
            may_post = getattr(me, "can_post_messages", False)
            return (
                None if may_post else "I need to be an admin of the channel who may post messages"
            )
        if me is None or me.status in (ChatMember.LEFT, ChatMember.BANNED):
            return "I am not in that chat"
        if me.status != ChatMember.MEMBER:
            return None if getattr(me, "can_send_messages", True) else _NO_RIGHT_TO_SEND
        with delivery_errors():
            chat = await self.api.call("getChat", chat_id=int(place.space))
        may_send = chat.get("permissions", {}).get("can_send_messages", True)
        return None if may_send else f"{_NO_RIGHT_TO_SEND}, as only admins may"


@contextlib.contextmanager
def _unless_unchanged() -> Iterator[None]:
    try:
        yield
    except error.BadRequest as refusal:
        if "not modified" not in refusal.message:
            raise
