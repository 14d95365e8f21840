"""A tournament that people have signed up for."""

from bot.features.tournament import rules
from bot.features.tournament.model import Tournament
from bot.matches.people import Pace, Person
from bot.matches.time import DAY, Instant

NOW = Instant(10**12)


def signed_up(people, system, game_id="chess", name="P", pace=Pace.DAILY):
    tournament = Tournament(
        guild_id=1,
        channel_id=1,
        language="en",
        host_id=10**18,
        guests=[],
        pace=pace,
        game_id=game_id,
        system=system,
        starts_at=NOW.running,
        round_time=DAY,
    )
    for number in range(people):
        rules.join(tournament, Person(100 + number, name))
    return tournament
