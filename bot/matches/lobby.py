"""From `/play` to the first deal."""

import hashlib
from collections.abc import Mapping

from msgspec.structs import replace

from bot.discovery import declared
from bot.matches import forms, turns
from bot.matches.lobby_state import Form, LobbyState, Role
from bot.matches.model import NO_SERVER, Cause, Help, Match, Phase, Player, new_match
from bot.matches.people import Pace, Person, by_phone
from bot.matches.time import Instant
from bot.matches.time_control import clock_for
from games.core.chance import SEED_BYTES, SeededChance, shuffled
from games.core.options import LENGTH, complete
from games.core.types import Refusal, Seat
from games.opponents.base import Level
from games.registry import game_of

TEAM_SIZE = 2
SIDE_BY_SIDE = range(2, 26)
"""How many people may play side by side."""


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
    match = new_match(game_id, [Player(host)], guild_id=guild_id, language=language, pace=pace)
    match.threaded, match.lobby.form_is_proposed = threaded, True
    _choose(match, options or {})
    return match


def rematch_of(old: Match, host: Person) -> Match:
    """The same table and computers. The other people join for themselves."""
    match = new_lobby(
        old.game_id, host, guild_id=old.guild_id, language=old.language, pace=old.pace, options=old.chosen
    )
    match.hints = old.hints
    match.set_time_control(old.time_control)
    match.players += [Player(level=player.level) for player in old.players if player.person is None]
    del match.players[match.game.players[-1] :]
    return match


def options_of(match: Match, *, quick: bool = False, form: Form = Form.FULL) -> dict[str, str]:
    """The options that a lobby would start with, in a form at one table."""
    chosen = match.chosen | {LENGTH.name: (Form.QUICK if quick else form).value}
    return complete(match.game.options, chosen, live=match.pace.is_live and not match.has_companions)


def is_a_race(match: Match, chosen: Mapping[str, str]) -> bool:
    """Whether with these options the quickest press wins, for which everyone needs a phone of their own."""
    return bool(match.game.timer) and not match.game.has_hands(complete(match.game.options, chosen))


def patience(match: Match) -> int:
    """How long a lobby waits for its host."""
    return match.pace.time_to_choose


# Seats


def has_side_by_side(match: Match) -> bool:
    """Whether it could start that way, which needs one scoreboard in a server."""
    is_in_one_server = match.guild_id != NO_SERVER and not match.joined_by_code
    shares_phones = match.has_companions or match.lobby.held_seats > len(match.lobby.guests)
    is_possible = bool(match.game.comparison) and is_in_one_server and not shares_phones
    return is_possible and Form.SIDE_BY_SIDE in declared(Form)


def most_people(match: Match) -> int:
    return SIDE_BY_SIDE[-1] if has_side_by_side(match) else match.game.players[-1]


def head_count(match: Match) -> int:
    """The seats that are taken or held."""
    return len(match.players) + match.lobby.held_seats


def has_room_at_table(match: Match) -> bool:
    """Whether one table has a seat for one more, be it a computer's."""
    return len(match.people) + match.lobby.held_seats < match.game.players[-1]


def join(match: Match, person: Person, seen_at: int = 0) -> None:
    """Seat a person, which for a guest is to accept."""
    match.require(Phase.LOBBY)
    state, role = match.lobby, match.lobby.role_of(person.id)
    if match.find_seat(person.id) is not None:
        raise Refusal("already-seated")
    if person.id in state.removed:
        raise Refusal("removed")
    if role is not Role.GUEST:
        if state.invitation_only and role is not Role.DECLINED:
            raise Refusal("invitation-only")
        make_room(match)
    state.drop(person.id)
    sit_down(match, person, seen_at)
    bring_companions(match, person)
    state.host_has_news, state.full_since = True, seen_at


def sit_down(match: Match, person: Person, seen_at: int = 0) -> None:
    """Add a player, to the team of their assigned seat or else to the smaller one."""
    seat, smaller_team = match.lobby.seat_for(person), int(len(_team(match, 1)) < len(_team(match, 0)))
    match.players.append(Player(person, team=smaller_team if seat is None else seat % 2, seen_at=seen_at))


def bring_companions(match: Match, owner: Person) -> None:
    """In a rematch, seat those who were on a person's phone, as far as seats are free."""
    for each in match.lobby.companions:
        if each.owner_id == owner.id and head_count(match) < match.game.players[-1]:
            sit_down(match, replace(owner, companion=each.name))


