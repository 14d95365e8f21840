"""Choosing a game, and learning it."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple, Self

from bot.matches.forms import duration, forms_of
from bot.matches.model import Match
from bot.matches.people import Pace
from bot.matches.time import DAY, MINUTE
from bot.matches.time_control import TimeControl
from bot.screens import ids, offers, sections, variants
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.durations import in_words
from bot.screens.game_names import Title, nearest_titles, title_named, title_of
from bot.screens.message import Message, lines, rows
from bot.screens.screen import Scene, folded, screen_of
from bot.screens.words import Words, literal
from games.core.game import AnyGame
from games.core.options import Option, Options
from games.core.types import Refusal
from games.opponents.base import Level
from games.registry import family_of, game_ids, game_of
from games.simulation import sample

HEAD_COUNTS = range(2, 7)
MINUTES = (5, 10, 20, 45)
DAYS = (1, 2, 7, 14)
MINUTES_A_DAY = DAY // MINUTE
FAMILY = 4
"""The head count that times are given for, until one is chosen."""
EXAMPLE_ACTIONS = 22
MOST_SUGGESTED = 5


class Wishes(NamedTuple):
    """What `/play` was told besides the game, which the box's controls carry along."""

    pace: Pace | TimeControl | None = None
    """A clock takes the place of a pace."""
    opponent_id: int = 0
    position: int = 0
    """The checksum of a position that is kept elsewhere."""

    @property
    def packed(self) -> str | None:
        return f"{self.pace or ''},{self.opponent_id},{self.position}" if any(self) else None

    @classmethod
    def unpacked(cls, text: str | None) -> Self:
        pace, opponent_id, position = (text or ",0,0").split(",")
        time = Pace(pace) if pace in tuple(Pace) else TimeControl.parse(pace) if pace else None
        return cls(time, int(opponent_id), int(position))

    def pace_or(self, default: Pace) -> Pace:
        return self.pace.pace if isinstance(self.pace, TimeControl) else self.pace or default

    def open_id(self, title: Title | None = None) -> ids.Open:
        """The id that opens a game, or without one whichever is picked in its menu."""
        return ids.Open(title.id if title else self.packed and "", self.packed)


NO_WISHES = Wishes()


def search(text: str) -> list[str]:
    """The games that `text` could mean, the likeliest first."""
    return [title.game_id for title in nearest_titles(text)]


def game_named(text: str, words: Words) -> str:
    """The game of `title_meant`, for where a variant makes no difference."""
    return title_meant(text, words).game_id


def title_meant(text: str, words: Words) -> Title:
    """The game and variant that a name means in every command and button, or a `Refusal`."""
    if title := title_named(text):
        return title
    names = (Words(words.language, game_id)("name") for game_id in search(text) or game_ids())
    raise Refusal("unknown-game", game=text, choices=", ".join(names))


def unknown_game(text: str, words: Words, control: Callable[[Title | None], CustomId]) -> Message:
    """The nearest games as buttons, and all of them in a menu."""
    near = nearest_titles(text)[:MOST_SUGGESTED] if folded(text) else []
    return Message(
        words("game-unknown", game=literal(text)),
        *rows(control(title).button(title.label(words.language), Style.PRIMARY) for title in near),
        *control(None).selects(words("box-pick"), _every_game(words)),
    )


def _every_game(words: Words) -> list[Item]:
    return [Item(Words(words.language, game_id)("name"), game_id) for game_id in game_ids()]


def particulars(game: AnyGame, words: Words) -> str:
    fewest, most = game.players[0], game.players[-1]
    return words("particulars", players=str(most) if fewest == most else f"{fewest}–{most}", age=game.age)


def minutes_for(game: AnyGame, players: int, pace: Pace = Pace.LIVE) -> int:
    """How long the fastest way to start takes."""
    return max(
        1, round(min(duration(game, form, players or FAMILY, pace) for form in forms_of(game)) / MINUTE)
    )


def fitting(players: int, minutes: int, pace: Pace = Pace.LIVE) -> Iterator[AnyGame]:
    """The games for a head count and a time; 0 is any."""
    for game in map(game_of, game_ids()):
        if (not players or players in game.players) and (
            not minutes or minutes_for(game, players, pace) <= minutes
        ):
            yield game


def _times(game: AnyGame, players: int, pace: Pace, words: Words) -> str:
    times = {form: duration(game, form, players or FAMILY, pace) for form in forms_of(game)}
    return " · ".join(
        f"{words(f'form-{form}')}: {in_words(time, pace, words)}" for form, time in times.items()
    )


