"""Over every game: a message that is not drawn again is still true, and offers exactly the legal moves."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.matches import clocks, lobby, proposals, seating, turns
from bot.matches.model import Motion
from bot.matches.outbox import Outbox
from bot.matches.revisions import hand_revision
from bot.matches.time import DAY, HOUR, MINUTE, Instant
from bot.screens.hand import hand
from bot.screens.message import Picture, Select
from bot.screens.picks import DRAFT
from bot.screens.table import table
from bot.services.matches import settle
from games.core.chance import seed_from
from games.core.timing import stamped
from games.core.types import THEN, Refusal
from games.registry import BOX, family_of, game_of
from tests.bot.household import GUILD, PEOPLE
from tests.conformance.probes import probe

POSTS = Outbox(1)
CARD_GAMES = [game_id for game_id in BOX if family_of(game_id) == "cards"]


class Sitting:
    """A match whose messages are drawn only when delivery would draw them."""

    def __init__(self, game_id):
        self.now, self.rng, self.shown = Instant(10**12), Random(game_id), {}
        self.match = lobby.new_lobby(game_id, PEOPLE[0], guild_id=GUILD)
        for person in PEOPLE[1 : min(4, game_of(game_id).players[-1])]:
            lobby.join(self.match, person)
        lobby.start(self.match, PEOPLE[0].id, seed_from("true hands"), self.now)
        # The seed's line is for newcomers, and stays true on a table that keeps it a little longer.
        for player in self.match.players:
            player.has_acted = True

    def change(self, deed):
        """Make a change as the service does."""
        match = self.match
        match.version += 1
        try:
            deed()
        except Refusal:
            return
        settle(match, self.now)
        if match.table_version == match.version:
            match.changed_at = self.now.running

    def play(self, seat, action):
        if self.match.players[seat].is_computer:
            action = stamped(action, self.now.wall) if self.match.game.timer else action
            turns.play(self.match, seat, action, self.now, by_bot=True)
        else:
            turns.press(self.match, self.match.people[seat], None, action, self.now.wall, self.now)

    def step(self):
        deeds = {self.move: 20, self.go_away: 1, self.wait: 2, self.propose: 1, self.leave_or_return: 1}
        self.change(self.rng.choices(list(deeds), list(deeds.values()))[0])

    def move(self):
        if not self.match.actors:
            return self.leave_or_return()
        seat = self.rng.choice(self.match.actors)
        return self.play(seat, self.rng.choice(self.match.game.legal(self.match.state, seat)))

    def go_away(self):
        person = self.rng.choice(list(self.match.people.values()))
        until = self.now.running + self.rng.choice([0, DAY])
        seating.follow_preferences(
            self.match, person.id, replace(person.preferences, away_from=self.now.running, away_until=until)
        )

    def wait(self):
        """Until the time chosen, or until the match is due if that is sooner."""
        until = self.now.running + self.rng.choice([MINUTE, 9 * HOUR, 2 * DAY])
        due = clocks.due_at(self.match, self.now, 0)
        self.now = Instant(max(self.now.wall, min(until, due or until)))
        if due and due <= self.now.running:
            clocks.run_out(self.match, self.now)

    def propose(self):
        person = self.rng.choice(list(self.match.people.values()))
        self.match.mark_table_stale()
        if standing := self.match.proposal:
            proposals.vote(self.match, person, standing.version, self.rng.random() < 0.7, (), self.now)
        else:
            proposals.propose(self.match, person, Motion.PAUSE, (), self.now)

    def leave_or_return(self):
        self.match.mark_table_stale()
        gone = [player.person for player in self.match.players if not player.is_here]
        if gone or not self.match.actors:
            seating.come_back(self.match, (gone or PEOPLE)[0], self.now)
        else:
            seating.leave(self.match, self.rng.choice(list(self.match.people.values())).id)

    def messages(self):
        """For the table and each hand: its seat, what stands in Discord, and what is true now."""
        match = self.match
        self.shown = {seat: each for seat, each in self.shown.items() if seat in (None, *match.people)}
        for seat in (None, *(match.people if match.has_hands else ())):
            revision = match.table_version if seat is None else hand_revision(match, seat)
            fresh = table(match, POSTS, self.now) if seat is None else hand(match, POSTS, seat, self.now)
            if self.shown.get(seat, (None,))[0] != revision:
                self.shown[seat] = revision, fresh
            yield seat, self.shown[seat][1], fresh


def statements(message):
    """All but the news, which tells of the past."""
    shown = (block.alt if isinstance(block, Picture) else block for block in message.blocks[1:])
    return [line for block in shown for line in (block.splitlines() if isinstance(block, str) else [block])]


def picks(message):
    rows = [block for block in message.blocks if not isinstance(block, str | Picture)]
    menus = [row for row in rows if isinstance(row, Select)]
    ids = [getattr(button, "id", "") for row in rows if row not in menus for button in row]
    return {each.split(":", 3)[3] for each in ids if each.startswith("m:")} | {
        item.pick for menu in menus if menu.id.startswith("m:") for item in menu.items
    }


@pytest.mark.parametrize("game_id", BOX)
def test_every_message_that_is_left_standing_is_true_and_offers_the_legal_moves(game_id):
    sitting = Sitting(game_id)
    match = sitting.match
    for _ in range(120 if match.has_hands else 40):
        if not match.is_open:
            break
        sitting.step()
        for seat, shown, fresh in sitting.messages():
            assert statements(shown) == statements(fresh)
            if seat is not None:
                legal = set(match.game.legal(match.state, seat)) if seat in match.actors else set()
                offered = picks(shown)
                whole = {pick.split(THEN)[0] for pick in offered if not pick.startswith(DRAFT)}
                assert whole < legal if any(pick.startswith(DRAFT) for pick in offered) else whole == legal


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_what_a_seat_may_not_know_never_has_its_hand_drawn_again(game_id):
    sitting, disguise = Sitting(game_id), probe(game_id, "disguise")
    match = sitting.match
    for _ in range(25):
        sitting.change(sitting.move)
        real = match.state
        for seat in match.people:
            before = hand_revision(match, seat)
            match.set_state(disguise(real, seat, sitting.rng))
            assert hand_revision(match, seat) == before
            match.set_state(real)


def test_a_new_signal_reaches_the_partner_alone_even_while_they_wait():
    sitting = Sitting("kems")
    match = sitting.match
    sitting.change(lambda: sitting.play(2, "pass:wink"))
    before = [match.table_version, *(hand_revision(match, seat) for seat in (1, 2, 3))]
    signal = next(each for each in match.game.legal(match.state, 0) if each.startswith("signal"))
    sitting.change(lambda: sitting.play(0, signal))
    after = [match.table_version, *(hand_revision(match, seat) for seat in (1, 2, 3))]
    assert [old != new for old, new in zip(before, after, strict=True)] == [False, False, True, False]
    text = hand(match, POSTS, 2, sitting.now).text
    assert "changes your team’s signal" in text and f"{signal.partition(':')[2].title()}**" in text


@pytest.mark.parametrize(("game_id", "actions"), [("kems", ["pass:wink"]), ("ratscrew", ["begin", "hit"])])
def test_a_hands_picture_does_not_show_who_else_has_chosen(game_id, actions):
    sitting = Sitting(game_id)
    match = sitting.match

    def drawn():
        (picture,) = [each for each in hand(match, POSTS, 0, sitting.now).blocks if isinstance(each, Picture)]
        return hand_revision(match, 0), picture.draw()

    before = drawn()
    for start in actions:
        action = next(each for each in match.game.legal(match.state, 1) if each.startswith(start))
        sitting.change(lambda action=action: sitting.play(1, action))
    assert 1 not in match.awaited and drawn() == before
