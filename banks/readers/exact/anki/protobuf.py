"""Reads as much of Protocol Buffers as Anki's templates and its list of media need."""

from collections.abc import Iterator

from banks.readers.documents.archives import damaged

# The wire types, which are the last three bits of a field's tag.
_VARINT = 0
_FIXED_64_BITS = 1
_LENGTH_DELIMITED = 2
_MAX_VARINT_BYTES = 10


def protobuf_fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield the number and content of each field that holds text or a message."""
    offset = 0
    while offset < len(message):
        tag, offset = _read_varint(message, offset)
        wire_type = tag & 7
        if wire_type == _LENGTH_DELIMITED:
            size, offset = _read_varint(message, offset)
            yield tag >> 3, message[offset : offset + size]
            offset += size
        elif wire_type == _VARINT:
            _number, offset = _read_varint(message, offset)
        else:
            offset += 8 if wire_type == _FIXED_64_BITS else 4


def _read_varint(message: bytes, start: int) -> tuple[int, int]:
    """Return the integer that starts at an offset, and the offset after it."""
    value = 0
    for place, byte in enumerate(message[start : start + _MAX_VARINT_BYTES]):
        value |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            return value, start + place + 1
    raise damaged()
