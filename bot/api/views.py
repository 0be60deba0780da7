"""What the engine tells adapters to draw. Text is always literal; only spans carry style."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import ClassVar

from banks.markup.card import Card
from banks.markup.direction import END_OF_ISOLATE, FIRST_STRONG_ISOLATE, has_right_to_left
from banks.messages import Message, _, layout, pgettext, shorten
from bot.api.charts import Chart

MAX_NAME_CHARS = 24
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Emoji, Persian and the Indic scripts are spelt with these.
_JOINERS = "\u200c\u200d"

Drawing = Card | Chart


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    spoiler: bool = False
    code: bool = False
    # Set, if only to "", for code that stands as a block.
    language: str | None = None
    # A stand-in for something that the view's cards show.
    is_pictured: bool = False
    # Its whole line says what the view's chart shows, and is left out beside that.
    is_charted: bool = False
    # An author's text with no right-to-left letter, which must keep its order beside any.
    is_left_to_right: bool = False
    # Chosen by a user, so it must not turn into a link or a mention.
    is_name: bool = False
    # A platform that can show an instant in the reader's own zone does so instead of `text`.
    instant: datetime | None = None
    # Likewise, one that has roles shows this role's name, without pinging it.
    role: str | None = None

    def __str__(self) -> str:
        return str(self.text)


Line = tuple[Span, ...]


class ButtonStyle(Enum):
    """What a button is for, which decides how it looks. It is stored, so add at the end."""

    PLAIN = auto()
    MAIN = auto()
    DANGER = auto()
    OPTION = auto()
    # Needless where the view's `asks` can simply be typed at.
    INSTEAD_OF_TYPING = auto()
    # Opens the private chat, on a platform without forms.
    PRIVATE_LINK = auto()
    ROLE_PICKER = auto()
    # Left out where a group's admin cannot be recognised in their private chat.
    MANAGES_FROM_PRIVATE = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str
    style: ButtonStyle = ButtonStyle.PLAIN


Row = tuple[Button, ...]


class Tone(Enum):
    """A view's mood, which a platform may show as a colour. It is stored, so add at the end."""

    NEUTRAL = auto()
    RIGHT = auto()
    WRONG = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class File:
    # What Discord takes from any bot, and so the most that is sent anywhere.
    MAX_BYTES: ClassVar[int] = 10 * 2**20

    name: str
    content: bytes


@dataclass(frozen=True, slots=True, weakref_slot=True)
class View:
    """The content of one message: lines of text, rows of buttons, pictures and files."""

    lines: tuple[Line, ...]
    rows: tuple[Row, ...] = ()
    tone: Tone = Tone.NEUTRAL
    ping_role: str | None = None
    # Send it without a notification.
    silent: bool = False
    # Offer the platform's own chooser of broadcast channels, under this label.
    channel_picker: str | None = None
    cards: tuple[Drawing, ...] = ()
    spoiler_cards: tuple[Card, ...] = ()
    files: tuple[File, ...] = ()
    # What the replies to this view will show, to be drawn ahead.
    coming_cards: tuple[Card, ...] = ()
    # The post that it shows or answers, and the action that takes a typed answer to it.
    post_id: int | None = None
    asks: str | None = None
    # The class test that it offers to start. The message is redrawn when that is over.
    test_id: int | None = None
    # The language that it has been put into, for the words that an adapter adds.
    language: str | None = field(default=None, compare=False)

    @property
    def is_question(self) -> bool:
        return self.post_id is not None and self.tone is Tone.NEUTRAL

    @property
    def text(self) -> str:
        """The lines as plain text."""
        return "\n".join("".join(span.text for span in spans) for spans in self.lines)


@dataclass(frozen=True, slots=True)
class Form:
    """Asks for one typed value, or for several of some `choices`: pairs of value and label."""

    CHOICE_CHARS: ClassVar[int] = 100
    LONG_CHARS: ClassVar[int] = 4000

    title: str
    example: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    # Repeat the reply's view above the field, as the form hides the chat.
    shows_view: bool = False
    # Takes several lines, starting from `initial`.
    is_long: bool = False
    initial: str = ""
    # Takes a file instead of the text, if they like.
    takes_file: bool = False
    # Takes a poll instead, where people can send one.
    takes_poll: bool = False


