"""Describes Python names and event tags as plain data, so that two versions can be compared."""

import dis
import inspect
from enum import Enum
from functools import cache
from itertools import pairwise

import msgspec

PACKAGES = ("bot", "games", "rendering")


def parameters(function):
    """Each as `[name, kind]`, followed by its default if it has one."""
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [_plain(each.default)])]
        for each in inspect.signature(function).parameters.values()
    ]


def _plain(value):
    """Only what no renaming of a class can change. Any other default is just known to be there."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    return value if isinstance(value, str | int | float | None) else "..."


def own_bases(kind):
    return [base for base in kind.__mro__ if base.__module__.split(".")[0] in PACKAGES]


@cache
def instance_attributes(kind):
    """The fields of a class, and whatever its methods assign to `self`."""
    names = set()
    for base in own_bases(kind):
        names |= set(vars(base).get("__annotations__", ()))
        for method in filter(inspect.isfunction, vars(base).values()):
            for load, store in pairwise(dis.get_instructions(method)):
                if store.opname == "STORE_ATTR" and load.argrepr.split()[-1:] == ["self"]:
                    names.add(store.argval)
    return names


def event_tags(game):
    """The tag of each event, with the field that holds it, by the name of its class."""
    info = msgspec.inspect.type_info(game.event_type)
    return {each.cls.__name__: [each.tag_field, each.tag] for each in getattr(info, "types", [info])}
