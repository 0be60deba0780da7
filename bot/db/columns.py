"""Column types that read the same on every database."""

import struct
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import BigInteger, Dialect, Integer, LargeBinary, TypeDecorator

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

# SQLite numbers rows by itself only for a key spelt INTEGER, which is 64 bits there anyway.
Id = BigInteger().with_variant(Integer(), "sqlite")


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970 in UTC. A naive datetime cannot be stored."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND


class Days(TypeDecorator[frozenset[date]]):
    """A set of dates as 32-bit ordinals, so that a whole history loads with its owner's row."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: frozenset[date] | None, dialect: Dialect) -> bytes:
        ordinals = sorted(map(date.toordinal, value or ()))
        return struct.pack(f"<{len(ordinals)}I", *ordinals)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> frozenset[date]:
        packed = value or b""
        return frozenset(map(date.fromordinal, struct.unpack(f"<{len(packed) // 4}I", packed)))
