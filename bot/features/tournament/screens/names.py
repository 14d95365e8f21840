"""What a tournament and its sides are called, and how its points are written."""

from fractions import Fraction

from bot.features.tournament.model import System, Tournament
from bot.screens.message import clipped
from bot.screens.naming import LONGEST_PLAIN_NAME, names_of
from bot.screens.variants import variant_name
from bot.screens.words import Words, literal


def plain_title(tournament: Tournament, words: Words) -> str:
    """Its own name as it was typed, or else its kind."""
    return tournament.name or kind(tournament, words)


def kind(tournament: Tournament, words: Words) -> str:
    """Such as "Chess: Swiss tournament"."""
    game = variant_name(tournament.options, Words(words.language, tournament.game_id))
    return words(f"tournament-title-{tournament.system}", game=game)


def speed_text(tournament: Tournament, words: Words) -> str:
    clock = tournament.time_control
    return words("clock-name", clock=str(clock)) if clock else words(f"pace-{tournament.pace}")


def side_names(tournament: Tournament, language: str, *, anonymous: bool = False) -> list[str]:
    """As they were typed. A last team may still lack its partner."""
    names = names_of([joined.person for joined in tournament.entrants], language, anonymous=anonymous)
    size = tournament.side_size
    return [" & ".join(names[first : first + size]) for first in range(0, len(names), size)]


def side_words(tournament: Tournament, language: str, *, anonymous: bool = False) -> tuple[Words, Words]:
    """Words that name each side: marked up for a message, and plain for labels and alt text."""
    longest = LONGEST_PLAIN_NAME * tournament.side_size
    names = [clipped(name, longest) for name in side_names(tournament, language, anonymous=anonymous)]
    # A bracket may have room only for the seed.
    is_seeded = tournament.system is System.KNOCKOUT and tournament.fixtures
    seeds = [f" ({number})" if is_seeded else "" for number in range(1, len(names) + 1)]
    return (
        Words(
            language, names=[f"**{literal(name)}**{seed}" for name, seed in zip(names, seeds, strict=True)]
        ),
        Words(language, names=[name + seed for name, seed in zip(names, seeds, strict=True)]),
    )


def points_text(points: Fraction) -> str:
    return f"{round(float(points), 2):g}"
