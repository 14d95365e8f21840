"""`parlour replay`: check every move of a PGN or PDN file, or of one of our own records."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.output import AsJson, BadInput, print_json, progress, write_file
from bot.screens.words import Words
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.main_line import after_each_move
from games.notation.record import read_records, verified
from games.notation.registry import notation_of
from games.notation.scanner import MOST_BYTES, Misrecorded, decoded, each_game
from games.notation.standard import Replayed
from games.registry import game_of

# A PGN file may also start with a brace, that of a comment.
_JSON = re.compile(r'\s*\{\s*"[^"\n]*"\s*:')


def command(
    file: Annotated[Path, typer.Argument(help="A PGN or PDN file, or a Parlour record.")],
    gif: Annotated[Path | None, typer.Option(help="Also write the first match as an animation.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check every move in FILE, and show where each match ends."""
    text = _read(file)
    matches = _replay_records(text) if _JSON.match(text) else _replay_games(text, file.name)
    if gif:
        if not matches:
            raise BadInput(f"{file} holds no match to animate.")
        write_file(gif, _animation(text, file.name, matches[0].game))
    if as_json:
        print_json({"matches": [match._asdict() for match in matches]})
        return
    for number, match in enumerate(matches, 1):
        print(f"{number:>3}  {match.game}  {match.actions:>4} actions  {match.position or ''}".rstrip())


def _animation(text: str, file_name: str, game_id: str) -> bytes:
    # Here, so that checking alone does not wait for the pictures' libraries.
    from bot.screens.replay import animation, moments
    from rendering import film

    game = game_of(game_id)
    shown: Iterator[Playthrough[Any, Any]]
    if _JSON.match(text):
        record = read_records(text)[0]
        checked = verified(record)
        shown = moments(Playthrough(game, record.players, checked.options, checked.chance.seed), checked.log)
    else:
        every = list(after_each_move(notation_of(each_game(text), file_name), next(each_game(text))))
        if not every:
            raise BadInput(f"{file_name} has no position that a match could be in.")
        shown = iter(film.spaced(every, film.MOST_FRAMES))
    return animation(game, progress(shown, "Drawing"), Words().language)


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            return decoded(stream.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from error


def _bad_input(place: str, refusal: Refusal) -> BadInput:
    """The reason may quote the file, whose control characters must not reach a terminal."""
    reason = "".join(sign if sign.isprintable() else "?" for sign in Words().refusal(refusal))
    return BadInput(f"{place}: {reason}")


def _replay_records(text: str) -> list[Replayed]:
    matches = []
    for number, record in enumerate(progress(read_records(text), "Replaying"), 1):
        try:
            match = verified(record)
        except Refusal as refusal:
            raise _bad_input(f"match {number}", refusal) from refusal
        position = match.game.position(match.state) if match.game.position else None
        matches.append(Replayed(match.game.id, len(match.log), position))
    return matches


def _replay_games(text: str, file_name: str) -> list[Replayed]:
    try:
        notation = notation_of(each_game(text), file_name)
        return [notation.replay(game) for game in progress(each_game(text), "Replaying")]
    except Misrecorded as fault:
        raise _bad_input(
            f"game {fault.game}, move {fault.move} (line {fault.line})", fault.refusal
        ) from fault
