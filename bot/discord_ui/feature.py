"""What a feature's `setup` returns."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias

from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_state import Form
from bot.screens.custom_id import CustomId
from bot.screens.message import Button, Link
from bot.services.hooks import Hooks
from bot.services.matches import Change

__all__ = ["Feature"]


class Addition(NamedTuple):
    """What a feature adds to a person's own screen: lines at its top, and buttons before Rules and More."""

    text: str = ""
    buttons: Sequence[Button | Link] = ()


Adding: TypeAlias = Callable[[Request, LoadedMatch], Awaitable[Addition | None]]


class FormHandler(Protocol):
    """Serves a form of a lobby that starts something other than a table."""

    async def start(self, request: Request, match_id: int, change: Change) -> None:
        """Make a last change to the lobby, which may refuse, and start what takes its place."""

    async def take_late_press(self, request: Request, match_id: int, *, joins: bool) -> bool:
        """Answer a press that has crossed that start. False if it did not replace this lobby."""


@dataclass(frozen=True, kw_only=True)
class Feature(Hooks):
    handlers: Sequence[object]
    """Objects with `@command` and `@on` methods."""
    admin_page: CustomId | None = None
    """The control in `/admin` that opens its settings."""
    addition: Adding | None = None
    """For the screen of a match that it owns. Like all drawing, it only reads."""
    forms: Mapping[Form, FormHandler] = field(default_factory=dict)
    """The forms of a lobby that it declares."""
