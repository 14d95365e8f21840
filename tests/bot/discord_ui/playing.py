"""Steps that the tests of ordinary matches share."""

from games.core.options import complete
from games.registry import BOX, game_of

WITH_HANDS = [id for id in BOX if game_of(id).has_hands(complete(game_of(id).options, {}))]


async def duel(club, game="chess", **options):
    """Two people, the one to move first."""
    await club.start(game, club.ana, club.ben, **options)
    first, *_ = await club.awaited()
    return first, club.ben if first is club.ana else club.ana


async def set_up(club, member, name, value):
    return await club.choose(member, await club.slash(member, "settings"), f"set:{name}", value)


async def resigned(club, game, winner, loser):
    await club.start(game, winner, loser)
    await club.more(loser, "Resign")


async def attached(seen):
    return await seen.message.attachments[0].read()
