"""What a replay costs, and who may see it."""

from collections import Counter

import pytest

from bot.bench.marathon import abandoned
from bot.matches import turns
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Player
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.matches.timeline import Timeline
from bot.storage.match_store import MatchStore
from games.core.chance import seed_from
from games.core.game import Game
from games.core.playthrough import Playthrough
from games.notation.record import read_records, verified
from games.registry import BOX, game_of
from games.simulation import sample
from tests.bot.discord_ui.playing import attached
from tests.bot.discord_ui.side_by_side import board, match_of, play, spare_pictures, start


@pytest.mark.parametrize("game_id", BOX)
def test_a_timeline_gives_back_every_state_and_event(game_id):
    game = game_of(game_id)
    played = sample(game, game.players[0], actions=25)
    seats = [Player(Person(1, "Ana")), *(Player() for _ in range(played.players - 1))]
    match = turns.private_match(game_id, seats, {}, seed_from(game_id, 0), "", Instant(0), guild_id=0)
    timeline, again = (
        Timeline(match, played.log),
        Playthrough(game, played.players, played.options, match.seed),
    )
    for at, entry in enumerate(played.log, 1):
        again.play(*entry)
        assert timeline[at] == (entry, again.state, list(again.events))


async def test_a_step_reads_no_log_and_plays_no_action_in_the_bot(club, monkeypatch):
    await spare_pictures(club)
    await club.start("chess", club.ana, club.ben)
    await club.more(club.ben, "Resign")
    listing, long = await club.slash(club.ana, "history"), abandoned(300, club.services.clock.now())
    await club.services.store.delete(club.match_id)
    long.guild_id = club.guild.id
    await club.services.store.commit(club.services.matches.adding(LoadedMatch(long, Outbox(1)), None))
    load, work = club.services.store.load, Counter()
    monkeypatch.setattr(club.services.store, "load", lambda id: load(long.id))

    def count(kind, name):
        real = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *given: work.update([name]) or real(*given))

    count(MatchStore, "log")
    count(Game, "play")
    step = await club.choose(club.ana, listing, "replay", "1")
    assert work == {"log": 1}
    for label, at in [("End", 300), ("back", 299), ("rewind", 289), ("Next move", 290)]:
        control = next((each for each in step.controls("replay") if each["custom_id"].endswith(label)), {})
        step = await club.click(club.ana, step, None if control else label, control.get("custom_id"))
        assert f"after {at} of" in step.text
    assert work == {"log": 1}


async def test_equal_luck_stays_secret_until_everyone_has_played(club, monkeypatch):
    await spare_pictures(club)
    await club.start("morris", club.cleo, club.dan)
    await club.more(club.dan, "Resign")
    elsewhere = await club.more(club.cleo, "Step through it")
    await start(club, "ship", club.ana, club.ben)
    await play(club, club.ana)
    ana, load = await match_of(club, club.ana), club.services.store.load
    assert (len(ana.players), ana.options["luck"]) == (1, "equal")

    # The buttons of another match are pointed at hers.
    with monkeypatch.context() as patch:
        patch.setattr(club.services.store, "load", lambda id: load(ana.id))
        for label in ("Next move", "Share as an animation", "Download the record"):
            assert "same luck" in (await club.click(club.cleo, elsewhere, label)).text

    await play(club, club.ben)
    step = await club.choose(club.cleo, board(club), "replay", str(ana.id))
    step = await club.click(club.cleo, step, "End")
    assert f"after {ana.log_length} of" in step.text
    (record,) = read_records(await attached(await club.click(club.cleo, step, "Download the record")))
    assert verified(record).state == ana.state
