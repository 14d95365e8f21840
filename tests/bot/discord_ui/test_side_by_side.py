"""Side by side, as its entrants see it."""


def board(club):
    (seen,) = [seen for seen in club.public() if "side by side" in seen.text or "în paralel" in seen.text]
    return seen


async def start(club, game, *people, away_for=0, **options):
    await club.lobby(game, *people, **options)
    await club.wait(away_for)
    return await press_start(club, people[0])


async def press_start(club, member):
    """Until the lobby has its own button, Start stands in for it."""
    routes = club.env.bot.router._routes
    feature, (control, own) = routes["side"][1].__self__, routes["lobby"]
    routes["lobby"] = control, lambda request, pressed: feature.start(request, pressed.match_id)
    try:
        return await club.click(member, club.table, "Start")
    finally:
        routes["lobby"] = control, own


async def play(club, member, seen=None):
    seen = seen or await club.click(member, board(club), "My game")
    while seen.moves:
        seen = await club.press_any(member, seen)
    return seen


async def match_of(club, member):
    return (await club.services.store.load((await club.services.store.ids_naming(member.id))[-1])).match


async def record(club, member):
    (standing,) = [
        each for each in (await club.services.privacy.export(member.id))["standings"] if each["game"] == "all"
    ]
    return standing["matches"], standing["wins"], standing["rating"]


async def test_the_lobby_becomes_the_scoreboard_and_the_higher_score_wins(club):
    await club.lobby("ship", club.ana, club.ben)
    lobby = club.table
    assert "Only the host" in (await press_start(club, club.ben)).text
    await press_start(club, club.ana)
    assert [seen.id for seen in club.public()] == [lobby.id]
    assert club.match_id not in await club.services.store.ids_naming(club.ana.id)
    own = await club.click(club.ana, board(club), "My game")
    end = await play(club, club.ana, own)
    assert "Your result: scored" in end.text
    assert "**Ana** has finished" in board(club).text
    await club.restart()
    await play(club, club.ben)
    ana, ben = [await match_of(club, member) for member in (club.ana, club.ben)]
    assert (ana.seed, ana.salt, ana.options) == (ben.seed, ben.salt, {"length": "quick", "luck": "equal"})
    (mine,), (theirs,) = ana.result.scores, ben.result.scores
    assert mine != theirs
    winner, loser = (club.ana, club.ben) if mine > theirs else (club.ben, club.ana)
    assert f"🥇 🔴 **{club.users[winner.id].name}** · scored {max(mine, theirs):g}" in board(club).text
    assert await record(club, winner) == (1, 1, None)
    assert await record(club, loser) == (1, 0, None)
    replay = await club.choose(club.cleo, board(club), "replay", str(ben.id))
    assert "Replay" in replay.text
