"""How a night goes, from gathering to the podium."""

import secrets

from msgspec.structs import replace

from bot.features.night.model import MOST_GUESTS, Night, Picking, Played, Stage
from bot.matches import companions, turns
from bot.matches.model import Attendance, Match, Player, SeriesSlot
from bot.matches.people import NOBODY, Person, by_phone
from bot.matches.results import places_of
from bot.matches.time import Instant
from bot.series.model import Entrant, Format, MatchRules
from games.core.chance import SeededChance, seed_from, shuffled
from games.core.options import LENGTH
from games.core.types import Refusal
from games.registry import game_ids, game_of

POINTS_FOR_BEATING, POINTS_FOR_LEVEL = 2, 1


def fitting(night: Night) -> list[str]:
    return [game_id for game_id in game_ids() if len(night.present) in game_of(game_id).players]


def join(night: Night, person: Person) -> None:
    """Add an entrant. A latecomer, or somebody who comes back, is dealt in from the next game."""
    night.require(Stage.GATHERING, Stage.CHOOSING, Stage.PLAYING)
    if night.has(person.id):
        raise Refusal("already-seated")
    for entrant in night.on_phone_of(person.id):
        assert entrant.person is not None
        entrant.person = replace(person, companion=entrant.person.companion)
        entrant.gone, entrant.joined_after = False, night.deals
    if night.find(person.id) is None:
        _admit(night, Entrant(person, joined_after=night.deals))
    _redraw_unless_it_fits(night)


def check_can_add_companion(night: Night, person_id: int) -> None:
    night.require(Stage.GATHERING)
    if not night.has(person_id):
        raise Refusal("join-first")
    companions.check_phone_has_room(person_id, night.everyone)
    _require_room(night)


def add_companion(night: Night, owner: Person, typed: str) -> None:
    check_can_add_companion(night, owner.id)
    _admit(night, Entrant(companions.companion_of(owner, typed, night.everyone)))


def add_computer(night: Night, person_id: int) -> None:
    _require_host(night, person_id, Stage.GATHERING)
    _admit(night, Entrant())


def remove_computer(night: Night, person_id: int) -> None:
    _require_host(night, person_id, Stage.GATHERING)
    if Entrant() in night.entrants:
        night.entrants.remove(Entrant())


def _admit(night: Night, entrant: Entrant) -> None:
    _require_room(night)
    night.entrants.append(entrant)


def _require_room(night: Night) -> None:
    if len(night.entrants) == MOST_GUESTS:
        raise Refusal("table-full")


def leave(night: Night, person_id: int, now: Instant) -> None:
    """Let a person and their companions go. Their points stay on the scoreboard."""
    if not night.has(person_id):
        raise Refusal("night-not-guest")
    for entrant in night.on_phone_of(person_id):
        entrant.gone = True
    if night.stage is Stage.GATHERING:
        night.entrants = [each for each in night.entrants if not each.gone]
    _replace_absent_host(night)
    if not night.people:
        night.stage = Stage.OVER
    elif night.stage is Stage.CHOOSING and len(night.present) < 2:
        _go_on(night, now)
    _redraw_unless_it_fits(night)


def erase(night: Night, person_id: int, now: Instant) -> None:
    if night.has(person_id):
        leave(night, person_id, now)
    for entrant in night.on_phone_of(person_id):
        entrant.person = NOBODY


def _replace_absent_host(night: Night) -> None:
    if not night.has(night.host_id):
        night.host_id = next(iter(night.people.values()), NOBODY).id


def start(night: Night, person_id: int, now: Instant, *, quick: bool, seed: bytes = b"") -> None:
    """A `seed` draws the seats, once, so that everyone keeps one mark through the night."""
    _require_host(night, person_id, Stage.GATHERING)
    if len(night.entrants) < 2:
        raise Refusal("too-few", missing=1)
    night.quick = quick
    if seed:
        night.entrants = by_phone(shuffled(SeededChance(seed), night.entrants), lambda each: each.person)
    _go_on(night, now)


def end(night: Night, person_id: int) -> None:
    """End the night. A match that is under way goes on by itself, for no points."""
    _require_host(night, person_id, Stage.CHOOSING, Stage.PLAYING)
    night.stage = Stage.OVER


def choose(night: Night, person_id: int, deals: int, game_id: str | None) -> None:
    """Choose a game, or without one the one that was drawn. `deals` tells this choice from earlier ones."""
    night.require(Stage.CHOOSING)
    if deals != night.deals or (
        game_id and (game_id not in fitting(night) or night.picking is Picking.RANDOM)
    ):
        raise Refusal("night-stale")
    if all(person.id != person_id for person in night.choosers):
        raise Refusal("night-not-chooser" if night.has(person_id) else "night-not-guest")
    _deal(night, game_id or night.game_id)


