"""How long each way to start takes, in words."""

from bot.matches.durations import duration_ms, is_simulated
from bot.matches.lobby_state import Form
from bot.matches.people import TURN_TIME, Pace
from bot.matches.time import DAY, MINUTE, SECOND
from bot.screens import ids
from bot.screens.words import Words
from games.core.game import AnyGame
from games.core.options import LENGTH, Options, complete

SECONDS_A_TURN = 8
"""The least that people take at a live table, however fast the simulated ones press."""
TURNS_A_DAY = 4
"""About what the simulated family plays of chess, morris and draughts."""
FORM_KEYS: dict[Form, ids.LobbyKey] = {
    Form.FULL: "start",
    Form.QUICK: "quick",
    Form.ONE_DEAL: "one-deal",
    Form.SIDE_BY_SIDE: "side-by-side",
}


def forms_of(game: AnyGame) -> list[Form]:
    offered = {
        Form.FULL: True,
        Form.QUICK: game.has_quick,
        Form.ONE_DEAL: game.has_one_deal,
        Form.SIDE_BY_SIDE: game.comparison,
    }
    return [form for form in Form if offered[form]]


def duration(game: AnyGame, form: Form, people: int, pace: Pace, chosen: Options | None = None) -> int:
    """The simulated time for the default options, scaled by the turns that the chosen ones take."""
    players = min(max(people, game.players[0]), game.players[-1])
    length = {LENGTH.name: (Form.QUICK if form is Form.SIDE_BY_SIDE else form).value}
    # Only side by side lets the options choose the length.
    own = {**length, **(chosen or {}), **({} if form is Form.SIDE_BY_SIDE else length)}
    usual, turns = (game.turns(players, complete(game.options, each)) for each in (length, own))
    least = 0 if form is Form.SIDE_BY_SIDE else turns * SECONDS_A_TURN * SECOND
    if not is_simulated(game.id) and not (pace.is_live or game.pure_luck or form is Form.SIDE_BY_SIDE):
        return turns * TURN_TIME.get(pace, DAY) // TURNS_A_DAY
    return max(least, duration_ms(game.id, form, players, pace) * turns // usual)


def in_words(milliseconds: int, pace: Pace, words: Words) -> str:
    if pace is Pace.LIVE:
        return words("takes-minutes", minutes=max(1, round(milliseconds / MINUTE)))
    return words("takes-days", days=max(1, round(milliseconds / DAY)))
