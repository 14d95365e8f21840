"""Over every game: a person is told what mattered since their own last press."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.matches import lobby, turns
from bot.matches.model import Attendance, Cause
from bot.matches.outbox import Outbox
from bot.matches.people import PRESENT_FOR, Preferences
from bot.matches.results import outcome_of, places_of
from bot.matches.time import Instant
from bot.screens import sections
from bot.screens.hand import hand
from bot.screens.message import Picture
from bot.screens.move_log import move_log
from bot.screens.naming import match_words
from bot.screens.news import count_words, news, story
from bot.screens.screen import screen_of
from bot.screens.table import table
from games.board.ludo import HOME
from games.core.chance import seed_from
from games.core.playthrough import Playthrough
from games.core.timing import stamped
from games.core.types import ranked
from games.registry import BOX, family_of, game_of
from tests.bot.household import GUILD, PEOPLE

PRESSES = 25
AFTER_NF3 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"


def started(game_id, now, people=2, **options):
    people = PEOPLE[: max(game_of(game_id).players[0], people)]
    match = lobby.new_lobby(game_id, people[0], guild_id=GUILD)
    match.chosen = options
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


def while_away(match, now, actions):
    """Seat 0 presses nothing, while every seat is played. Yields the events of each action."""
    rng = Random(match.game_id)
    for _ in range(actions):
        if not match.awaited:
            return
        seat, start = rng.choice(match.awaited), match.journal_length
        action = rng.choice(match.game.legal(match.state, seat))
        turns.play(match, seat, stamped(action, now.wall) if match.game.timer else action, now)
        for other in match.players[1:]:
            other.read_to, other.has_acted = match.journal_length, True
        yield match.news(start, 0)


def shown_to_first_seat(match, now):
    return (hand(match, Outbox(1), 0, now) if match.has_hands else table(match, Outbox(1), now)).text


@pytest.mark.parametrize("game_id", BOX)
def test_after_any_absence_what_mattered_is_told_within_sixty_words(game_id):
    match = started(game_id, now := Instant(10**12), people=min(4, game_of(game_id).players[-1]))
    words, screen, mattered, checked = match_words(match, "en")[0], screen_of(game_id), [], 0
    match.players[0].has_acted = True
    for number, events in enumerate(while_away(match, now, 120)):
        mattered += [each for each in events if each.weight or 0 in each.done_to]
        if 0 not in match.awaited or (number > 20 and number % 3) or len(match.awaited) > 1 > match.has_hands:
            continue
        text, checked = shown_to_first_seat(match, now), checked + 1
        assert count_words(text, words.names) <= 60, text
        for event in mattered:
            is_summed = words.has(f"summed-{event.tag}") or screen.sum_up([event], words)
            named = [words.name(seat) for seat in event.gains or event.done_to]
            story = text.partition("👉")[0]
            assert screen.narrate(event, words) in text or (
                is_summed and all(each in story for each in named)
            )
    assert checked or match.game.pure_luck


def test_every_capture_reaches_its_victim_however_long_they_were_away():
    match = started("ludo", now := Instant(10**12), people=4)
    lost, at_home = Counter(), 4
    for _ in while_away(match, now, 1500):
        if (now_home := match.state.pawns[0].count(HOME)) > at_home:
            lost[match.unsaved[-1].seat] += 1
        at_home = now_home
        if lost.total() >= 6 and match.awaited == (0,):
            break
    assert match.journal_length > len(match.journal) and max(lost.values()) > 1
    text, names = shown_to_first_seat(match, now), match_words(match, "en")[0].names
    for seat, count in lost.items():
        (line,) = [each for each in text.splitlines() if each.startswith(f"{names[seat]} sends ")]
        assert f"{names[0]} ×{count}" in line if count > 1 else names[0] in line
    assert "many ordinary moves" in text and count_words(text, names) <= 60


def test_scores_that_are_summed_up_add_up_to_the_sheet():
    match = started("ship", now := Instant(10**12), people=3)
    list(while_away(match, now, 60))
    words = match_words(match, "en")[0]
    text = news(match, 0, 0, words, ["word " * 55])
    for seat, miles in enumerate(match.state.sheet.totals):
        assert f"{words.name(seat)}: +{miles}" in text


def test_a_short_story_is_told_whole_and_text_only_tells_more():
    match = started("yams", now := Instant(10**12))
    words, told = match_words(match, "en")[0], {}
    for number, _ in enumerate(while_away(match, now, 9), 1):
        told[number] = news(match, 0, 0, words, ())
    assert told[2].splitlines() == story(match, 0, 0, words)[:2]
    assert "ordinary moves" in told[9]
    match.players[0].person = replace(match.people[0], preferences=Preferences(text_only=True))
    assert news(match, 0, 0, words, ()).splitlines() == story(match, 0, 0, words)


@pytest.mark.parametrize(
    ("game_id", "options", "moves", "told"),
    [
        ("chess", {"position": AFTER_NF3}, "b8c6 f1b5 a7a6", ["2… Nc6", "3. Bb5  a6"]),
        ("draughts", {"position": "B:W31,32:B16,17"}, "16-21 32-28", ["1… 16-21", "2. 32-28"]),
        ("draughts", {"variant": "english"}, "11-15 24-20", ["1. 11-15  24-20"]),
    ],
)
def test_moves_are_numbered_from_the_position_that_a_duel_began_with(game_id, options, moves, told):
    match = started(game_id, now := Instant(10**12), **options)
    for action in moves.split():
        turns.play(match, match.awaited[0], action, now)
    assert move_log(match, match.unsaved, "en").text.replace("\\", "").splitlines()[1:-1] == told


def test_moves_marks_the_readers_last_visit():
    match = started("chess", now := Instant(10**12))
    for action in ("e2e4", "e7e5", "g1f3"):
        turns.press(match, match.people[match.awaited[0]], None, action, now.wall, now)
        match.note("hint", 0)

    def told(seat):
        return move_log(match, match.unsaved, "en", seat).text.replace("\\", "").splitlines()[1:-1]

    assert told(0) == ["1. e4  e5", "── Your last visit ──", "2. Nf3"]
    assert told(1) == ["1. e4", "── Your last visit ──", "1… e5", "2. Nf3"]
    assert told(None) == ["1. e4  e5", "2. Nf3"]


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