def stand_up(match: Match, person_id: int) -> None:
    """Take a person's seat away, and those of their companions."""
    match.players = [each for each in match.players if not (each.person and each.person.id == person_id)]


def make_room(match: Match) -> None:
    """Find a seat for one more person, if need be a computer's."""
    if len(match.people) + match.lobby.held_seats >= most_people(match):
        raise Refusal("seats-held" if match.lobby.guests else "table-full")
    if head_count(match) >= match.game.players[-1]:
        _drop_computer(match)


def leave(match: Match, person_id: int, now: Instant) -> None:
    _require_seat(match, person_id)
    stand_up(match, person_id)
    match.lobby.seats.pop(person_id, None)
    replace_absent_host(match)
    if not match.people:
        turns.close(match, Cause.NOBODY_THERE, now)


def replace_absent_host(match: Match) -> None:
    if match.people and match.find_seat(match.host_id) is None:
        match.host_id = next(iter(match.people.values())).id


def note_press(match: Match, person_id: int, now: Instant) -> None:
    """Note that a person has just seen the lobby. A full table's wait starts again with its host's press."""
    if match.phase is Phase.LOBBY and (seat := match.find_seat(person_id)) is not None:
        match.players[seat].seen_at = now.running
        if person_id == match.host_id:
            match.lobby.host_has_news, match.lobby.full_since = False, now.running


def switch_team(match: Match, person_id: int) -> None:
    match.require(Phase.LOBBY)
    match.players[match.seat_of(person_id)].team ^= 1


def add_computer(match: Match, person_id: int) -> None:
    _require_seat(match, person_id)
    if head_count(match) >= match.game.players[-1]:
        raise Refusal("seats-held" if match.lobby.guests else "table-full")
    match.players.append(Player(level=computer_level(match) or Level.EASY))


def remove_computer(match: Match, person_id: int) -> None:
    _require_seat(match, person_id)
    _drop_computer(match)


def computer_level(match: Match) -> Level | None:
    return next((player.level for player in match.players if player.person is None), None)


# The host's choices


def require_host(match: Match, person_id: int) -> None:
    _require_seat(match, person_id)
    if person_id != match.host_id:
        raise Refusal("not-host")


def set_level(match: Match, person_id: int, level: Level) -> None:
    require_host(match, person_id)
    for player in match.players:
        if player.person is None:
            player.level = level


def set_option(match: Match, person_id: int, name: str, value: str) -> None:
    require_host(match, person_id)
    _choose(match, {name: value})


def _choose(match: Match, options: Mapping[str, str]) -> None:
    """Take these options, unless the game cannot start with them, as with a position of another variant."""
    accepted = complete(match.game.options, options)
    match.chosen |= {name: accepted[name] for name in options}
    if is_set_up(match):
        match.game.start(match.game.players[0], options_of(match), SeededChance(bytes(SEED_BYTES)))


def is_set_up(match: Match) -> bool:
    """Whether it starts from a position that somebody has typed."""
    return any(match.chosen.get(option.name) for option in match.game.options if not option.choices)


def set_pace(match: Match, person_id: int, pace: Pace) -> None:
    require_host(match, person_id)
    match.set_time_control(None)
    match.pace = pace


def set_clock(match: Match, person_id: int, typed: str) -> None:
    require_host(match, person_id)
    match.set_time_control(clock_for(match.game, typed))


def allow_hints(match: Match, person_id: int, allowed: bool) -> None:
    require_host(match, person_id)
    match.hints = allowed


def assign_seat(match: Match, host_id: int, person_id: int, seat: Seat) -> None:
    """Give a person a seat, and so its colour. Whoever had it is drawn another."""
    require_host(match, host_id)
    if match.find_seat(person_id) is None and match.lobby.role_of(person_id) is not Role.GUEST:
        raise Refusal("not-in-lobby")
    others = {id: taken for id, taken in match.lobby.seats.items() if taken != seat}
    match.lobby.seats = others | {person_id: seat}


def draw_seats(match: Match, host_id: int) -> None:
    require_host(match, host_id)
    match.lobby.seats = {}


# Starting


