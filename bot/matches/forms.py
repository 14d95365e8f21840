"""The forms in which a game can be played, how long each takes, and which one a lobby proposes."""

from bot.matches.durations import duration_ms, is_simulated
from bot.matches.lobby_state import Form
from bot.matches.model import Match
from bot.matches.people import TURN_TIME, Pace
from bot.matches.time import DAY, HOUR, MINUTE, SECOND
from games.core.game import AnyGame
from games.core.options import LENGTH, Options, complete

SECONDS_A_TURN = 8
"""The least that people take at a live table, however fast the simulated ones press."""
TURNS_A_DAY = 4
"""About what the simulated family plays of chess, morris and draughts."""
LONGEST_PROPOSED, LONGEST_PROPOSED_LIVE = 10 * DAY + 12 * HOUR, 45 * MINUTE


def forms_of(game: AnyGame) -> list[Form]:
    offered = {
        Form.FULL: True,
        Form.QUICK: game.has_quick,
        Form.ONE_DEAL: game.has_one_deal,
        Form.SIDE_BY_SIDE: game.comparison,
    }
    return [form for form in Form if offered[form]]


def duration(
    game: AnyGame,
    form: Form,
    people: int,
    pace: Pace,
    chosen: Options | None = None,
    *,
    with_orders: bool = False,
) -> int:
    """The simulated time for the default options, scaled by the turns that the chosen ones take."""
    players = min(max(people, game.players[0]), game.players[-1])
    length = {LENGTH.name: (Form.QUICK if form is Form.SIDE_BY_SIDE else form).value}
    # Only side by side lets the options choose the length.
    own = {**length, **(chosen or {}), **({} if form is Form.SIDE_BY_SIDE else length)}
    usual, turns = (game.turns(players, complete(game.options, each)) for each in (length, own))
    least = 0 if form is Form.SIDE_BY_SIDE else turns * SECONDS_A_TURN * SECOND
    if not is_simulated(game.id) and not (pace.is_live or game.pure_luck or form is Form.SIDE_BY_SIDE):
        return turns * TURN_TIME.get(pace, DAY) // TURNS_A_DAY
    return max(least, duration_ms(game.id, form, players, pace, with_orders=with_orders) * turns // usual)


def table_forms(match: Match) -> list[Form]:
    """A lobby's forms at one table, the longest first, without any that its options make no shorter."""
    game, by_turns = match.game, dict[int, Form]()
    players = min(max(len(match.players), game.players[0]), game.players[-1])
    for form in forms_of(game):
        if form is not Form.SIDE_BY_SIDE:
            options = complete(game.options, match.chosen | {LENGTH.name: form.value})
            by_turns.setdefault(game.turns(players, options), form)
    return list(by_turns.values())


def pace_of(match: Match, form: Form) -> Pace:
    """The pace at which a lobby would really be played. One phone waits for nobody."""
    is_alone = len(match.phones) == 1 < len(match.players) and not match.lobby.guests
    return Pace.LIVE if is_alone and form is not Form.SIDE_BY_SIDE else match.pace


def time_for(match: Match, form: Form, *, with_orders: bool = False) -> int:
    phones = len(match.phones) + len(match.lobby.guests)
    seats = len(match.players) + match.lobby.held_seats
    time = duration(
        match.game,
        form,
        seats if pace_of(match, form).is_live else phones,
        pace_of(match, form),
        match.chosen,
        with_orders=with_orders,
    )
    return min(time, 2 * control.time_a_side) if (control := match.time_control) else time


def selected(match: Match) -> Form:
    """The host's choice, or else the longest form at one table that ends in good time, or the shortest.

    That time is the one without orders, since nobody has to leave any.
    """
    state, forms = match.lobby, table_forms(match)
    if not state.form_is_proposed:
        return state.form
    limit = LONGEST_PROPOSED_LIVE if pace_of(match, Form.FULL).is_live else LONGEST_PROPOSED
    return next((form for form in forms if time_for(match, form) <= limit), forms[-1])
