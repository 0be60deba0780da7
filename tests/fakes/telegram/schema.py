"""Check requests against aiogram's models (Bot API 10.3), amended by hand for 10.4."""

from pydantic import BaseModel, ValidationError

from .errors import Violation
from .models import UPDATE_TYPES, model_of

# aiogram still takes the flat 10.2 parameters, which 10.3 replaced.
RETIRED = {"sendMessage": {"receiver_user_id", "callback_query_id"}}


def validate(method, params):
    params = {k: "an upload" if isinstance(v, bytes) else v for k, v in params.items()}
    if method in (
        "sendMessage",
        "sendPhoto",
    ):  # In 10.4 both ids are optional; the method says when.
        params = {"chat_id": 1} | params
        if isinstance(ephemeral := params.get("ephemeral_message_parameters"), dict):
            params["ephemeral_message_parameters"] = {"receiver_user_id": 1} | ephemeral
    try:
        request = model_of(method[0].upper() + method[1:]).model_validate(params)
    except ValidationError as error:
        first = error.errors()[0]
        raise Violation(f"invalid {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    unknown = [*unknown_fields(request), *(params.keys() & RETIRED.get(method, set()))]
    if unknown:
        raise Violation(f"unknown field {', '.join(unknown)}")
    if kinds := set(params.get("allowed_updates", ())) - UPDATE_TYPES:
        raise Violation(f"unknown update type {', '.join(sorted(kinds))}")


def unknown_fields(value, path=""):
    if isinstance(value, BaseModel):
        yield from (path + name for name in value.model_extra or ())
        for name, child in vars(value).items():
            yield from unknown_fields(child, f"{path}{name}.")
    elif isinstance(value, list):
        for child in value:
            yield from unknown_fields(child, path)
