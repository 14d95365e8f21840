"""How many days and rings a match costs a family who look in three times a day.

It runs the bot's own turns, orders, chores, clocks and calls, with default settings and no database.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median
from typing import NamedTuple

from bot.matches import clocks, orders, turns
from bot.matches.calls import CallReason, call_number_of, due_calls
from bot.matches.durations import Table
from bot.matches.lobby_state import Form
from bot.matches.model import Match, Player
from bot.matches.outbox import Outbox
from bot.matches.people import PRESENT_FOR, Pace, Person
from bot.matches.time import DAY, HOUR, SECOND, Instant
from games.core.chance import seed_from
from games.core.comparison import ENTRANT
from games.core.game import AnyGame
from games.core.options import LENGTH, LUCK, complete
from games.core.types import Seat
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from games.registry import game_of

HOURS = ((7, 12, 20), (8, 13, 21), (6, 17, 22), (9, 16, 19))
FIRST_DAY = 1000 * DAY
SIDE_BY_SIDE_RINGS = 2
"""For each entrant: once at the start, and once at the end."""


class Cost(NamedTuple):
    days: float
    rings: int
    """For the whole family."""
    presses: int
    """Those that wait for one another."""


def forms_of(game: AnyGame) -> list[Form]:
    """Every game has figures for the quick form, which is the full one where it has no other."""
    has = {Form.ONE_DEAL: game.has_one_deal, Form.SIDE_BY_SIDE: game.comparison}
    return [form for form in Form if has.get(form, True)]


def measure(game_ids: Iterable[str], matches: int) -> dict[str, dict[str, dict[str, float]]]:
    """The median days and rings of each game's forms, for as many of the four as it seats."""
    figures: dict[str, dict[str, dict[str, float]]] = {}
    for game in map(game_of, game_ids):
        for form in forms_of(game):
            people = len(HOURS) if form == Form.SIDE_BY_SIDE else min(len(HOURS), game.players[-1])
            cost, ordered = _costs(game, form, people, matches)
            figures.setdefault(game.id, {})[form] = {
                "days": cost.days,
                "rings": cost.rings,
                "days_with_orders": ordered.days,
            }
    return figures


def table(game_ids: Iterable[str], matches: int) -> Table:
    """The figures that the box and the lobby show. Side by side, the head count makes little difference."""
    return {
        game.id: {
            form: {
                str(people): (cost.days, cost.presses, ordered.days)
                for people in ([len(HOURS)] if form == Form.SIDE_BY_SIDE else game.players)
                for cost, ordered in [_costs(game, form, people, matches)]
            }
            for form in forms_of(game)
        }
        for game in map(game_of, game_ids)
    }


def _costs(game: AnyGame, form: str, people: int, matches: int) -> tuple[Cost, Cost]:
    """Without orders and with them."""
    cost = median_cost(game, form, people, matches)
    takes_orders = game.orders and form != Form.SIDE_BY_SIDE
    return cost, median_cost(game, form, people, matches, with_orders=True) if takes_orders else cost


def median_cost(game: AnyGame, form: str, people: int, matches: int, *, with_orders: bool = False) -> Cost:
    play = _side_by_side if form == Form.SIDE_BY_SIDE else partial(_at_one_table, with_orders=with_orders)
    days, rings, presses = zip(*(play(game, form, people, number) for number in range(matches)), strict=True)
    return Cost(round(median(days), 1), round(median(rings)), round(median(presses)))


def _visits(people: int, rng: Random) -> Iterator[tuple[int, Seat]]:
    """When each seat looks in, from one such time on. A fifth person keeps the hours of the first."""
    hours = rng.sample([HOURS[each % len(HOURS)] for each in range(max(people, len(HOURS)))], people)
    day = sorted((hour * HOUR, seat) for seat, own in enumerate(hours) for hour in own)
    for number in count(rng.randrange(len(day))):
        at, seat = day[number % len(day)]
        yield FIRST_DAY + number // len(day) * DAY + at, seat


