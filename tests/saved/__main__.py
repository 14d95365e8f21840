"""`python -m tests.saved` writes the files that are missing."""

import msgspec

from bot.matches import lobby, turns
from bot.matches.time import Instant
from games.notation.record import record_of, write_records
from games.opponents.base import Level
from games.registry import BOX, game_of
from games.simulation import sample
from tests.bot.household import GUILD, PEOPLE
from tests.saved import match_file, record_file

NOW = Instant(1_767_225_600_000)


def halfway(played):
    people = PEOPLE[: played.players]
    match = lobby.new_lobby(played.game.id, people[0], guild_id=GUILD)
    for person in people[1:]:
        lobby.join(match, person)
    lobby.start(match, people[0].id, played.chance.seed, NOW, quick=played.game.has_quick)
    for entry in played.log[: len(played.log) // 2]:
        match.version += 1
        turns.play(match, *entry, NOW)
    return match


for game in map(game_of, BOX):
    if record_file(game.id).exists() and match_file(game.id).exists():
        continue
    players = 3 if 3 in game.players else game.players[0]
    options = {"length": "quick" if game.has_quick else "full"}
    played = sample(game, players, seed="saved", options=options, level=Level.EASY)
    record = record_of(game, players, played.options, played.chance.seed, played.log)
    for file, content in (
        (record_file(game.id), write_records([record])),
        (match_file(game.id), msgspec.json.encode(halfway(played)) + b"\n"),
    ):
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(content)
            print(f"Wrote {file}")