def _limit(minutes: int, words: Words) -> str:
    if minutes < MINUTES_A_DAY:
        return words("box-minutes", minutes=minutes)
    return words("box-days", days=minutes // MINUTES_A_DAY)


def box(
    words: Words, players: int = 0, minutes: int = 0, wishes: Wishes = NO_WISHES, pace: Pace = Pace.DAILY
) -> Message:
    """`pace` is the server's. A limit of less than a day is for people who play live."""
    pace = wishes.pace_or(pace)
    limits = (0, *MINUTES, *(days * MINUTES_A_DAY for days in DAYS if not pace.is_live))
    pace = Pace.LIVE if 0 < minutes < MINUTES_A_DAY else pace
    games = list(fitting(players, minutes, pace))
    own = {game.id: Words(words.language, game.id) for game in games}
    shelves = [
        words(f"shelf-{family}", games=" · ".join(own[game.id]("name") for game in shelf))
        for family, shelf in groupby(games, lambda game: family_of(game.id))
    ]
    items = [
        Item(
            f"{own[game.id]('name')} · {own[game.id]('tagline')}", game.id, _times(game, players, pace, words)
        )
        for game in games
    ]
    counts = [Item(words("box-players", players=n), str(n), chosen=n == players) for n in (0, *HEAD_COUNTS)]
    times = [Item(_limit(n, words), str(n), chosen=n == minutes) for n in limits]
    return Message(
        lines(
            words("box-title"),
            words("box-opponent", who=f"<@{wishes.opponent_id}>") if wishes.opponent_id else None,
            *shelves or [words("box-empty")],
        ),
        *wishes.open_id().selects(words("box-pick"), items),
        ids.FilterBox("players", minutes, wishes.packed).select(
            words("box-players", players=players), counts
        ),
        ids.FilterBox("minutes", players, wishes.packed).select(_limit(minutes, words), times),
    )


def rules_id(match: Match) -> ids.Rules:
    """The id of a match's Rules button. It names the options, so it outlives the match."""
    return rules_id_of(match.game, match.options or match.chosen)


def rules_id_of(game: AnyGame, options: Options) -> ids.Rules:
    return ids.Rules(game.id, variants.packed(variants.changed(game, options)) or None)


def title_rules_id(title: Title | None) -> ids.Rules:
    """The id that shows a game's rules, or without one those of whichever is picked in its menu."""
    return ids.Rules(title.game_id, variants.packed(title.options) or None) if title else ids.Rules()


def rules(
    game_id: str,
    language: str,
    *,
    text_only: bool = False,
    playable: bool = False,
    view: object = None,
    options: Options | None = None,
) -> Message:
    """`view` is the game's `example`, which is otherwise played out here."""
    game, marks = game_of(game_id), screen_of(game_id).marks
    shared, options = Words(language), variants.changed(game, options or {})
    words = Words(
        language, game_id, [f"{mark} {shared('player-number', number=n)}" for n, mark in enumerate(marks, 1)]
    )
    variant = variants.key(game, options)
    return Message(
        lines(words("title", name=variants.variant_name(options, words)), f"-# {particulars(game, words)}"),
        None
        if text_only
        else sections.picture(
            game_id, Scene(view or example(game_id, variant), None, ()), words, ("rules", variant)
        ),
        rules_text(game, words, options),
        *rows(
            [
                ids.Open(title_of(game_id, options).id).button(words("play-this"), Style.PRIMARY)
                if playable
                else None,
                *offers.to_learn(game_id, words, options),
            ]
        ),
    )


def rules_text(game: AnyGame, words: Words, options: Options | None = None) -> str:
    """A game's rules with its options, for `/rules` and the manual. `options` are the changed ones."""
    chosen = options or {}

    def values(option: Option) -> str:
        if all(choice.isdecimal() for choice in option.choices):
            return chosen.get(option.name) or f"{option.choices[0]}–{option.choices[-1]}"
        choices = [chosen[option.name]] if option.name in chosen else option.choices
        return " / ".join(words(f"option-{option.name}-{choice}") for choice in choices)

    own, added = variants.texts("rules", chosen, words), variants.texts("rules-also", chosen, words)
    has_quick = game.has_quick and variants.is_quick_shorter(game, chosen)
    extras = lines(
        *added,
        words("rules-quick", change=words("quick")) if has_quick else None,
        words("rules-one-deal", change=words("one-deal")) if game.has_one_deal else None,
        *(
            words("rules-option", option=words(f"option-{option.name}"), values=values(option))
            for option in variants.offered(game, chosen)
            if option.choices
        ),
        words("differs") if words.has("differs") and not own and not added else None,
    )
    return f"{next(iter(own), words('rules'))}\n\n{extras}".strip()


@cache
def example(game_id: str, variant: str = "") -> object:
    """The view that the rules show: a match some actions in. `variant` is a `variants.key`."""
    game, options = game_of(game_id), variants.unpacked(variant)
    players = min(game.players[-1], 3) if len(game.players) > 1 else game.players[0]
    return sample(
        game, players, seed="rules", actions=EXAMPLE_ACTIONS, options=options, level=Level.EASY
    ).view()


def guide(words: Words) -> Message:
    """`/help`, with a menu of every game's rules."""
    return Message(words("help"), *ids.Rules().selects(words("help-pick"), _every_game(words)))
