"""How long each way to start takes, in words."""

from bot.matches.lobby_state import Form
from bot.matches.people import Pace
from bot.matches.time import DAY, MINUTE
from bot.screens import ids
from bot.screens.words import Words

FORM_KEYS: dict[Form, ids.LobbyKey] = {
    Form.FULL: "start",
    Form.QUICK: "quick",
    Form.ONE_DEAL: "one-deal",
    Form.SIDE_BY_SIDE: "side-by-side",
}


def in_words(milliseconds: int, pace: Pace, words: Words) -> str:
    if pace.is_live:
        return words("takes-minutes", minutes=max(1, round(milliseconds / MINUTE)))
    return words("takes-days", days=max(1, round(milliseconds / DAY)))
