"""Building a `Struct` with the names that its fields had in a release."""

import inspect
from types import MappingProxyType
from typing import Any

from msgspec import StructMeta

from games.compat import Renamed
from games.compat.arguments import as_released, under_new_names


class OldFields(StructMeta):
    """The metaclass of a `Struct` with a renamed field, which has no `__init__` that could be wrapped."""

    __old_fields__: Renamed = MappingProxyType({})
    """Set on each class by the import hook."""

    def __call__(cls, *arguments: Any, **named: Any) -> Any:
        return super().__call__(*arguments, **under_new_names(cls.__name__, named, cls.__old_fields__))

    @property
    def __signature__(cls) -> inspect.Signature:
        return as_released(super().__signature__, cls.__old_fields__)