def obstacle(match: Match, form: Form, *, with_guests: bool = False) -> Refusal | None:
    """Why the match cannot start in a form, now or once its guests have accepted."""
    game, coming = match.game, match.lobby.held_seats * with_guests
    if form is Form.SIDE_BY_SIDE:
        is_enough = has_side_by_side(match) and len(match.people) + coming in SIDE_BY_SIDE
        return None if is_enough else Refusal("too-few-people")
    if form is Form.ONE_DEAL and not game.has_one_deal:
        return Refusal("unknown-control")
    if (missing := game.players[0] - len(match.players) - coming) > 0:
        return Refusal("too-few", missing=missing)
    if len(match.players) + coming > game.players[-1]:
        return Refusal("too-many", seats=game.players[-1])
    if game.teams and max(len(_team(match, team)) for team in (0, 1)) > TEAM_SIZE:
        return Refusal("uneven-teams")
    if match.has_companions and is_a_race(match, match.chosen):
        return Refusal("companions-cannot-race")
    return None


def choose_form(match: Match, person_id: int, form: Form, now: Instant) -> None:
    """Choose how to start. Once the host has been away a turn, anyone seated may, without the guests."""
    _require_seat(match, person_id)
    if person_id != match.host_id:
        host_seen_at = match.players[match.seat_of(match.host_id)].seen_at or match.changed_at or now.running
        if now.running < host_seen_at + patience(match):
            raise Refusal("not-host")
        match.host_id, match.lobby.addressees = person_id, []
    if refusal := obstacle(match, form, with_guests=True):
        raise refusal
    match.lobby.form, match.lobby.form_is_proposed = form, False


def select_form(match: Match, person_id: int, form: Form) -> None:
    """Choose the form that Start, or the last Accept, will start."""
    require_host(match, person_id)
    if form not in offered_forms(match):
        raise Refusal("stale")
    match.lobby.form, match.lobby.form_is_proposed = form, False


def offered_forms(match: Match) -> list[Form]:
    """The ways to start that the game has, and that its seats allow."""
    at_table = forms.table_forms(match) if head_count(match) <= match.game.players[-1] else []
    return [*at_table, Form.SIDE_BY_SIDE] if has_side_by_side(match) else at_table


def selected_form(match: Match) -> Form:
    offered, form = offered_forms(match), forms.selected(match)
    return form if form in offered else next(iter(offered), Form.FULL)


def is_ready(match: Match) -> bool:
    """Whether it can start in the chosen form, with no guest left to answer."""
    return match.phase is Phase.LOBBY and not match.lobby.guests and not obstacle(match, match.lobby.form)


def start(
    match: Match, person_id: int, seed: bytes, now: Instant, *, quick: bool = False, form: Form = Form.FULL
) -> None:
    """Start at a shared table, or while guests are still asked, only choose that form."""
    choose_form(match, person_id, Form.QUICK if quick else form, now)
    match.players[match.seat_of(person_id)].seen_at = now.running
    begin_if_ready(match, seed, now)


def begin_if_ready(match: Match, seed: bytes, now: Instant) -> None:
    """Seat the players and deal. Side by side is a series, which is not started here."""
    state = match.lobby
    if not is_ready(match) or state.form is Form.SIDE_BY_SIDE:
        return
    match.rules_version = game_of(match.game_id).version
    # Apart from the match's own draws, so that a record needs to know nothing of the lobby.
    drawn = list(shuffled(SeededChance(hashlib.sha256(seed + b"seats").digest()), match.players))
    drawn = by_phone(drawn, lambda player: player.person)
    match.players = (_partners_opposite if match.game.teams else _as_assigned)(drawn, state)
    match.options = options_of(match, form=forms.selected(match))
    match.note_help(Help.OTHER if is_set_up(match) else Help.NONE)
    match.lobby = LobbyState(wins=state.wins, computer_wins=state.computer_wins, companions=state.companions)
    turns.begin(match, seed, now)


def _as_assigned(players: list[Player], state: LobbyState) -> list[Player]:
    wanted = {state.seat_for(each.person): each for each in players if each.person}
    fixed = {seat: player for seat, player in wanted.items() if seat is not None and seat < len(players)}
    rest = (each for each in players if each not in fixed.values())
    return [fixed.get(seat) or next(rest) for seat in range(len(players))]


def _partners_opposite(players: list[Player], state: LobbyState) -> list[Player]:
    computers = [player for player in players if player.person is None]
    teams = [[player for player in players if player.person and player.team == team] for team in (0, 1)]
    for team in teams:
        team += [computers.pop() for _ in range(TEAM_SIZE - len(team))]
    if not state.seats:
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
