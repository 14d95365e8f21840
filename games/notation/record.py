"""Our own record of a finished match: everything needed to check every throw, shuffle and score."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from games.core.chance import SEED_BYTES, SeededChance, seed_hash
from games.core.game import AnyGame
from games.core.options import Options, complete, has_equal_luck
from games.core.playthrough import Entry, Playthrough
from games.core.types import Action, Refusal, Result, Seat
from games.registry import game_of

FORMAT = "parlour-record"
VERSION = 1


class RecordedAction(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    action: Action
    check: str
    """Chains each action to those before, so that a change shows at the action where it was made."""
    draws: tuple[int, ...] = ()


class Record(Struct, frozen=True):
    game: str
    rules_version: int
    players: int
    options: dict[str, str]
    seed: str
    seed_hash: str
    first_draws: tuple[int, ...]
    actions: tuple[RecordedAction, ...]
    result: Result | None
    """Absent where the players ended the match before its rules did."""


class _Header(Struct):
    format: str
    version: int


class _File(_Header):
    matches: list[Record]


@dataclass
class _NotedChance(SeededChance):
    noted: list[int] = field(default_factory=list)

    def draw(self, message: bytes, bound: int) -> int:
        self.noted.append(super().draw(message, bound))
        return self.noted[-1]

    def take(self) -> tuple[int, ...]:
        taken, self.noted = tuple(self.noted), []
        return taken


class _Recorder:
    def __init__(self, game: AnyGame, players: int, options: Options, seed: bytes) -> None:
        self.chance = _NotedChance(seed, equal_luck=has_equal_luck(options))
        self.match = Playthrough(game, players, options, seed, self.chance)
        self.first_draws = self.chance.take()
        self.check = seed_hash(seed)

    def play(self, seat: Seat, action: Action) -> RecordedAction:
        self.match.play(seat, action)
        self.check = hashlib.sha256(f"{self.check} {seat} {action}".encode()).hexdigest()[:8]
        return RecordedAction(seat, action, self.check, self.chance.take())


def record_of(game: AnyGame, players: int, options: Options, seed: bytes, log: Iterable[Entry]) -> Record:
    recorder = _Recorder(game, players, options, seed)
    actions = tuple(recorder.play(*entry) for entry in log)
    return Record(
        game=game.id,
        rules_version=game.version,
        players=players,
        options=dict(options),
        seed=seed.hex(),
        seed_hash=seed_hash(seed),
        first_draws=recorder.first_draws,
        actions=actions,
        result=recorder.match.result,
    )


def write_records(records: Sequence[Record]) -> bytes:
    return msgspec.json.encode(_File(FORMAT, VERSION, list(records))) + b"\n"


def read_records(text: str) -> list[Record]:
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT or header.version != VERSION:
            raise Refusal("record-version", format=header.format, version=header.version)
        return msgspec.json.decode(text, type=_File).matches
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("record-unreadable", cause=str(error)) from error


def verified(record: Record) -> Playthrough[Any, Any]:
    """Replay a record, or refuse it at the first thing that does not fit."""
    game = game_of(record.game).at_version(record.rules_version)
    if record.players not in (seats := game.seats(record.options)):
        raise Refusal("head-count", game=game.id, fewest=seats[0], most=seats[-1])
    recorder = _Recorder(game, record.players, complete(game.options, record.options), _seed_of(record))
    if recorder.first_draws != record.first_draws:
        raise Refusal("record-deal")
    for number, recorded in enumerate(record.actions, 1):
        try:
            replayed = recorder.play(recorded.seat, recorded.action)
        except Refusal as refusal:
            raise Refusal("record-illegal", number=str(number), action=recorded.action) from refusal
        if replayed != recorded:
            reason = "record-altered" if replayed.check != recorded.check else "record-draws"
            raise Refusal(reason, number=str(number), action=recorded.action)
    if recorder.match.result != record.result:
        raise Refusal("record-result")
    return recorder.match


def _seed_of(record: Record) -> bytes:
    try:
        seed = bytes.fromhex(record.seed)
    except ValueError as error:
        raise Refusal("record-seed") from error
    if len(seed) != SEED_BYTES or seed_hash(seed) != record.seed_hash:
        raise Refusal("record-seed")
    return seed