def run_out(night: Night, now: Instant) -> None:
    if night.deadline is not None and night.deadline <= now.running:
        if night.stage is Stage.GATHERING:
            night.stage = Stage.OVER
        else:
            _deal(night, night.game_id)
        night.mark_scoreboard_stale()


def _deal(night: Night, game_id: str) -> None:
    night.stage, night.game_id, night.stalled = Stage.DEALING, game_id, False
    night.deals += 1


def new_match(night: Night, number: int, seed: bytes, now: Instant) -> Match:
    """The chosen game, started with everyone who is here."""
    if night.game_id not in fitting(night):
        raise Refusal("night-stale")
    game, entrants = game_of(night.game_id), night.present
    if game.duel:
        # Its sides have marks of their own, and so can be drawn anew.
        entrants = list(shuffled(SeededChance(seed_from(seed.hex(), "sides")), entrants))
    chosen = {LENGTH.name: "quick" if night.quick and game.has_quick else "full"}
    players = [Player(night.entrants[index].person) for index in entrants]
    match = night.new_match(game.id, players, SeriesSlot(night.id, number, tuple(entrants)))
    match.host_id = night.host_id
    return turns.started(match, chosen, seed, now)


def is_current(night: Night, match: Match) -> bool:
    under_way = night.stage in (Stage.DEALING, Stage.PLAYING)
    return under_way and match.series is not None and match.series[:2] == (night.id, night.deals)


def dealt(night: Night, match: Match) -> None:
    if is_current(night, match):
        night.stage, night.match_id = Stage.PLAYING, match.id


def stall(night: Night, now: Instant) -> None:
    night.require(Stage.DEALING)
    night.stalled = True
    night.mark_scoreboard_stale()
    _go_on(night, now)


def score(night: Night, match: Match, channel_id: int, now: Instant) -> None:
    """Take in a match that is over. That moves the night on, so no match can score twice."""
    if match.series is None or not is_current(night, match):
        raise Refusal("night-stale")
    places, points = places_of(match) if match.result else (), {}
    for seat, index in enumerate(match.series.entrants):
        entrant, player = night.entrants[index], match.players[seat]
        replaced = entrant.person and player.person and entrant.person.id != player.person.id
        absent = replaced or player.attendance in (Attendance.LEFT, Attendance.AWAY)
        if absent and entrant.joined_after < night.deals:
            for each in night.on_phone_of(entrant.person.id) if entrant.person else ():
                each.gone = True
        if places:
            beaten, level = sum(place > places[seat] for place in places), places.count(places[seat]) - 1
            points[index] = 0 if replaced else POINTS_FOR_BEATING * beaten + POINTS_FOR_LEVEL * level
    if points:
        night.played.append(Played(match.game_id, points))
    night.channel_id, night.lost = channel_id, False
    _replace_absent_host(night)
    _go_on(night, now)


def _go_on(night: Night, now: Instant) -> None:
    enough = night.people and len(night.present) > 1
    night.stage = Stage.CHOOSING if enough and len(night.played) < night.games else Stage.OVER
    night.since, night.game_id, night.match_id = now.running, "", None
    _redraw_unless_it_fits(night)


def _redraw_unless_it_fits(night: Night) -> None:
    """Draw a game, if the drawn one does not fit. None is drawn twice while another fits."""
    games = fitting(night)
    if night.stage is Stage.CHOOSING and night.game_id not in games:
        played = {game.game_id for game in night.played}
        night.game_id = secrets.choice([game_id for game_id in games if game_id not in played] or games)


def _require_host(night: Night, person_id: int, *stages: Stage) -> None:
    night.require(*stages)
    if person_id != night.host_id:
        raise Refusal("not-host")


def _to_call(night: Night) -> list[int]:
    """The choosers, and of those who share a phone only one."""
    choosers = night.choosers if night.stage is Stage.CHOOSING else []
    return list({person.id: index for index, person in night.people.items() if person in choosers}.values())


FORMAT = Format(
    series_type=Night,
    is_over=lambda night: night.stage is Stage.OVER,
    matches=MatchRules(
        to_open=lambda night: [night.deals] if night.stage is Stage.DEALING else [],
        new_match=new_match,
        opened=dealt,
        not_opened=lambda night, number, now: stall(night, now),
        score=score,
    ),
    deadline=lambda night: night.deadline,
    run_out=run_out,
    news=lambda night: night.deals if night.is_between_games else 0,
    to_call=_to_call,
    erase=erase,
    export=lambda night, index: {"points": night.totals[index]},
    is_kept=False,
)
