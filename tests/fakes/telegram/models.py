"""aiogram's models of the Bot API, each built when it is first needed.

Left to itself, aiogram builds hundreds as it is imported, which takes seconds. Tests use a few.
"""

from functools import cache
from unittest.mock import patch

from pydantic import BaseModel

with patch.object(BaseModel, "model_rebuild"):
    from aiogram import enums, methods, types

UPDATE_TYPES = {kind.value for kind in enums.UpdateType}
# What the models' forward references may name.
_NAMES = {"Default": types._Default, **vars(types)}


@cache
def model_of(name):
    """Return the model of a method, such as `SendMessage`, or of a type, such as `Poll`."""
    model = getattr(methods, name, None) or getattr(types, name)
    model.model_rebuild(_types_namespace=_NAMES)
    return model
