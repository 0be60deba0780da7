"""A group, and a chat in it."""

from dataclasses import dataclass
from datetime import date, tzinfo

from bot.api.events import Place, PlaceKind
from bot.core.calendar.terms import tzinfo_of


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    name: str
    is_personal: bool
    zone: str | None
    quiz_reveals_at_once: bool
    drill_reveals_at_once: bool
    banks_version: int
    term: int
    exam_day: date | None
    has_recap: bool

    @property
    def clock(self) -> tzinfo:
        return tzinfo_of(self.zone)


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    space_id: int
    place: Place
    group: Group
    former_space: str | None
    is_removed: bool
    admin_role: str | None
    ping_role: str | None
    # Its own choice, else its parent's, else its group's. None means every bank.
    bank_ids: list[int] | None

    @property
    def is_private(self) -> bool:
        return self.place.kind is PlaceKind.PRIVATE

    def is_at(self, place: Place) -> bool:
        own = self.place
        return own.platform == place.platform and place.space in (own.space, self.former_space)

    def is_current(self, place: Place) -> bool:
        """Tell whether the stored titles are still those of `place`."""
        own = self.place
        return place.title in ("", own.title) and place.space_title in ("", own.space_title)