class Audience(Enum):
    """Who may see a reply."""

    CHAT = auto()
    # For the sender alone where the platform can promise that, else one short reply.
    SENDER = auto()
    # Never shown to anyone else, whatever fails.
    SECRET = auto()


@dataclass(frozen=True, slots=True)
class Sequel:
    """A button that the engine presses for the sender, and what it shows above the result."""

    data: str
    lead: View


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Reply:
    """A view that answers an event, and how it is to be shown."""

    view: View
    audience: Audience = Audience.SENDER
    # Draw it over the message whose button was pressed.
    in_place: bool = False
    # The message that it is drawn over is the whole chat's, and stays in the group's language.
    is_shared: bool = False
    # Handling the event has changed the language of its reader or its group.
    changes_language: bool = False
    # The same content as plain text, the most needed first, for a pop-up that may cut it short.
    digest: str | None = None
    # A passing word that needs no message and no dismissing.
    is_toast: bool = False
    # A new round's post: send it through `Outbox.send_now`, which records or recovers it.
    is_post: bool = False
    # One of many that a crowd asks for at once. It gives way to others where sends are limited.
    is_bulk: bool = False
    # The action that takes the typed answer to this reply, through `form` if there is one.
    listens: str | None = None
    form: Form | None = None
    # Shown instead of `view`, unless it is refused.
    sequel: Sequel | None = None


def line(*parts: str | Span) -> Line:
    """Return a line of spans and plain text, without the parts that are empty."""
    return tuple(Span(part) if isinstance(part, str) else part for part in parts if part)


def bold(text: str) -> Span:
    return Span(text, bold=True)


def italic(text: str) -> Span:
    return Span(text, italic=True)


def name_span(text: str, *, strong: bool = False) -> Span:
    """Return a person's or a chat's name as one short run that cannot disturb its line."""
    if isinstance(text, Message):
        # The bot's own stand-in for a name.
        return Span(shorten(text, MAX_NAME_CHARS), bold=strong, is_name=True)
    one_line = " ".join(text.split())
    visible = "".join(c for c in one_line if c.isprintable() or c in _JOINERS).strip()
    if not visible:
        return Span(pgettext("a person with no name", "Someone"), bold=strong, is_name=True)
    name = shorten(visible, MAX_NAME_CHARS)
    if has_right_to_left(name):
        # Isolated, so that a right-to-left name does not turn the rest of its line around.
        name = f"{FIRST_STRONG_ISOLATE}{name}{END_OF_ISOLATE}"
    return Span(name, bold=strong, is_name=True)


def podium_line(rank: int, name: str, score: int, *, has_medals: bool = True) -> Line:
    """Return one line of a ranking: the place or its medal, the name and the score."""
    place = MEDALS[rank] if has_medals and rank in MEDALS else f"{rank}."
    return line(f"{place} ", name_span(name), layout(" · {score}", score=score))


def charted(*lines: str | Span | Line) -> list[Line]:
    """Return lines that stand in for a view's chart, wherever that cannot be shown."""
    marker = Span("", is_charted=True)
    return [(*spans, marker) for spans in view(*lines).lines]


def code_block(text: str) -> Span:
    return Span(text, code=True, language="")


def percent(part: int, whole: int) -> str:
    """Return a share as a rounded percentage. Only none is 0%, and only all is 100%."""
    if not whole:
        return "–"
    lowest = 1 if part > 0 else 0
    highest = 99 if part < whole else 100
    rounded = round(100 * part / whole)
    return _("{percent}%", percent=min(max(rounded, lowest), highest))


def grid(buttons: Sequence[Button], per_row: int) -> list[Row]:
    """Return buttons laid out in rows of a length."""
    return [tuple(buttons[at : at + per_row]) for at in range(0, len(buttons), per_row)]


def with_notice(notice: str, shown: View) -> View:
    """Return a view with a notice, and a blank line, above its own text."""
    return replace(shown, lines=(line(notice), line(), *shown.lines))


def view(
    *lines: str | Span | Line, rows: Iterable[Sequence[Button]] = (), tone: Tone = Tone.NEUTRAL
) -> View:
    """Return a view with a line for each argument, and without the rows that are empty."""
    return View(
        tuple(given if isinstance(given, tuple) else line(given) for given in lines),
        tuple(tuple(row) for row in rows if row),
        tone,
    )
