"""Every feature of the bot, handed what it needs."""

from bot.delivery.deliverer import Deliverer
from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.handlers.absence import Absence
from bot.discord_ui.handlers.admin import Admin
from bot.discord_ui.handlers.codes import Codes
from bot.discord_ui.handlers.finding import Finding
from bot.discord_ui.handlers.help import Help
from bot.discord_ui.handlers.invitations import Invitations
from bot.discord_ui.handlers.lobby import Lobby
from bot.discord_ui.handlers.move_log import MoveLog
from bot.discord_ui.handlers.moves import Moves
from bot.discord_ui.handlers.next import Next
from bot.discord_ui.handlers.plans import Plans
from bot.discord_ui.handlers.play import Play
from bot.discord_ui.handlers.preferences import PersonalSettings
from bot.discord_ui.handlers.privacy import Privacy
from bot.discord_ui.handlers.replays import Replays
from bot.discord_ui.handlers.seats import Seats
from bot.discord_ui.handlers.stats import Stats
from bot.discord_ui.handlers.typed_moves import TypedMoves
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.admission import PressLimiter
from bot.features.daily import screens as daily
from bot.features.daily.commands import DailyChallenge
from bot.features.lessons.commands import Lessons
from bot.features.night.commands import GameNight
from bot.features.results_board.commands import ResultsChannel
from bot.features.results_board.screens import ResultsPage
from bot.features.review.commands import Reviews
from bot.features.side_by_side.commands import SideBySide
from bot.features.tournament.commands import Tournaments
from bot.features.tournament.organising import Organising
from bot.features.tournament.screens.ids import OrganisersPage
from bot.parts import Parts
from bot.screens.custom_id import CustomId
from bot.screens.invitations import Refusals
from bot.screens.lobby_options import Defaults
from bot.series.model import LoadedSeries

ADMIN_PAGES: list[CustomId] = [Defaults(), daily.Configure(), ResultsPage(), OrganisersPage()]
PERSONAL_PAGES: list[CustomId] = [Refusals()]


def features(
    parts: Parts, answers: MatchAnswers, scoreboards: Deliverer[LoadedSeries], limiter: PressLimiter
) -> list[object]:
    store, matches, settings = parts.store, parts.matches, parts.settings
    series_answers = SeriesAnswers(parts.series, scoreboards)
    finding = Finding(answers, store, matches, settings)
    lessons = Lessons(answers, parts.lessons)
    side_by_side = SideBySide(answers, series_answers, parts.side_by_side, settings)
    challenge = DailyChallenge(answers, parts.daily, parts.series, settings)
    answers.additions += [side_by_side.addition, challenge.addition]
    next, plans = Next(answers, finding, settings), Plans(answers, matches)
    moves = Moves(answers, matches, parts.computers, settings, limiter, next, parts.people)
    absence = Absence(parts.holidays, parts.people, settings)
    answers.additions.append(next.addition)
    answers.afterwards += [next.after_change, absence.after_change]
    return [
        Play(answers, parts.lobbies, settings, parts.feature_data),
        Lobby(answers, side_by_side, matches, parts.lobbies, settings, parts.feature_data),
        Invitations(store, parts.invitations, parts.feature_data),
        moves,
        TypedMoves(answers, finding, moves, plans),
        next,
        plans,
        absence,
        Codes(answers, store, matches, settings),
        MoveLog(answers, store, parts.thinker),
        finding,
        Help(store, settings, parts.thinker),
        Seats(answers, matches, parts.people),
        PersonalSettings(parts.people, settings, PERSONAL_PAGES),
        Admin(answers, finding, store, matches, settings, ADMIN_PAGES),
        side_by_side,
        challenge,
        GameNight(series_answers, parts.series_store, matches, settings),
        Tournaments(
            series_answers, answers, parts.tournaments, matches, settings, parts.feature_data, parts.thinker
        ),
        Organising(series_answers, parts.tournaments, settings, parts.feature_data),
        Stats(parts.stats, store, settings),
        ResultsChannel(parts.boards, settings),
        lessons,
        Reviews(answers, store, parts.series, parts.reviewer),
        Replays(answers, store, settings, parts.series, parts.timelines, parts.thinker),
        Privacy(parts.privacy),
    ]
