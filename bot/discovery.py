"""Finds the features by looking, so that the core names none and a server can do without any."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")

FOLDER = Path(__file__).parent / "features"


@cache
def feature_packages() -> Mapping[str, ModuleType]:
    """Each has a function `setup` and a tuple `DECLARES`, which `docs/architecture.md` describes."""
    names = (each.name for each in pkgutil.iter_modules([str(FOLDER)]) if each.ispkg)
    return {name: import_module(f"bot.features.{name}") for name in names}


def declared(kind: type[T]) -> list[T]:
    """The values of one kind that the features declare. These need no running bot."""
    return [each for each in _declarations() if isinstance(each, kind)]


@cache
def _declarations() -> list[Any]:
    return [each for package in feature_packages().values() for each in package.DECLARES]
