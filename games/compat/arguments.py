"""Calls that name an argument as a release did."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from games.compat import Renamed, warn


def with_old_arguments(function: Callable[..., Any], renamed: Renamed) -> Any:
    if isinstance(function, classmethod | staticmethod):
        return type(function)(with_old_arguments(function.__func__, renamed))

    @wraps(function)
    def call(*arguments: object, **named: object) -> Any:
        return function(*arguments, **_under_new_names(function.__qualname__, named, renamed))

    vars(call)["__signature__"] = _as_released(inspect.signature(function), renamed)
    return call


def _under_new_names(function: str, named: dict[str, Any], renamed: Renamed) -> dict[str, Any]:
    for old in named.keys() & renamed.keys():
        if renamed[old] in named:
            raise TypeError(f"{function}() got both {old!r} and its new name {renamed[old]!r}")
        warn(f"{function}({old}=)", f"{function}({renamed[old]}=)", depth=2)
        named[renamed[old]] = named.pop(old)
    return named


def _as_released(signature: inspect.Signature, renamed: Renamed) -> inspect.Signature:
    old = {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=old.get(each.name, each.name)) for each in signature.parameters.values()]
    return signature.replace(parameters=parameters)
