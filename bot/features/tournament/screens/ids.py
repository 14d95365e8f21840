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


class Pairings(CustomId, frozen=True):
    verb = "cup-pairings"
    series_id: int
    round: int = 0
    """0 for the one that its menu names, or else the one that is being played."""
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


class SetUp(CustomId, frozen=True):
    verb = "cup-set"
    series_id: int
    key: Literal["seeding", "pace", "option"]
    option: str | None = None


class Details(CustomId, frozen=True):
    verb = "cup-details"
    series_id: int


class Seed(CustomId, frozen=True):
    verb = "cup-seed"
    series_id: int
    index: int = 0
    """The place in the list that is to be filled next."""


class Invite(CustomId, frozen=True):
    verb = "cup-invite"
    series_id: int


class Accept(CustomId, frozen=True):
    verb = "cup-accept"
    series_id: int


class Rule(CustomId, frozen=True):
    verb = "cup-rule"
    series_id: int
    number: int


class OrganisersPage(CustomId, frozen=True):
    verb = "organisers"


class ChooseOrganisers(CustomId, frozen=True):
    verb = "organisers-choose"
