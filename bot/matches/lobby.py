"""From `/play` to the first deal."""

import hashlib
from collections.abc import Mapping

from bot.matches import turns
from bot.matches.model import Cause, Match, Phase, Player
from bot.matches.people import Pace, Person
from bot.matches.time import Instant
from games.core.chance import SeededChance, shuffled
from games.core.options import LENGTH, complete
from games.core.types import Refusal
from games.opponents.base import Level
from games.registry import game_of

TEAM_SIZE = 2


def new_lobby(
    game_id: str,
    host: Person,
    *,
    guild_id: int,
    language: str = "en",
    pace: Pace = Pace.DAILY,
    threaded: bool = False,
    options: Mapping[str, str] | None = None,
) -> Match:
    match = Match(
        game_id=game_id,
        rules_version=game_of(game_id).version,
        guild_id=guild_id,
        language=language,
        host_id=host.id,
        players=[Player(host)],
        pace=pace,
        threaded=threaded,
    )
    for name, value in (options or {}).items():
        set_option(match, host.id, name, value)
    return match


def rematch_of(old: Match, host: Person) -> Match:
    """The same table and computers. The other people join for themselves."""
    match = new_lobby(
        old.game_id, host, guild_id=old.guild_id, language=old.language, pace=old.pace, options=old.chosen
    )
    match.hints = old.hints
    match.players += [Player(level=player.level) for player in old.players if player.person is None]
    del match.players[match.game.players[-1] :]
    return match


def options_of(match: Match, *, quick: bool = False) -> dict[str, str]:
    """The options that a lobby would start with."""
    chosen = match.chosen | {LENGTH.name: "quick" if quick else "full"}
    return complete(match.game.options, chosen, live=match.pace is Pace.LIVE)


def join(match: Match, person: Person, seen_at: int = 0) -> None:
    match.require(Phase.LOBBY)
    if match.find_seat(person.id) is not None:
        raise Refusal("already-seated")
    if len(match.players) == match.game.players[-1]:
        if len(match.people) == len(match.players):
            raise Refusal("table-full")
        _drop_computer(match)
    smaller_team = int(len(_team(match, 1)) < len(_team(match, 0)))
    match.players.append(Player(person, team=smaller_team, seen_at=seen_at))


def leave(match: Match, person_id: int, now: Instant) -> None:
    match.require(Phase.LOBBY)
    del match.players[match.seat_of(person_id)]
    replace_absent_host(match)
    if not match.people:
        turns.close(match, Cause.NOBODY_THERE, now)


def replace_absent_host(match: Match) -> None:
    if match.people and match.find_seat(match.host_id) is None:
        match.host_id = next(iter(match.people.values())).id


def switch_team(match: Match, person_id: int) -> None:
    match.require(Phase.LOBBY)
    match.players[match.seat_of(person_id)].team ^= 1


def add_computer(match: Match, person_id: int) -> None:
    _require_seat(match, person_id)
    if len(match.players) == match.game.players[-1]:
        raise Refusal("table-full")
    match.players.append(Player(level=computer_level(match) or Level.EASY))


def remove_computer(match: Match, person_id: int) -> None:
    _require_seat(match, person_id)
    _drop_computer(match)


def computer_level(match: Match) -> Level | None:
    return next((player.level for player in match.players if player.person is None), None)


def set_level(match: Match, person_id: int, level: Level) -> None:
    _require_seat(match, person_id)
    for player in match.players:
        if player.person is None:
            player.level = level


def set_option(match: Match, person_id: int, name: str, value: str) -> None:
    _require_seat(match, person_id)
    match.chosen[name] = complete(match.game.options, {name: value})[name]


def set_pace(match: Match, person_id: int, pace: Pace) -> None:
    _require_seat(match, person_id)
    match.pace = pace


def allow_hints(match: Match, person_id: int, allowed: bool) -> None:
    _require_seat(match, person_id)
    match.hints = allowed


def start(match: Match, person_id: int, seed: bytes, now: Instant, *, quick: bool = False) -> None:
    _require_seat(match, person_id)
    if person_id != match.host_id:
        raise Refusal("not-host")
    match.rules_version = game_of(match.game_id).version
    game = match.game
    if (missing := game.players[0] - len(match.players)) > 0:
        raise Refusal("too-few", missing=missing)
    # Apart from the match's own draws, so that a record needs to know nothing of the lobby.
    drawn = list(shuffled(SeededChance(hashlib.sha256(seed + b"seats").digest()), match.players))
    match.players = _partners_opposite(drawn) if game.teams else drawn
    match.options = options_of(match, quick=quick)
    match.assisted = any(match.options[option.name] for option in game.options if not option.choices)
    match.players[match.seat_of(person_id)].seen_at = now.running
    turns.begin(match, seed, now)


def _partners_opposite(players: list[Player]) -> list[Player]:
    computers = [player for player in players if player.person is None]
    teams = [[player for player in players if player.person and player.team == team] for team in (0, 1)]
    if max(map(len, teams)) > TEAM_SIZE:
        raise Refusal("uneven-teams")
    for team in teams:
        team += [computers.pop() for _ in range(TEAM_SIZE - len(team))]
    teams.sort(key=lambda team: all(player is not players[0] for player in team))
    return [player for pair in zip(*teams, strict=True) for player in pair]


def _team(match: Match, team: int) -> list[Player]:
    return [player for player in match.players if player.person and player.team == team]


def _drop_computer(match: Match) -> None:
    computers = [seat for seat, player in enumerate(match.players) if player.person is None]
    if computers:
        del match.players[computers[-1]]


def _require_seat(match: Match, person_id: int) -> None:
    match.require(Phase.LOBBY)
    match.seat_of(person_id)
