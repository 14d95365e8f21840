"""What the core's use cases ask of a running feature."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.matches.model import Match
from bot.matches.time import Instant
from bot.storage.documents import Steps


@dataclass(frozen=True, kw_only=True)
class Hooks:
    follow: Callable[[Match], Awaitable[Steps | None]] | None = None
    """Sees each change to a match that the feature owns, and may add to it and to its transaction."""
    when_due: Mapping[str, Callable[[Any, Instant], Awaitable[None]]] = field(default_factory=dict)
    """By format, a step with I/O that comes before a series' `run_out`. It may be repeated."""
    after_result: Callable[[int], Awaitable[None]] | None = None
    """Is given the server's id after each result there, and when a trophy may have changed hands."""
    before_erasure: Callable[[int], Awaitable[None]] | None = None
    """Is given the id of a person who is about to be erased. It may be repeated."""
    is_newcomer: Callable[[int, str], Awaitable[bool]] | None = None
    """Whether the person with that id should be offered to learn that game."""


HooksByFeature: TypeAlias = Callable[[], Mapping[str, Hooks]]
"""A function, since the features are built from the services that later call them."""


async def announce_result(hooks: HooksByFeature, guild_id: int) -> None:
    for feature in hooks().values():
        if feature.after_result:
            await feature.after_result(guild_id)
