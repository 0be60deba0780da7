"""Telegram's error replies, split by whose fault they are."""


class ApiError(Exception):
    """A refusal that a correct bot can meet: it was kicked, the message is gone, and so on."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class Violation(ApiError):
    """A request that a correct bot never makes."""

    def __init__(self, reason, status=400):
        super().__init__(status, f"Bad Request: {reason}" if status == 400 else reason)


def refusal(reason, *, excused=True):
    """A 400 that counts as a violation unless the bot could not have known better."""
    return ApiError(400, f"Bad Request: {reason}") if excused else Violation(reason)