def _at_one_table(game: AnyGame, form: str, people: int, number: int, *, with_orders: bool) -> Cost:
    match = Match(
        game_id=game.id,
        rules_version=game.version,
        guild_id=1,
        language="en",
        host_id=1,
        players=[Player(Person(seat + 1, "")) for seat in range(people)],
        options=complete(game.options, {LENGTH.name: form}),
        pace=Pace.DAILY,
        chores=True,
    )
    posts, rings, began = Outbox(1), 0, 0
    whims = Random(f"orders:{number}") if with_orders else None
    for at, seat in _visits(people, Random(number)):
        if not began:
            match.players[seat].seen_at = began = at
            turns.begin(match, seed_from("family", game.id, number), Instant(at))
        now = _make_every_move(match, seat, Instant(at), whims)
        posts.called[seat] = call_number_of(match, seat)
        # Once they have gone, the bot does the chores and makes its calls.
        later = Instant(now.wall + PRESENT_FOR)
        match.version += 1
        clocks.run_out(match, later)
        turns.play_what_needs_nobody(match, later)
        for call in due_calls(match, posts, later):
            rings += 1
            posts.called[call.seat] = call_number_of(match, call.seat)
            if call.why is CallReason.REMINDER:
                posts.reminded[call.seat] = posts.called[call.seat]
        if not match.is_open:
            break
    return Cost((match.ended_at - began) / DAY, rings, match.log_length)


def _side_by_side(game: AnyGame, form: str, people: int, number: int) -> Cost:
    assert game.comparison
    options, seed = {LENGTH.name: "quick", LUCK.name: LUCK.choices[0]}, seed_from("family", game.id, number)
    finished: dict[Seat, Match] = {}
    began = 0
    for at, entrant in _visits(people, Random(number)):
        began = began or at
        if entrant not in finished:
            players = [Player(Person(1, "")), *(Player() for _ in range(game.comparison.players - 1))]
            match = turns.private_match(game.id, players, options, seed, "family", Instant(at), guild_id=1)
            _make_every_move(match, ENTRANT, Instant(at))
            assert not match.is_open
            finished[entrant] = match
        if len(finished) == people:
            break
    ended = max(each.ended_at for each in finished.values())
    presses = max(each.players[ENTRANT].presses for each in finished.values())
    return Cost((ended - began) / DAY, SIDE_BY_SIDE_RINGS * (people - 1), presses)


def _make_every_move(match: Match, seat: Seat, now: Instant, whims: Random | None = None) -> Instant:
    """Play as `easy` would, for a person and for any computers, and return the time by then.

    With `whims` the person leaves an order whenever one is offered.
    """
    turns.play_what_needs_nobody(match, now)
    while movers := [each for each in match.awaited if each == seat or match.players[each].is_computer]:
        if whims and orders.skips_rounds(match) and _leave_order(match, seat, now, whims):
            continue
        mover, salt = movers[0], f"{match.seed.hex()}:{match.log_length}"
        choice = answer(question_for(match.game, match.state, mover, Level.EASY, salt))
        assert choice is not None
        match.version += 1
        if mover == seat:
            now = Instant(now.wall + SECOND)
            turns.press(match, match.people[seat], None, choice.action, now.wall + choice.reaction_ms, now)
        else:
            turns.play(match, mover, choice.action, now)
        turns.play_what_needs_nobody(match, now)
    if whims:
        _leave_order(match, seat, now, whims)
    return now


def _leave_order(match: Match, seat: Seat, now: Instant, whims: Random) -> bool:
    """Leave any of those on offer, so that the figures do not rest on people choosing the fastest."""
    if not (names := orders.offered(match, seat)):
        return False
    match.version += 1
    turns.leave_order(match, match.people[seat], orders.deal_number(match), whims.choice(names), now)
    turns.play_what_needs_nobody(match, now)
    return True
