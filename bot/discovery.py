"""Finds the features by looking, so that the core names none and a server can do without any."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from games import addons

T = TypeVar("T")

FOLDER = Path(__file__).parent / "features"


@cache
def feature_packages() -> Mapping[str, ModuleType]:
    """Each has a function `setup` and a tuple `DECLARES`, which `docs/architecture.md` describes."""
    own = {name: import_module(f"bot.features.{name}") for name in _own_names()}
    return own | {add_on.name: package for add_on, package in add_on_features().sound.items()}


def _own_names() -> list[str]:
    return [each.name for each in pkgutil.iter_modules([str(FOLDER)]) if each.ispkg]


@cache
def add_on_features() -> addons.Loaded[ModuleType]:
    def load(add_on: addons.AddOn) -> ModuleType:
        if add_on.name in _own_names():
            raise addons.Unfit(f"the bot has a feature “{add_on.name}” already")
        package = import_module(add_on.package)
        if not hasattr(package, "setup") or not isinstance(getattr(package, "DECLARES", None), tuple):
            raise addons.Unfit(f"{add_on.package} must have a function `setup` and a tuple `DECLARES`")
        return package

    return addons.load_each(addons.FEATURES, load)


def declared(kind: type[T]) -> list[T]:
    """The values of one kind that the features declare. These need no running bot."""
    return [each for each in _declarations() if isinstance(each, kind)]


@cache
def _declarations() -> list[Any]:
    return [each for package in feature_packages().values() for each in package.DECLARES]
