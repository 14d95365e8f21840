"""The core's handlers and every feature, each handed what it needs."""

from collections.abc import Callable, Mapping, Sequence

from bot.delivery.deliverer import Deliverer
from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.core import Core
from bot.discord_ui.feature import Feature
from bot.discord_ui.handlers.absence import Absence
from bot.discord_ui.handlers.admin import Admin
from bot.discord_ui.handlers.codes import Codes
from bot.discord_ui.handlers.companions import Companions
from bot.discord_ui.handlers.finding import Finding
from bot.discord_ui.handlers.help import Help
from bot.discord_ui.handlers.invitations import Invitations
from bot.discord_ui.handlers.live import Live
from bot.discord_ui.handlers.lobby import Lobby
from bot.discord_ui.handlers.move_log import MoveLog
from bot.discord_ui.handlers.moves import Moves
from bot.discord_ui.handlers.next import Next
from bot.discord_ui.handlers.orders import Orders
from bot.discord_ui.handlers.plans import Plans
from bot.discord_ui.handlers.play import Play
from bot.discord_ui.handlers.preferences import PersonalSettings
from bot.discord_ui.handlers.privacy import Privacy
from bot.discord_ui.handlers.replays import Replays
from bot.discord_ui.handlers.seats import Seats
from bot.discord_ui.handlers.stats import Stats
from bot.discord_ui.handlers.talk import Talk
from bot.discord_ui.handlers.together import Together
from bot.discord_ui.handlers.typed_moves import TypedMoves
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.admission import PressLimiter
from bot.discord_ui.transport.routing import Router
from bot.discord_ui.transport.tokens import Tokens
from bot.discord_ui.waiting import Waiting
from bot.discovery import add_on_features, feature_packages
from bot.matches.loaded import LoadedMatch
from bot.parts import Parts
from bot.screens.invitations import Refusals
from bot.screens.lobby_options import Defaults
from bot.series.model import LoadedSeries
from games import addons


class Wiring:
    def __init__(
        self,
        parts: Parts,
        tables: Deliverer[LoadedMatch],
        scoreboards: Deliverer[LoadedSeries],
        tokens: Tokens,
        limiter: PressLimiter,
        new_router: Callable[[Sequence[object], MatchAnswers], Router],
    ) -> None:
        waiting = Waiting(parts.store)
        absence = Absence(parts.holidays, parts.people, parts.settings)
        self.answers = answers = MatchAnswers(
            parts.store,
            parts.matches,
            parts.computers,
            tables,
            tokens,
            parts.series.is_sealed,
            lambda: self.features,
            waiting.addition,
            [waiting.after_change, absence.after_change],
        )
        core = Core(parts, answers, SeriesAnswers(parts.series, scoreboards))

        def route(features: Sequence[Feature]) -> Router:
            handlers = [
                absence,
                *_core_handlers(core, features, waiting, limiter),
                *(handler for feature in features for handler in feature.handlers),
            ]
            return new_router(handlers, answers)

        self.features, self.add_ons = _set_up_features(core, route)
        self.router = route(list(self.features.values()))


def _set_up_features(
    core: Core, route: Callable[[Sequence[Feature]], Router]
) -> tuple[Mapping[str, Feature], addons.Loaded[Feature]]:
    """Every feature by its name, and what came of the add-ons among them."""
    imported = add_on_features()
    added = {add_on.name for add_on in imported.sound}
    features = {name: each.setup(core) for name, each in feature_packages().items() if name not in added}

    def set_up(add_on: addons.AddOn) -> Feature:
        feature: Feature = imported.sound[add_on].setup(core)
        # This refuses a command or a control that another has, and a command without its words.
        route([*features.values(), feature])
        features[add_on.name] = feature
        return feature

    tried = addons.try_each(imported.sound, set_up)
    return features, addons.Loaded(tried.sound, imported.faults + tried.faults)


def _core_handlers(
    core: Core, features: Sequence[Feature], waiting: Waiting, limiter: PressLimiter
) -> list[object]:
    parts, answers = core.parts, core.answers
    store, matches, settings, servers = parts.store, parts.matches, parts.settings, parts.servers
    finding = Finding(answers, store, matches, servers)
    next, plans = Next(answers, waiting), Plans(answers, matches)
    moves = Moves(answers, matches, parts.computers, settings, limiter, next, parts.people)
    forms = {form: handler for feature in features for form, handler in feature.forms.items()}
    seats = Seats(answers, matches, parts.people)
    admin_pages = [Defaults(), *(feature.admin_page for feature in features if feature.admin_page)]
    return [
        Play(answers, parts.lobbies, servers),
        Lobby(answers, forms, matches, parts.lobbies, servers),
        Companions(answers, matches, parts.companions),
        Invitations(store, parts.lobbies),
        moves,
        TypedMoves(answers, finding, moves, plans, seats),
        next,
        plans,
        Orders(answers, matches),
        Live(answers, matches),
        Together(answers, matches),
        Talk(answers, matches, parts.people),
        Codes(answers, store, matches, servers),
        MoveLog(answers, store, parts.thinker),
        finding,
        Help(store, servers, parts.thinker),
        seats,
        PersonalSettings(parts.people, settings, [Refusals()]),
        Admin(answers, finding, store, matches, servers, admin_pages),
        Stats(parts.stats, store, servers),
        Replays(answers, core.scoreboards, store, servers, parts.series, parts.timelines, parts.thinker),
        Privacy(parts.privacy),
    ]
