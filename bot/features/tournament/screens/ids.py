"""The custom ids of a tournament's board and panels."""

from typing import Literal, TypeAlias

from bot.screens.custom_id import CustomId

EntryKey: TypeAlias = Literal["join", "leave", "withdraw"]
OrganiserKey: TypeAlias = Literal["start", "quick", "cancel", "remove"]


class Enter(CustomId, frozen=True):
    verb = "cup"
    series_id: int
    key: EntryKey


class MyMatch(CustomId, frozen=True):
    verb = "cup-mine"
    series_id: int


class AskToWithdraw(CustomId, frozen=True):
    verb = "cup-ask"
    series_id: int


class Standings(CustomId, frozen=True):
    verb = "cup-standings"
    series_id: int
    page: int = 0


class Results(CustomId, frozen=True):
    verb = "cup-results"
    series_id: int


class Organise(CustomId, frozen=True):
    verb = "cup-organise"
    series_id: int
    key: OrganiserKey


class Panel(CustomId, frozen=True):
    verb = "cup-panel"
    series_id: int
    page: Literal["main", "round", "match", "remove", "cancel"]


class Rule(CustomId, frozen=True):
    verb = "cup-rule"
    series_id: int
    number: int


class OrganisersPage(CustomId, frozen=True):
    verb = "organisers"


class ChooseOrganisers(CustomId, frozen=True):
    verb = "organisers-choose"
