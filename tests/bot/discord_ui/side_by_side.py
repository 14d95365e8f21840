"""Starting and playing a game side by side."""

from bot.matches.people import Preferences


async def spare_pictures(club):
    for member in club.members:
        await club.services.settings.set_preferences(member.id, Preferences(text_only=True))


def board(club):
    (seen,) = [seen for seen in club.public() if "side by side" in seen.text or "în paralel" in seen.text]
    return seen


async def start(club, game, *people, **options):
    await club.lobby(game, *people, **options)
    return await press_start(club, people[0])


async def press_start(club, member):
    return await club.begin(member, "side-by-side")


async def play(club, member, seen=None):
    seen = seen or await club.click(member, board(club), "My game")
    while seen.moves:
        seen = await club.press_any(member, seen)
    return seen


async def match_of(club, member):
    return (await club.services.store.load((await club.services.store.ids_naming(member.id))[-1])).match
