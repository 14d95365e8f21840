"""Remembering who has played on a person's phone, so that the names need typing only once."""

from collections.abc import Sequence

from bot.matches.companions import MOST_COMPANIONS
from bot.storage.feature_data import FeatureData, FeatureValue


class CompanionNames(FeatureValue):
    stored_as = "companions"
    names: tuple[str, ...] = ()


class CompanionService:
    def __init__(self, feature_data: FeatureData) -> None:
        self._feature_data = feature_data

    async def remembered(self, person_id: int) -> tuple[str, ...]:
        return (await self._feature_data.get(CompanionNames, person_id=person_id)).names

    async def remember(self, person_id: int, seated: Sequence[str]) -> None:
        """Keep the names of those who are seated now, and after them as many earlier ones as fit."""
        names = tuple(dict.fromkeys([*seated, *await self.remembered(person_id)]))
        await self._feature_data.put(CompanionNames(names[:MOST_COMPANIONS]), person_id=person_id)
