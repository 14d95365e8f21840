"""A program written against the release: it knows only that version's names and arguments."""

from datetime import UTC, datetime

import pytest
from bot.matches.night import rules
from bot.matches.night.model import Guest, Night, Picking, Stage
from bot.matches.posts import PUBLIC, Post, Posting, Posts, Sitting
from bot.matches.service import MatchService, Refused
from bot.screens.night import scoreboard
from bot.storage.figures import Figures
from bot.storage.ledger import Ledger
from bot.storage.matches import ClaimLost, MatchStore
from bot.storage.nights import NightStore
from bot.storage.people import Directory, Mailbox

from bot.matches import lobby, seating
from bot.matches.model import Phase
from bot.matches.people import Notify, Pace, Person, Preferences, ServerSettings
from bot.matches.time import Clock
from bot.screens.hand import hand
from bot.screens.message import Key, Select
from bot.screens.table import table
from bot.storage.database import Database
from bot.storage.migrating import migrate
from games.core.chance import seed_from
from games.opponents.registry import answer

ANA, BEN = Person(101, "Ana"), Person(102, "Ben")
GUILD, CHANNEL, SEED = 7, 70, seed_from("program")
CLOCK = Clock(lambda: datetime(2026, 1, 1, tzinfo=UTC))
NOW = CLOCK.now()


class OwnThinker:
    async def choose(self, question):
        return answer(question)


@pytest.fixture
async def database(either_url):
    database = Database(either_url)
    await migrate(database)
    yield database
    await database.close()


@pytest.fixture
def service(database):
    return MatchService(MatchStore(database), CLOCK, OwnThinker())


def ids_in(message):
    keys = [key for block in message.blocks if isinstance(block, tuple) for key in block]
    return [each.id for each in (*keys, *message.blocks) if isinstance(each, Key | Select)]


async def started(service, game_id):
    store, sitting = service.store, await service.open(lobby.new_lobby(game_id, ANA, guild_id=GUILD), CHANNEL)
    await store.release(sitting, None, NOW.running)
    await service.change(sitting.match.id, lambda match, now: lobby.join(match, BEN), claim=False)
    return await service.change(
        sitting.match.id, lambda match, now: lobby.start(match, ANA.id, SEED, now), public=True, claim=False
    )


async def test_it_shows_a_match_under_a_claim(service):
    store, match = service.store, (await started(service, "eights")).match
    sitting, rival = await store.claim(match.id, NOW.running), await store.claim(match.id, NOW.running)
    assert isinstance(sitting, Sitting)
    assert (sitting.claim is not None, rival.claim, sitting.posts) == (True, None, Posts(CHANNEL))
    with pytest.raises(ClaimLost):
        await store.save_posts(rival)

    posting = Posting(CHANNEL, match.table_version, NOW.wall, replaces=None, person_id=PUBLIC)
    sitting.posts.underway.append(posting)
    await store.save_posts(sitting)
    assert (await store.load(match.id)).posts.underway == [posting]
    sitting.posts.settle(posting, 500)
    sitting.posts.set_table(Post(CHANNEL, 600, match.table_version))
    sitting.posts.set_hand(BEN.id, Post(channel_id=80, message_id=700, edition=1))
    await store.release(sitting, None, NOW.running)

    posts = (await store.load(match.id)).posts
    assert (posts.table.message_id, [post.message_id for post in posts.litter]) == (600, [500])
    assert (posts.underway, posts.hands) == ([], {BEN.id: Post(80, 700, 1)})
    assert (sitting.claim, (await store.next_work())[1]) == (None, None)
    assert f"hand:{match.id}" in ids_in(table(match, posts, NOW, draft="", calls=()))
    own = hand(match, posts, match.awaited[0], NOW, notice="Your cards", refreshable=True)
    assert "Your cards" in own.text
    assert [id for id in ids_in(own) if id.startswith(f"m:{match.id}:{match.version}:")]


async def test_it_plays_a_match_and_counts_it(service, database):
    match = (await started(service, "morris")).match
    first, second = match.people.values()
    quiet = await service.change(match.id, lambda match, now: None, public=False, claim=False)
    assert (quiet.claim, quiet.match.version) == (None, match.version + 1)
    assert quiet.match.table_version == match.table_version

    with pytest.raises(Refused) as refused:
        await service.press(match.id, second, match.version, "a1")
    assert (refused.value.refusal.reason, refused.value.sitting.match.id) == ("not-your-turn", match.id)
    sitting, choice = await service.hint(match.id, first.id)
    assert sitting.match.assisted
    pressed = await service.press(match.id, first, sitting.match.version, choice.action)
    assert pressed.claim is not None
    assert await service.store.log(match.id) == [(0, choice.action)]
    await service.store.release(pressed, None, NOW.running)

    over = await service.change(match.id, lambda match, now: seating.resign(match, BEN.id, now))
    assert (over.match.phase, over.claim is not None) == (Phase.FINISHED, True)
    for _ in range(2):
        await Ledger(database).count(over)
    career = await Figures(database).career(GUILD, "morris", ANA.id)
    assert (career.standings["morris"].wins, career.rivals) == (1, [("Ben", 1, 0, 0)])
    assert await Figures(database).history(GUILD, "all", BEN.id, before=None, most=5) == [(1, match.id)]


async def test_it_runs_a_night(service, database):
    nights = NightStore(database, CLOCK)
    night = Night(
        guild_id=GUILD,
        channel_id=CHANNEL,
        language="en",
        host_id=ANA.id,
        guests=[Guest(ANA)],
        pace=Pace.DAILY,
        picking=Picking.LOSER,
        games=2,
    )
    await nights.add(night)
    assert f"night:{night.id}:join" in ids_in(scoreboard(night, NOW))
    await nights.change(night.id, lambda night, now: rules.join(night, BEN))
    await nights.change(night.id, lambda night, now: rules.start(night, ANA.id, now, quick=True))
    night = await nights.change(night.id, lambda night, now: rules.choose(night, ANA.id, 0, "morris"))
    assert (night.stage, await nights.soonest(5)) == (Stage.DEALING, [(night.id, 0)])

    match = rules.new_match(night, {ANA.id: Preferences(), BEN.id: Preferences()}, SEED, NOW)
    await service.open(match, channel_id=CHANNEL)
    night = await nights.change(night.id, lambda night, now: rules.dealt(night, match))
    assert (night.stage, night.match_id) == (Stage.PLAYING, match.id)
    seating.resign(match, BEN.id, NOW)
    await nights.change(night.id, lambda night, now: rules.score(night, match, CHANNEL, now))
    await nights.change(night.id, lambda night, now: night.set_board(Post(CHANNEL, 900, night.edition)))

    (night,) = await nights.naming(BEN.id)
    assert (night.stage, night.totals, night.choosers) == (Stage.CHOOSING, [2, 0], [BEN])
    assert night.board.message_id == 900
    assert "**Ana** · 2 points" in scoreboard(night, NOW, [BEN.id]).text
    await nights.forget(night.id)
    assert await nights.in_server(GUILD) == []


async def test_it_keeps_settings(database):
    directory = Directory(database)
    await directory.set_preferences(ANA.id, Preferences(Notify.DM, (22, 7)))
    await directory.set_mailbox(ANA.id, Mailbox(channel_id=80))
    await directory.set_server(GUILD, ServerSettings(channels=(CHANNEL,), language="ro"))
    assert (await directory.preferences(ANA.id)).quiet_hours == (22, 7)
    assert (await directory.mailbox(ANA.id)).channel_id == 80
    assert (await directory.server(GUILD)).channels == (CHANNEL,)
