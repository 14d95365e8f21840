"""Moves, plans, holidays, timeouts, leaving, deletions, errors and restarts, in a seeded jumble."""

from collections import Counter
from random import Random

import pytest
from simcord.components import walk_components
from sqlalchemy import select

from bot.discord_ui.transport.layout import components_of
from bot.discord_ui.transport.messenger import DiscordMessenger
from bot.matches import plans
from bot.matches.model import Phase
from bot.matches.revisions import hand_revision
from bot.matches.time import Instant
from bot.screens.hand import hand
from bot.screens.message import FIRST_MARK
from bot.screens.table import table
from bot.storage.tables import matches
from games.registry import BOX, game_of
from tests.bot.club import DAY, HOUR, TEXT, Seen

pytestmark = pytest.mark.usefixtures("blank_pictures")

SEEDS = 4
STEPS = 90
OFFERS = ("forced:", "more-time:", "claim:")
FAULTS = [
    ("*", "/channels/*/messages*", 500, 0),
    ("*", "/channels/*/messages*", 403, 50013),
    ("POST", "/channels/*/messages", 403, 50007),
    ("PATCH", "/channels/*/messages/*", 400, 50083),
    ("POST", "/channels/*/messages", 403, 200000),
    ("POST", "/interactions/*", 404, 10062),
    ("POST", "/users/@me/channels", 403, 40003),
]


class Mayhem:
    def __init__(self, club, seed):
        self.club, self.rng, self.ids, self.deleted = club, Random(seed), [], set()
        self.done = Counter()

    async def open(self, game_id):
        people = self.rng.sample(self.club.members, 2)
        await self.club.start(game_id, *people, computers=game_of(game_id).players[0] - 2)
        self.ids.append(self.club.match_id)

    def seen(self, post):
        channels = [self.club.channel, *(user.dm_channel for user in self.club.users.values())]
        found = (
            each for channel in channels for each in channel.history() if post and each.id == post.message_id
        )
        return next(map(Seen.of, found), None)

    async def step(self):
        club = self.club
        club.match_id = self.rng.choice(self.ids)
        loaded, seated = await club.services.store.load(club.match_id), await club.seated()
        if not loaded.match.is_open:
            return
        member = self.rng.choice(await club.awaited() or list(seated.values()))
        deeds = {
            self.move: 10,
            self.move_under_next: 3,
            self.plan: 2,
            self.answer_offer: 2,
            self.go_away: 0.7,
            self.wait: 2.5,
            self.leave: 0.5,
            self.delete: 1,
            self.fail: 2,
            self.restart: 0.4,
        }
        (deed,) = self.rng.choices(list(deeds), list(deeds.values()))
        await deed(loaded, member)

    async def press(self, member, seen, custom_id):
        actor = member if seen.message.guild else self.club.users[member.id]
        return await actor.click(seen.message, custom_id=custom_id)

    async def move(self, loaded, member):
        shown = self.seen(loaded.posts.table)
        if not shown or loaded.posts.lost:
            await member.slash(self.club.channel, "board", match=str(loaded.match.id))
        elif shown.controls("back:"):
            await self.press(member, shown, f"back:{loaded.match.id}")
        elif buttons := self.buttons(self.seen(loaded.posts.hands.get(member.id)) or shown):
            await self.press(member, *self.rng.choice(buttons))
        elif choices := await member.autocomplete(
            self.club.channel, "move", "move", "", match=str(loaded.match.id)
        ):
            await member.slash(self.club.channel, "move", move=self.rng.choice(choices)["value"])

    def buttons(self, seen):
        return [(seen, control["custom_id"]) for control in seen.moves if "options" not in control]

    async def move_under_next(self, loaded, member):
        if answer := (await member.slash(self.club.channel, "next")).response:
            for _, custom_id in self.buttons(Seen.of(answer))[:1]:
                await member.click(answer, custom_id=custom_id)
                self.done["next"] += 1

    async def plan(self, loaded, member):
        """Prepare a reply in whichever duel is under way."""
        for match_id in self.ids:
            match = (await self.club.services.store.load(match_id)).match
            for seat in (seat for seat in match.people if plans.can_plan(match, seat)):
                move = self.rng.choice(match.game.legal(match.state, 1 - seat))
                after = plans.state_after(match, [move])
                for reply in match.game.actions(after, seat)[:1]:
                    planner = next(each for each in self.club.members if each.id == match.people[seat].id)
                    line = f"if {move} then {reply}"
                    await planner.slash(self.club.channel, "move", move=line, match=str(match_id))
                    planned = (await self.club.services.store.load(match_id)).match.players[seat].plans
                    self.done["plan"] += bool(planned)

    async def answer_offer(self, loaded, member):
        """Take up whatever any table or hand offers about forced cards or an opponent who is late."""
        for match_id in self.ids:
            loaded = await self.club.services.store.load(match_id)
            for member in (each for each in self.club.members if loaded.match.find_seat(each.id) is not None):
                seen = self.seen(loaded.posts.hands.get(member.id) or loaded.posts.table)
                offers = [each for verb in OFFERS for each in seen.controls(verb)] if seen else []
                if offers:
                    custom_id = self.rng.choice(offers)["custom_id"]
                    self.club.time_given[match_id] += custom_id.startswith("more-time:")
                    await self.press(member, seen, custom_id)
                    self.done["offer"] += 1
                    return

    async def go_away(self, loaded, member):
        await member.slash(self.club.channel, "away", days=self.rng.choice([0, 1, 2]))
        self.done["away"] += 1

    async def wait(self, loaded, member):
        await self.club.wait(self.rng.choice([10, 5 * HOUR, 19 * HOUR, DAY + 1]))

    async def leave(self, loaded, member):
        shown = self.seen(loaded.posts.table)
        # A table that has only rung has no controls until it is filled in.
        shown = shown if shown and shown.controls("more:") else None
        if shown and (panel := (await self.press(member, shown, f"more:{loaded.match.id}")).response):
            question = await member.click(
                panel, custom_id=f"{self.rng.choice(['leave', 'resign'])}:{loaded.match.id}"
            )
            if question.response and (seen := Seen.of(question.response)).controls("cancel"):
                await member.click(question.response, label=seen.labels[0])

    async def delete(self, loaded, member):
        if shown := self.seen(self.rng.choice([loaded.posts.table, loaded.posts.hands.get(member.id)])):
            self.deleted.add(shown.id)
            self.club.env.backend.delete_message(shown.message.channel.id, shown.id)

    async def fail(self, loaded, member):
        method, path, status, code = self.rng.choice(FAULTS)
        self.club.env.inject_error(method, path, status=status, code=code, times=self.rng.randint(1, 3))

    async def restart(self, loaded, member):
        await self.club.restart()


