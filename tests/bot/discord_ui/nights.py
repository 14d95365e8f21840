"""Gathering a game night and picking its games."""


def board(club):
    (seen,) = [seen for seen in club.public() if "Game night" in seen.text]
    return seen


async def gather(club, *guests, **options):
    await club.slash(guests[0], "night", **options)
    for guest in guests[1:]:
        await club.click(guest, board(club), "Join")
    await club.click(guests[0], board(club), "Start with quick games")


async def pick(club, chooser, game):
    await club.choose(chooser, board(club), "night-pick", game)
    (loaded,) = await club.services.store.open_in_server(club.guild.id)
    club.match_id = loaded.match.id
