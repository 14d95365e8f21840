"""Plain names for fields whose stored names must stay, since rows and released programs have them."""

from typing import Generic, TypeVar, cast

T = TypeVar("T")


class StoredAs(Generic[T]):
    """An attribute that reads and writes the field of that name."""

    def __init__(self, field: str) -> None:
        self._field = field

    def __get__(self, owner: object, kind: type | None = None) -> T:
        value: T = getattr(owner, self._field, cast(T, self))
        return value

    def __set__(self, owner: object, value: T) -> None:
        setattr(owner, self._field, value)