@pytest.fixture
def notifications(club, monkeypatch):
    """How often each person was notified between two actions of their seat, pauses and the end apart.

    More time is a new turn, and the call to decide on it is counted by itself.
    """
    club.time_given = Counter()
    counts, send = Counter(), DiscordMessenger.send

    async def counting(messenger, pending, message):
        message_id = await send(messenger, pending, message)
        store, match_id = club.services.store, message.mark - FIRST_MARK
        match, log = (await store.load(match_id)).match, await store.log(match_id)
        in_dm = [id for id, user in club.users.items() if user.dm_channel.id == pending.channel_id]
        for person_id in () if not message.alert else in_dm or message.mentions:
            acted = sum(entry.seat == match.find_seat(person_id) for entry in log)
            turn = acted, club.time_given[match.id], "claim the win" in message.alert
            counts[match.id, person_id, turn, match.resumed_at, match.phase] += 1
        return message_id

    monkeypatch.setattr(DiscordMessenger, "send", counting)
    return counts


def assert_is_true(seen, fresh):
    """Below its news, a message says what a fresh one would, and it offers the same moves."""
    fresh = Seen(None, list(walk_components(components_of(fresh))))
    said, true = (
        [part["content"] for part in each.parts if part["type"] == TEXT][1:] for each in (seen, fresh)
    )
    assert said == true
    assert [each["custom_id"] for each in seen.moves] == [each["custom_id"] for each in fresh.moves]


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_match_gets_stuck_and_everything_catches_up(club, notifications, errors, seed):
    mayhem = Mayhem(club, seed)
    for game_id in list(BOX)[seed::SEEDS]:
        await mayhem.open(game_id)
    for _ in range(STEPS):
        await mayhem.step()
    assert mayhem.done["next"] and mayhem.done.total() > mayhem.done["next"]
    club.env.backend.faults.clear()
    # discord.py itself logs a suggestion that an injected fault kept from being answered.
    errors[:] = [each for each in errors if not ("in autocomplete" in each and "code: 10062" in each)]
    await club.wait(2 * HOUR)

    with club.env.time_context():
        # Only inside the bot's own tasks is the steady clock the simulated one.
        now = Instant(club.services.clock.now().wall, club.services.clock.downtime)
    async with club.services.database.engine.connect() as connection:
        due = dict((await connection.execute(select(matches.c.id, matches.c.due_at))).all())
    for match_id in mayhem.ids:
        loaded = await club.services.store.load(match_id)
        match, posts = loaded.match, loaded.posts
        if match.phase is Phase.PLAYING:
            assert any(match.players[seat].is_here for seat in match.awaited)
            assert due[match_id] > now.running
            assert not posts.lost
        if not posts.lost and posts.table.message_id not in mayhem.deleted:
            expected = table(match, posts, now)
            assert mayhem.seen(posts.table).alt == expected.blocks[1].alt
            assert_is_true(mayhem.seen(posts.table), expected)
            assert posts.table.edition == match.table_version
        for seat, person in match.people.items():
            closed = (await club.services.settings.mailbox(person.id)).closed_until
            if match.has_hands and not closed and (match.is_open or person.id in posts.hands):
                assert posts.hands[person.id].edition == hand_revision(match, seat)
                if posts.hands[person.id].message_id not in mayhem.deleted:
                    assert_is_true(mayhem.seen(posts.hands[person.id]), hand(match, posts, seat, now))
    assert 0 < max(notifications.values()) <= 2
