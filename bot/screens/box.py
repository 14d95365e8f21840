"""Choosing a game, and learning it."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from bot.matches.model import Match
from bot.screens import ids, sections, variants
from bot.screens.controls import Item, Style
from bot.screens.lobby import particulars
from bot.screens.message import Message, lines
from bot.screens.screen import Scene, folded, screen_of
from bot.screens.words import LANGUAGES, Words
from games.core.game import AnyGame
from games.core.options import complete
from games.core.types import Refusal
from games.opponents.base import Level
from games.registry import BOX, family_of, game_of
from games.simulation import sample

HEAD_COUNTS = range(2, 7)
MINUTES = (5, 10, 20, 45)
SECONDS_A_TURN = 8
EXAMPLE_ACTIONS = 22


@cache
def _names() -> dict[str, list[str]]:
    """Every name of every game, in every language."""
    return {
        game_id: [
            folded(name)
            for words in (Words(language, game_id) for language in LANGUAGES)
            for name in (game_id, words("name"), *words("aliases").split(","))
        ]
        for game_id in BOX
    }


def search(text: str) -> list[str]:
    """The games that `text` could mean, the likeliest first."""
    wanted = folded(text)

    def distance(game_id: str) -> int:
        names = _names()[game_id]
        tests = (wanted == game_id, wanted in names, any(name.startswith(wanted) for name in names))
        return (*tests, True).index(True)

    found = [game_id for game_id, names in _names().items() if any(wanted in name for name in names)]
    return sorted(found, key=distance)


def game_named(text: str, words: Words) -> str:
    found = search(text) if folded(text) else []
    if len(found) == 1 or (found and folded(text) in _names()[found[0]]):
        return found[0]
    names = (Words(words.language, game_id)("name") for game_id in found or BOX)
    raise Refusal("unknown-game", game=text, choices=", ".join(names))


def minutes_for(game: AnyGame, players: int) -> int:
    """How long the shortest match takes when everyone is present."""
    options = complete(game.options, {"length": "quick"})
    return max(1, round(game.turns(players or game.players[0], options) * SECONDS_A_TURN / 60))


def fitting(players: int, minutes: int) -> Iterator[AnyGame]:
    """The games for a head count and a time; 0 is any."""
    for game in map(game_of, BOX):
        if (not players or players in game.players) and (
            not minutes or minutes_for(game, players) <= minutes
        ):
            yield game


def box(words: Words, players: int = 0, minutes: int = 0) -> Message:
    games = list(fitting(players, minutes))
    own = {game.id: Words(words.language, game.id) for game in games}
    shelves = [
        words(f"shelf-{family}", games=" · ".join(own[game.id]("name") for game in shelf))
        for family, shelf in groupby(games, lambda game: family_of(game.id))
    ]
    items = [
        Item(
            f"{own[game.id]('name')} · {words('about-minutes', minutes=minutes_for(game, players))}",
            game.id,
            own[game.id]("tagline"),
        )
        for game in games
    ]
    counts = [Item(words("box-players", players=n), str(n), chosen=n == players) for n in (0, *HEAD_COUNTS)]
    times = [Item(words("box-minutes", minutes=n), str(n), chosen=n == minutes) for n in (0, *MINUTES)]
    return Message(
        lines(words("box-title"), *shelves or [words("box-empty")]),
        *ids.Open().selects(words("box-pick"), items),
        ids.FilterBox("players", minutes).select(words("box-players", players=players), counts),
        ids.FilterBox("minutes", players).select(words("box-minutes", minutes=minutes), times),
    )


def rules_id(match: Match) -> ids.Rules:
    """The id of a match's Rules button. It names the options, so it outlives the match."""
    changed = variants.changed(match.game, match.options or match.chosen)
    return ids.Rules(match.game_id, variants.packed(changed) or None)


def rules(
    game_id: str, language: str, *, text_only: bool = False, playable: bool = False, view: object = None
) -> Message:
    """`view` is the game's `example`, which is otherwise played out here."""
    game, marks = game_of(game_id), screen_of(game_id).marks
    shared = Words(language)
    words = Words(
        language, game_id, [f"{mark} {shared('player-number', number=n)}" for n, mark in enumerate(marks, 1)]
    )
    return Message(
        lines(words("title", name=words("name")), f"-# {particulars(game, words)}"),
        None
        if text_only
        else sections.picture(game_id, Scene(view or example(game_id), None, ()), words, ("rules",)),
        rules_text(game, words),
        (ids.Open(game_id).button(words("play-this"), Style.PRIMARY),) if playable else None,
    )


def rules_text(game: AnyGame, words: Words) -> str:
    """A game's rules with its options, for `/rules` and for the manual."""

    def values(name: str, choices: tuple[str, ...]) -> str:
        if all(choice.isdecimal() for choice in choices):
            return f"{choices[0]}–{choices[-1]}"
        return " / ".join(words(f"option-{name}-{choice}") for choice in choices)

    options = [
        words(
            "rules-option", option=words(f"option-{option.name}"), values=values(option.name, option.choices)
        )
        for option in game.options
        if option.choices
    ]
    extras = lines(words("rules-quick", change=words("quick")) if game.has_quick else None, *options)
    return f"{words('rules')}\n\n{extras}".strip()


@cache
def example(game_id: str) -> object:
    """The view that the rules show: a match some actions in."""
    game = game_of(game_id)
    players = min(game.players[-1], 3) if len(game.players) > 1 else game.players[0]
    return sample(game, players, seed="rules", actions=EXAMPLE_ACTIONS, level=Level.EASY).view()


def guide(words: Words) -> Message:
    """`/help`, with a menu of every game's rules."""
    items = [Item(Words(words.language, game_id)("name"), game_id) for game_id in BOX]
    return Message(words("help"), *ids.Rules().selects(words("help-pick"), items))
