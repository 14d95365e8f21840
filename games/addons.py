"""Finds the installed packages that add to Parlour, and sets aside those that do not load."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

GROUPS = GAMES, LANGUAGES, FEATURES = "parlour.games", "parlour.languages", "parlour.features"
"""The groups of entry points. Each entry names a package."""


class Unfit(Exception):
    """An add-on lacks something. The text says what, to its author."""


class AddOn(NamedTuple):
    name: str
    """That of the entry point, which for a game is its id."""
    package: str
    distribution: str
    """What pip knows it as."""

    @property
    def folder(self) -> Path:
        """Found without running the package's code."""
        spec = find_spec(self.package)
        if spec is None or not spec.submodule_search_locations:
            raise Unfit(f"its entry point names {self.package}, which is not an installed package")
        return Path(spec.submodule_search_locations[0])


class Fault(NamedTuple):
    add_on: AddOn
    cause: str


@dataclass
class Loaded(Generic[T]):
    """What came of loading one group."""

    sound: dict[AddOn, T] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


@cache
def _installed() -> list[tuple[str, AddOn]]:
    # Only now, since a worker that draws the box's games never gets here.
    from importlib.metadata import entry_points

    every = entry_points()
    return sorted(
        (group, AddOn(entry.name, entry.value, entry.dist.name if entry.dist else entry.value))
        for group in GROUPS
        for entry in every.select(group=group)
    )


def load_each(group: str, load: Callable[[AddOn], T]) -> Loaded[T]:
    return try_each([add_on for its_group, add_on in _installed() if its_group == group], load)


def try_each(add_ons: Iterable[AddOn], load: Callable[[AddOn], T]) -> Loaded[T]:
    """Whatever one add-on raises is its own fault, and stops no other."""
    loaded = Loaded[T]()
    for add_on in add_ons:
        try:
            if twin := next((other for other in loaded.sound if other.name == add_on.name), None):
                raise Unfit(f"{twin.distribution} has the name “{add_on.name}” already")
            loaded.sound[add_on] = load(add_on)
        except Unfit as error:
            loaded.faults.append(Fault(add_on, str(error)))
        except (Exception, SystemExit) as error:
            loaded.faults.append(Fault(add_on, f"{type(error).__name__}: {error}"))
    return loaded
