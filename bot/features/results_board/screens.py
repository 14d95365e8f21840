"""The board of a server's results channel, and the manager's page for it."""

from collections.abc import Sequence

from bot.features.results_board.rules import Honour, ResultsBoard
from bot.matches.ratings import OVERALL
from bot.matches.stats import MonthsLeaders
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.custom_id import CustomId
from bot.screens.message import ChannelSelect, Message, lines, timestamp
from bot.screens.scopes import scope_name
from bot.screens.stats import bold, rankings, season_name
from bot.screens.words import Words, literal


class ResultsPage(CustomId, frozen=True):
    verb = "results"


class ChooseResultsChannel(CustomId, frozen=True):
    verb = "results-channel"


class StopResults(CustomId, frozen=True):
    verb = "results-stop"


def page(board: ResultsBoard | None, words: Words) -> Message:
    state = "off" if board is None else "lost" if board.lost else "on"
    return Message(
        lines(words("results-intro"), words(f"results-{state}", channel=f"<#{board and board.channel_id}>")),
        ChannelSelect(str(ChooseResultsChannel()), words("results-pick")),
        (StopResults().button(words("results-stop")),) if board else None,
    )


def scoreboard(
    board: ResultsBoard, now: Instant, called: Sequence[int] = (), *, anonymous: bool = False
) -> Message:
    words = Words(board.language)
    honours = [_honour(each, words, anonymous=anonymous) for each in board.honours if each.winners]
    return Message(
        lines(words("results-honours"), *honours) if honours else None,
        lines(
            words("leaders-title", scope=scope_name(OVERALL, board.language)),
            rankings(board.all_time, MonthsLeaders(board.season, board.month), words, anonymous=anonymous),
            words("results-closed" if board.closed else "results-standing"),
        ),
        (ids.Leaders(OVERALL).button(words("results-mine")),),
    ).of_series(board.id)


def _honour(honour: Honour, words: Words, *, anonymous: bool) -> str:
    who = words.listing(words("leader-unnamed") if anonymous else bold(each.name) for each in honour.winners)
    if honour.season:
        season = season_name(honour.season, words)
        return words("results-champions", season=season, who=who, count=len(honour.winners))
    key, game = f"tournament-title-{honour.system}", scope_name(honour.game_id, words.language)
    # The feature that awarded it, and its words, may have been removed since.
    title = literal(honour.name) or (words(key, game=game) if words.has(key) else game)
    return words("results-tournament", title=title, who=who, date=timestamp(honour.at, "d"))
