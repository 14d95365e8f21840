"""The settings that a table may choose."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from games.core.types import Refusal

__all__ = ["LENGTH", "LUCK", "Option", "Options", "complete", "has_equal_luck", "is_quick", "numbers"]

Options: TypeAlias = Mapping[str, str]
"""Every option of a game by name, `length` included."""


@dataclass(frozen=True)
class Option:
    name: str
    choices: tuple[str, ...]
    """Empty for free text, such as a position."""
    default: str
    quick: str | None = None
    """The default in a quick match, where it differs."""
    live: str | None = None
    """The default at a live table, where it differs."""
    read: Callable[[str], str] | None = None
    """Turns what someone typed into the stored form, or raises a `Refusal`."""
    changes_skill: bool = False
    """Any choice but the default makes a variant, with a rating of its own."""
    one_deal: str | None = None
    """The value in a match of one deal, whatever was chosen."""

    def accept(self, text: str) -> str:
        value = self.read(text) if self.read else text.strip().lower()
        if self.choices and value not in self.choices:
            raise Refusal("bad-option-value", option=self.name, value=text, choices=", ".join(self.choices))
        return value

    def default_for(self, *, quick: bool, live: bool) -> str:
        return (quick and self.quick) or (live and self.live) or self.default


LENGTH = Option("length", ("full", "quick"), default="full")
ONE_DEAL = "one-deal"
LENGTH_WITH_ONE_DEAL = Option(LENGTH.name, (*LENGTH.choices, ONE_DEAL), default=LENGTH.default)
"""A game that can be played as a single deal lists this among its options."""
LUCK = Option("luck", ("equal",), default="")
"""Set only in matches that are played side by side. No lobby offers it."""


def numbers(lowest: int, highest: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(lowest, highest + 1))


def is_quick(options: Options) -> bool:
    return options.get(LENGTH.name) == "quick"


def is_one_deal(options: Options) -> bool:
    return options.get(LENGTH.name) == ONE_DEAL


def has_equal_luck(options: Options) -> bool:
    return LUCK.name in options


def complete(declared: tuple[Option, ...], chosen: Options, *, live: bool = False) -> dict[str, str]:
    """Check what was chosen and fill in the rest."""
    known = {
        option.name: option for option in (LENGTH, *declared, *([LUCK] if has_equal_luck(chosen) else []))
    }
    for name in chosen.keys() - known.keys():
        raise Refusal("unknown-option", option=name, choices=", ".join(known))
    accepted = {name: known[name].accept(value) for name, value in chosen.items()}
    if is_one_deal(accepted):
        accepted |= {option.name: option.one_deal for option in declared if option.one_deal}
    quick = is_quick(accepted)
    return {name: option.default_for(quick=quick, live=live) for name, option in known.items()} | accepted
