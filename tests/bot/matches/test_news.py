"""Over every game: a person is shown all that has happened since their own last press."""

from random import Random

import pytest

from bot.matches import lobby, turns
from bot.matches.model import Assist, Attendance, Cause
from bot.matches.outbox import Outbox
from bot.matches.people import PRESENT_FOR
from bot.matches.results import outcome_of, places_of
from bot.matches.time import Instant
from bot.screens import sections
from bot.screens.hand import hand
from bot.screens.message import Picture
from bot.screens.move_log import move_log
from bot.screens.naming import match_words
from bot.screens.screen import screen_of
from bot.screens.table import table
from games.core.chance import seed_from
from games.core.playthrough import Playthrough
from games.core.types import ranked
from games.registry import BOX, family_of, game_of
from tests.bot.household import GUILD, PEOPLE

PRESSES = 25


def started(game_id, now):
    people = PEOPLE[: max(game_of(game_id).players[0], 2)]
    match = lobby.new_lobby(game_id, people[0], guild_id=GUILD)
    for person in people[1:]:
        lobby.join(match, person)
    lobby.start(match, people[0].id, seed_from("news"), now)
    return match


def random_presses(match, now, rng):
    """Each press in turn, as its seat and the length of the log before it."""
    for _ in range(PRESSES):
        if not match.is_open:
            return
        seat, now, before = rng.choice(match.awaited), Instant(now.wall + 2 * PRESENT_FOR), match.log_length
        match.version += 1
        turns.press(
            match, match.people[seat], None, rng.choice(match.game.legal(match.state, seat)), now.wall, now
        )
        turns.play_what_needs_nobody(match, now)
        yield seat, before


@pytest.mark.parametrize("game_id", BOX)
def test_everything_since_ones_own_press_is_told_or_counted(game_id):
    match, rng = started(game_id, now := Instant(10**12)), Random(game_id)
    match.players[0].assist = Assist.OFF if match.game.timer else Assist.FORCED
    replay, words = (
        Playthrough(match.game, len(match.players), match.options, match.seed),
        match_words(match, "en")[0],
    )
    events, pressed_at = [], {}
    for seat, before in random_presses(match, now, rng):
        pressed_at[seat] = before
        for entry in match.unsaved[len(events) :]:
            replay.play(*entry)
            events.append(replay.events)
        for reader, start in pressed_at.items():
            seen = [event for step in events[start:] for event in step if event.visible_to(reader)]
            expected = [line for event in seen if (line := screen_of(game_id).narrate(event, words))]
            text = hand(match, Outbox(1), reader, now).text
            missing = [line for line in expected if line not in text]
            assert not missing or ("⋯" in text and expected[0] in text and expected[-1] in text), (
                reader,
                missing,
            )


@pytest.mark.parametrize("game_id", [each for each in BOX if family_of(each) == "cards"])
def test_the_public_log_tells_no_secret_event(game_id):
    match = started(game_id, now := Instant(10**12))
    list(random_presses(match, now, Random(0)))
    replay, plain = (
        Playthrough(match.game, len(match.players), match.options, match.seed),
        match_words(match, "en")[1],
    )
    events = list(replay.events)
    for entry in match.unsaved:
        replay.play(*entry)
        events += replay.events
    public = [screen_of(game_id).narrate(each, plain) for each in events if not each.secret_for]
    expected = [line for text in public if text for line in text.replace("**", "").splitlines() if line]
    shown = move_log(match, match.unsaved, "en").text.replace("\\", "").splitlines()[1:]
    assert shown == expected


def test_a_leaver_whose_computer_wins_comes_last_in_text_picture_and_ratings():
    match = started("snakes", now := Instant(10**12))
    while match.is_open:
        turns.play(match, match.awaited[0], "roll", now)
    winner = match.result.places.index(1)
    match.players[winner].attendance = Attendance.LEFT
    turns.finish(match, match.game.result(match.state), Cause.PLAYED_OUT, now)

    expected = ranked([seat != winner for seat in range(2)]).places
    assert match.result.places == places_of(match) == outcome_of(match).places == expected
    name, plain = match.players[1 - winner].person.name, match_words(match, "en")[1]
    assert sections.places(match, plain)[0].startswith("🥇") and name in sections.places(match, plain)[0]
    (picture,) = [each for each in table(match, Outbox(1), now).blocks if isinstance(each, Picture)]
    assert picture.alt.splitlines() == sections.places(match, plain)
    assert picture.draw().startswith(b"\x89PNG")
