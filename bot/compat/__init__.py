"""Keeps programs that were written against an earlier release working, by the tables in `names`."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

from bot.compat.names import ARGUMENTS, MODULES, NAMES


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Loader(name, ""), is_package=not MODULES[name])
        if (name in NAMES or name in ARGUMENTS) and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _Loader(name, str(spec.origin))
            return spec
        return None


class _Loader(SourceFileLoader):
    """Runs a module, if it still exists, and then gives it its old names."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, self.name)
        for old, new in NAMES.get(self.name, {}).items():
            owner, _, member = old.rpartition(".")
            if owner:
                kind = getattr(module, owner)
                setattr(kind, member, getattr(kind, new, None) or property(attrgetter(new)))
        for name, renamed in ARGUMENTS.get(self.name, {}).items():
            owner, _, member = name.rpartition(".")
            holder = getattr(module, owner) if owner else module
            setattr(holder, member, _with_old_arguments(getattr(holder, member), renamed))


def _old_name(module: str, name: str) -> Any:
    if target := NAMES.get(module, {}).get(name):
        home, _, new = target.partition(":")
        return getattr(import_module(home), new or name)
    for home in () if name.startswith("__") else MODULES.get(module, ()):
        if hasattr(import_module(home), name):
            return getattr(import_module(home), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _with_old_arguments(function: Callable[..., Any], renamed: Mapping[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: object, **named: object) -> Any:
        return function(*arguments, **{renamed.get(name, name): value for name, value in named.items()})

    signature, old = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=old.get(each.name, each.name)) for each in signature.parameters.values()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
