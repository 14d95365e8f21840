"""The import hook that gives modules and their classes their old names."""

import inspect
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

from games.compat import Renamed, warn
from games.compat.arguments import with_old_arguments


@dataclass(frozen=True)
class OldNames:
    """One package's tables, and the import hook that applies them."""

    modules: Mapping[str, Sequence[str]] = field(default_factory=dict)
    names: Mapping[str, Renamed] = field(default_factory=dict)
    arguments: Mapping[str, Mapping[str, Renamed]] = field(default_factory=dict)
    successors: Renamed = field(default_factory=dict)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules and name not in self.names and name not in self.arguments:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder without `__init__.py` is only what an upgrade left of a package.
        if spec and spec.origin:
            spec.loader = _Loader(self, name, spec.origin)
            return spec
        is_package = any(each.startswith(f"{name}.") for each in (*self.modules, *self.names))
        return ModuleSpec(name, _Loader(self, name, ""), is_package=is_package)

    def find(self, module: str, name: str) -> tuple[str, Any] | None:
        """Today's full name and value of `module`'s `name`, however often it has moved."""
        own = vars(import_module(module))
        if name in own:
            is_definition = getattr(own[name], "__qualname__", None) == name
            full_name = f"{own[name].__module__ if is_definition else module}:{name}"
            return self.successors.get(full_name, full_name).replace(":", "."), own[name]
        if target := self.names.get(module, {}).get(name):
            home, _, new = target.partition(":")
            return self.find(home, new or name)
        for home in self.modules.get(module, ()):
            # A feature's folder may have been removed.
            with suppress(ModuleNotFoundError):
                if found := self.find(home, name):
                    return found
        return None

    def names_in(self, module: str) -> list[str]:
        """What `import *` takes from a module that is gone."""
        homes = map(import_module, self.modules.get(module, ()))
        names = {name for home in homes for name in vars(home)}.union(self.names.get(module, ()))
        return sorted(name for name in names if name.isidentifier() and not name.startswith("_"))


def keep_old_names(tables: OldNames) -> None:
    sys.meta_path.insert(0, tables)


class _Loader(SourceFileLoader):
    """Runs a module, if it still exists, and then gives it its old names."""

    def __init__(self, tables: OldNames, name: str, path: str) -> None:
        super().__init__(name, path)
        self._tables = tables

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        for old, new in self._tables.names.get(self.name, {}).items():
            owner, _, member = old.rpartition(".")
            if owner:
                self._keep_member(getattr(module, owner), member, new)
        for name, renamed in self._tables.arguments.get(self.name, {}).items():
            owner, _, member = name.rpartition(".")
            holder = getattr(module, owner) if owner else module
            setattr(holder, member, with_old_arguments(inspect.getattr_static(holder, member), renamed))
        vars(module)["__getattr__"] = self._old_name

    def _old_name(self, name: str) -> Any:
        if name == "__all__" and not self.path:
            return self._tables.names_in(self.name)
        if name.startswith("_") or not (found := self._tables.find(self.name, name)):
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
        warn(f"{self.name}.{name}", found[0], depth=1)
        return found[1]

    def _keep_member(self, kind: Any, old: str, new: str) -> None:
        successor = self._tables.successors.get(new, new) if ":" in new else f"{kind.__name__}.{new}"
        setattr(kind, old, _OldMember(f"{kind.__name__}.{old}", new, successor.replace(":", ".")))


@dataclass(frozen=True)
class _OldMember:
    """Stands in a class for a method, property, attribute or enum member that has another name now."""

    name: str
    target: str
    successor: str

    def __get__(self, instance: object, kind: type) -> Any:
        warn(self.name, self.successor, depth=1)
        if ":" in self.target:
            return self._adapter().__get__(instance, kind)
        if instance is None:
            return getattr(kind, self.target, self)
        return attrgetter(self.target)(instance)

    def __set__(self, instance: object, value: object) -> None:
        warn(self.name, self.successor, depth=1)
        if ":" in self.target:
            self._adapter().__set__(instance, value)
        else:
            holder, _, last = self.target.rpartition(".")
            setattr(attrgetter(holder)(instance) if holder else instance, last, value)

    def _adapter(self) -> Any:
        home, _, name = self.target.partition(":")
        return getattr(import_module(home), name)
