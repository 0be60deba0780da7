"""Reads a question's `kind`, as our own YAML and our own sheets write it."""

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind


def kind_named(written: str) -> Kind:
    """Return the kind with this name, in either case, or raise `ReadError`."""
    try:
        return Kind(written.casefold())
    except ValueError:
        reason = _(
            "the kind {written} is unknown. Use one of {kinds}.",
            written=quoted(written),
            kinds=", ".join(Kind),
        )
        raise ReadError(reason) from None
