"""The custom ids of a night's scoreboard."""

from typing import Literal, TypeAlias

from bot.screens.custom_id import CustomId
from bot.screens.ids import Sure

NightKey: TypeAlias = Literal["join", "leave", "add-computer", "remove-computer", "start", "quick", "end"]


class Night(CustomId, frozen=True):
    verb = "night"
    series_id: int
    key: NightKey
    sure: Sure = None


class PickGame(CustomId, frozen=True):
    verb = "night-pick"
    series_id: int
    deals: int


class PlayDrawnGame(CustomId, frozen=True):
    verb = "night-drawn"
    series_id: int
    deals: int


class AddCompanion(CustomId, frozen=True):
    verb = "night-companion"
    series_id: int
