"""Tracebacks that can be logged: they show code, and nothing that a user typed or sent."""

import sqlite3
import traceback

# The messages of these name code or the system's state. Any other may quote an answer.
_QUOTE_NO_INPUT = (sqlite3.OperationalError, AttributeError, ImportError, NameError)


def headline(error: BaseException) -> str:
    """Name an error, with its message only if that cannot quote any input."""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, _QUOTE_NO_INPUT):
        return f"{name}: {error}"
    details = (getattr(error, field, None) for field in ("strerror", "sqlstate", "status"))
    return ": ".join([name, *(str(detail) for detail in details if detail)])


def _traceback_of(error: BaseException | None, seen: set[int]) -> str:
    if error is None or id(error) in seen:
        return ""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    earlier = [cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())]
    frames = "".join(traceback.format_tb(error.__traceback__))
    own = f"Traceback (most recent call last):\n{frames}{headline(error)}\n"
    return "".join(_traceback_of(each, seen) for each in earlier) + own


def redacted_traceback(error: BaseException | None) -> str:
    """Return the traceback of an error and of its causes, without messages that may quote input."""
    return _traceback_of(error, set()).rstrip()
