"""The custom ids that the shared screens use. One that only a single feature needs stands in its screen."""

from typing import Literal, TypeAlias

from bot.matches.model import Motion
from bot.screens.custom_id import CustomId

LobbyKey: TypeAlias = Literal[
    "join",
    "leave",
    "switch-team",
    "add-computer",
    "remove-computer",
    "level",
    "options",
    "form",
    "begin",
    # Each of these starts one form, from a message of an earlier release.
    "start",
    "quick",
    "one-deal",
    "side-by-side",
    "accept",
    "decline",
    "invite",
]
Sure: TypeAlias = Literal["sure"] | None
"""Without it, a control only asks whether the person means it."""


# Moves


class Move(CustomId, frozen=True):
    verb = "m"
    match_id: int
    version: int
    pick: str | None = None


class Hand(CustomId, frozen=True):
    verb = "hand"
    match_id: int


class Hint(CustomId, frozen=True):
    verb = "hint"
    match_id: int
    sure: Sure = None


class OpenQueue(CustomId, frozen=True):
    verb = "queue"
    match_id: int
    draft: str | None = None


class Queue(CustomId, frozen=True):
    verb = "q"
    match_id: int
    pick: str | None = None


class Unqueue(CustomId, frozen=True):
    verb = "unqueue"
    match_id: int


class ForcedCards(CustomId, frozen=True):
    verb = "forced"
    match_id: int
    answer: Literal["yes", "no"]


class Plans(CustomId, frozen=True):
    verb = "plans"
    match_id: int
    key: Literal["new", "clear"] | None = None


class Plan(CustomId, frozen=True):
    verb = "if"
    match_id: int
    length: int
    pick: str | None = None


class Log(CustomId, frozen=True):
    verb = "log"
    match_id: int


class Next(CustomId, frozen=True):
    verb = "next"


# Seats


class More(CustomId, frozen=True):
    verb = "more"
    match_id: int


class Resign(CustomId, frozen=True):
    verb = "resign"
    match_id: int
    sure: Sure = None


class Leave(CustomId, frozen=True):
    verb = "leave"
    match_id: int
    sure: Sure = None


class ComeBack(CustomId, frozen=True):
    verb = "back"
    match_id: int


class WinByForfeit(CustomId, frozen=True):
    verb = "claim"
    match_id: int


class StartClock(CustomId, frozen=True):
    verb = "clock"
    match_id: int


class Autopilot(CustomId, frozen=True):
    verb = "autopilot"
    match_id: int


class Download(CustomId, frozen=True):
    verb = "download"
    match_id: int


class Propose(CustomId, frozen=True):
    verb = "propose"
    match_id: int
    motion: Motion
    vacancy: int | None = None


class Vote(CustomId, frozen=True):
    verb = "vote"
    match_id: int
    version: int
    answer: Literal["yes", "no"]


class GiveTime(CustomId, frozen=True):
    verb = "more-time"
    match_id: int


class Chores(CustomId, frozen=True):
    verb = "chores"
    match_id: int
    answer: Literal["on", "off"]


class Cancel(CustomId, frozen=True):
    verb = "cancel"


# Starting


class Open(CustomId, frozen=True):
    verb = "open"
    game_id: str | None = None
    wishes: str | None = None


class FilterBox(CustomId, frozen=True):
    verb = "box"
    changed: Literal["players", "minutes"]
    other: int
    wishes: str | None = None


class Lobby(CustomId, frozen=True):
    verb = "lobby"
    match_id: int
    key: LobbyKey


class SetOption(CustomId, frozen=True):
    verb = "option"
    match_id: int
    name: str


class Rematch(CustomId, frozen=True):
    verb = "rematch"
    match_id: int


class Rules(CustomId, frozen=True):
    verb = "rules"
    game_id: str | None = None
    options: str | None = None


class Code(CustomId, frozen=True):
    verb = "code"
    match_id: int


# Finding


class Matches(CustomId, frozen=True):
    verb = "matches"
    page: int = 0


class Fetch(CustomId, frozen=True):
    verb = "fetch"


# Past matches


class Leaders(CustomId, frozen=True):
    verb = "leaders"
    scope: str | None = None


class ShareLeaders(CustomId, frozen=True):
    verb = "share-leaders"
    scope: str


class Stats(CustomId, frozen=True):
    verb = "stats"
    person_id: int
    scope: str | None = None


class History(CustomId, frozen=True):
    verb = "history"
    scope: str
    person_id: int
    before: int | None = None


class Replay(CustomId, frozen=True):
    verb = "replay"
    match_id: int | None = None
    at: int | None = None
    key: str | None = None


class ShareReplay(CustomId, frozen=True):
    verb = "film"
    match_id: int


# Settings


class SetPreference(CustomId, frozen=True):
    verb = "set"
    name: str


class Admin(CustomId, frozen=True):
    verb = "admin"
    name: str | None = None


class ServerMatches(CustomId, frozen=True):
    verb = "server"
    page: int = 0


class MoveHere(CustomId, frozen=True):
    verb = "move-here"


class EndMatch(CustomId, frozen=True):
    verb = "end"
    match_id: int | None = None


class Privacy(CustomId, frozen=True):
    verb = "privacy"


class Export(CustomId, frozen=True):
    verb = "privacy-export"


class AskToErase(CustomId, frozen=True):
    verb = "privacy-ask"


class Erase(CustomId, frozen=True):
    verb = "privacy-erase"
