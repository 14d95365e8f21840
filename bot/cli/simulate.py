from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated, TypedDict

import typer

from bot.cli.choosing import GameId, Length, OptionPairs, Players, Seed, head_count, options_from
from bot.cli.output import AsJson, BadInput, print_json, progress, write_file
from games.core.chance import seed_from
from games.core.playthrough import Playthrough
from games.notation.record import record_of, write_records
from games.opponents.base import Level
from games.registry import game_of
from games.simulation import self_play

Z = 1.96


class Outcome(TypedDict):
    scores: list[float]
    places: list[int]
    actions: int


def command(
    game_id: GameId,
    matches: Annotated[int, typer.Option(min=1)] = 1,
    seed: Seed = "0",
    players: Players = None,
    seats: Annotated[str | None, typer.Option(help="A level for each seat, such as hard,random.")] = None,
    length: Length = "full",
    option: OptionPairs = None,
    record: Annotated[Path | None, typer.Option(help="Save the matches for `parlour replay`.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole matches between computers. Who starts rotates."""
    game = game_of(game_id)
    levels = _levels(seats) if seats is not None else [Level.RANDOM] * head_count(game, players)
    if players not in (None, len(levels)):
        raise BadInput(f"--seats names {len(levels)} seats, but --players is {players}.")
    count, options = head_count(game, len(levels)), options_from(game, length, option)

    outcomes: list[Outcome] = []
    records = []
    for number in progress(range(matches), f"Playing {game.id}"):
        match = Playthrough(game, count, options, seed_from(game.id, seed, number))
        seated = [levels[(seat + number) % count] for seat in range(count)]
        log = list(self_play(match, seated, f"{seed}:{number}"))
        result, order = match.result, [(entrant - number) % count for entrant in range(count)]
        assert result is not None
        scores, places = [result.scores[seat] for seat in order], [result.places[seat] for seat in order]
        outcomes.append(Outcome(scores=scores, places=places, actions=len(log)))
        if record:
            records.append(record_of(game, count, options, match.chance.seed, log))

    if record:
        write_file(record, write_records(records))
    if as_json:
        print_json({"matches": outcomes})
    else:
        _summarise(levels, outcomes, side=2 if game.teams else 1)


def _levels(seats: str) -> list[Level]:
    try:
        return [Level(name.strip().lower()) for name in seats.split(",")]
    except ValueError as error:
        raise BadInput(f"--seats takes levels from {', '.join(Level)}, not “{seats}”.") from error


def _summarise(levels: Sequence[Level], outcomes: Sequence[Outcome], side: int) -> None:
    """`side` is how many seats win together."""
    actions = fmean(outcome["actions"] for outcome in outcomes)
    print(f"{len(outcomes)} matches of {actions:.0f} actions on average; the intervals are 95%")
    for entrant, level in enumerate(levels):
        # A shared first place is a share of a win.
        wins = [side * (each["places"][entrant] == 1) / each["places"].count(1) for each in outcomes]
        scores = [each["scores"][entrant] for each in outcomes]
        print(f"{level:<7} wins {_share(fmean(wins), len(wins))}   score {_interval(scores)}")


def _share(share: float, count: int) -> str:
    """With Wilson's interval, which stays honest near 0% and 100%."""
    middle = (share + Z**2 / (2 * count)) / (1 + Z**2 / count)
    margin = Z * sqrt(share * (1 - share) / count + Z**2 / (4 * count**2)) / (1 + Z**2 / count)
    return f"{share:.1%} ({abs(middle - margin):.1%} to {middle + margin:.1%})"


def _interval(values: Sequence[float]) -> str:
    margin = f" ± {Z * stdev(values) / sqrt(len(values)):.1f}" if len(values) > 1 else ""
    return f"{fmean(values):.1f}{margin}"
