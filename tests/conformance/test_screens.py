"""Every game can be read and played within Discord's limits, in every language."""

from dataclasses import replace
from random import Random

import pytest

from bot.matches.calls import Call, CallReason
from bot.matches.lobby import new_lobby
from bot.matches.model import Attendance, Cause, Motion, Phase, Player, Proposal
from bot.matches.outbox import Outbox
from bot.matches.people import Person, Preferences
from bot.matches.time import Instant
from bot.matches.turns import finish
from bot.screens.controls import MENU_ITEMS, ROW_BUTTONS, Button, Draft
from bot.screens.hand import hand
from bot.screens.naming import match_words
from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.table import table
from bot.screens.variants import variant_name
from bot.screens.words import LANGUAGES
from games.core.timing import unstamped
from games.core.types import THEN, Refusal, Result
from games.opponents.base import Level
from games.registry import family_of
from rendering.theme import WIDTH
from tests.conformance.matches import decided, played, some_moments, viewers
from tests.conformance.probes import probe
from tests.conformance.shown import picture, texts, words_for
from tests.helpers import Scripted, picks_of

# Of a message's 40 components, the table and the hand keep 10 for themselves.
GAME_COMPONENTS = 30


@pytest.fixture(params=LANGUAGES)
def words(request, game):
    return words_for(game, request.param)


def check_limits(controls):
    components = in_row = 0
    buttons = [control.pick for control in controls if isinstance(control, Button)]
    assert len(set(buttons)) == len(buttons)
    for control in controls:
        if isinstance(control, Button):
            assert 0 < len(control.label) <= 80
            components += 1 + (in_row % ROW_BUTTONS == 0)
            in_row += 1
        else:
            assert 0 < len(control.placeholder) <= 140
            assert 0 < len(control.items) == len({item.pick for item in control.items})
            assert all(0 < len(item.label) <= 100 >= len(item.description or "") for item in control.items)
            components += 2 * -(-len(control.items) // MENU_ITEMS)
            in_row = 0
        assert all(len(pick.text if isinstance(pick, Draft) else pick) <= 60 for pick in picks_of(control))
    assert components <= GAME_COMPONENTS


def within_reach(game, scene, words):
    screen, reached, drafts, seen = screen_of(game.id), set(), {""}, set()
    for _ in range(probe(game.id, "MOST_PICKS", 2)):
        seen |= drafts
        picks = set()
        for draft in drafts:
            controls = screen.offer(replace(scene, draft=draft), words)
            check_limits(controls)
            picks.update(pick for control in controls for pick in picks_of(control))
        reached |= {action for pick in picks if not isinstance(pick, Draft) for action in pick.split(THEN)}
        drafts = {pick.text for pick in picks if isinstance(pick, Draft)} - seen
        if reached >= set(scene.legal):
            break
    return reached


def acting_scenes(game, each):
    """Each scene from which somebody may act or queue an action."""
    for moment in some_moments(game.id, each):
        actors = game.actors(moment.state)
        for seat in actors[:1]:
            yield scene_of(
                game, moment.options, moment.state, seat if game.has_hands(moment.options) else None
            )
            if game.premoves:
                waiting = (seat + 1) % moment.players
                view = game.view(moment.state, waiting)
                if premoves := game.premoves(view, waiting):
                    yield Scene(view, waiting, premoves)


def test_the_box_can_name_and_teach_the_game(game, words):
    assert len(words("name")) <= 40
    assert len(words("tagline")) <= 80
    assert len(words("rules")) <= 2600
    assert words.has("aliases")
    assert words.has("quick") == game.has_quick
    for option in game.options:
        assert len(words(f"option-{option.name}")) <= 40
        for value in option.choices:
            assert value.isdecimal() or len(words(f"option-{option.name}-{value}")) <= 58
            if words.has(f"rules-{option.name}-{value}"):
                assert len(words(f"name-{option.name}-{value}")) <= 40
                assert len(words(f"rules-{option.name}-{value}")) <= 2600


def test_words_fit_their_places(game, words):
    for moment in some_moments(game.id, 6):
        for viewer in viewers(game, moment):
            description, status, standings, controls = texts(game, moment, viewer, words)
            assert 0 < len(description) <= 1024
            assert len("".join(status)) <= 900
            assert all(len(standing) <= 60 for standing in standings)
            check_limits(controls)


def person_at(seat, words):
    return Person(seat, "_" * 32, words.language, Preferences(text_only=seat == 0))


def match_at(game, moment, words):
    match = new_lobby(game.id, person_at(0, words), guild_id=2**62, language=words.language)
    match.id, match.version, match.table_version, match.seed = 10**9, 10**5, 10**5, bytes(32)
    match.players = [Player(person_at(seat, words), turn=1) for seat in range(moment.players)]
    match.options, match.phase = moment.options, Phase.PLAYING
    match.set_state(moment.state)
    return match


def test_the_fullest_table_and_hand_fit_a_message(game, words):
    for moment in some_moments(game.id, 2):
        match = match_at(game, moment, words)
        match.players[-1].attendance = Attendance.AWAY
        match.proposal = Proposal(Motion.TAKE_SEAT, person_at(moment.players, words), 0, 1, [])
        match.tell(moment.events * 12)
        if result := game.result(moment.state):
            finish(match, result, Cause.PLAYED_OUT, Instant(0))
        calls = [Call(seat, 0, CallReason.REMINDER) for seat in match.awaited]
        # A message checks Discord's limits as it is built.
        shown = [table(match, Outbox(1), Instant(0), calls=calls)]
        for seat in match.people if match.has_hands else ():
            shown.append(
                hand(match, Outbox(1), seat, Instant(0), notice=words("dms-closed"), refreshable=True)
            )
        assert all(variant_name(match.options, words) in message.text for message in shown)


def status_of(game, moment, words):
    return screen_of(game.id).status(scene_of(game, moment.options, moment.state, None), words)


def test_a_table_that_was_played_out_gives_no_instructions(game):
    """Whatever the status said while there was something to do is gone."""
    words = words_for(game)
    for _, (*earlier, last) in played(game.id):
        asked = {
            line for moment in [*earlier[:10], *earlier[-10:]] for line in status_of(game, moment, words)
        }
        assert not asked & set(status_of(game, last, words))
        assert not screen_of(game.id).offer(scene_of(game, last.options, last.state, None), words)


def test_a_table_that_was_given_up_gives_no_instructions(game):
    for _, moments in played(game.id)[:2]:
        for moment in moments[:-1][:: len(moments) // 3 + 1]:
            match = match_at(game, moment, words_for(game))
            finish(match, Result((), tuple(range(1, moment.players + 1))), Cause.RESIGNATION, Instant(0))
            text = table(match, Outbox(1), Instant(0)).text
            assert [
                line for line in status_of(game, moment, match_words(match, "en")[0]) if line in text
            ] == []


def test_final_scores_have_units_and_tell_different_places_apart(game, words):
    final = screen_of(game.id).final
    assert final or game.duel or family_of(game.id) == "cards"
    for match, _ in played(game.id) if final else ():
        told = [final(match.view(), seat, words) for seat in range(match.players)]
        assert all(len(text) <= 80 and any(map(str.isalpha, text)) for text in told)
        assert len(set(zip(told, match.result.places, strict=True))) == len(set(told))


def test_every_event_can_be_told(game, words):
    events = list({event: None for _, moments in played(game.id) for m in moments for event in m.events})
    one_of_each = {type(event): event for event in events}.values()
    for event in [*one_of_each, *Random(0).sample(events, min(len(events), 400))]:
        line = screen_of(game.id).narrate(event, words)
        assert line is None or 0 < len(line) <= 500


def test_the_controls_offer_exactly_the_legal_actions(game):
    for number, scene in enumerate(acting_scenes(game, 4)):
        offered = set(scene.legal) - probe(game.id, "belated", lambda scene: set())(scene)
        assert within_reach(game, scene, words_for(game, LANGUAGES[number % 2])) == offered


def test_a_label_can_be_typed_back(game, words):
    screen, rng = screen_of(game.id), Random(0)
    for scene in acting_scenes(game, 3):
        for action in rng.sample(list(scene.legal), min(len(scene.legal), 3)):
            label = screen.label(scene, action, words)
            assert 0 < len(label) <= 100
            assert screen.understand(scene, label, words) == action


def test_whatever_is_typed_is_played_or_refused_in_words(game, words):
    screen, rng = screen_of(game.id), Random(0)
    seen = sorted({unstamped(entry.action)[0] for match, _ in played(game.id) for entry in match.log})
    for moment in some_moments(game.id, 2):
        for seat in game.actors(moment.state)[:1]:
            scene = scene_of(game, moment.options, moment.state, seat)
            for text in ["", "?", "² ٣", "9" * 200, "@everyone **x**", *rng.sample(seen, min(len(seen), 4))]:
                try:
                    action = screen.understand(scene, text, words)
                    if action not in scene.legal:
                        game.play(moment.state, seat, action, Scripted())
                except Refusal as refusal:
                    assert words.refusal(refusal)
                else:
                    assert action in scene.legal


def test_a_hint_can_be_put_into_words(game):
    for _, choice in decided(game.id, Level.HARD):
        for language in LANGUAGES:
            assert choice.reason is None or words_for(game, language)(
                f"hint-{choice.reason}", **choice.details
            )


def test_pictures_suit_a_phone(game):
    # Matches begin much alike, so only the first is drawn at its start.
    starts = [moments[0] for _, moments in played(game.id)[1:]]
    for number, moment in enumerate(moment for moment in some_moments(game.id, 1) if moment not in starts):
        for viewer in viewers(game, moment)[:2]:
            canvas = picture(game, moment, viewer, words_for(game, LANGUAGES[number % 2]))
            assert canvas.width == WIDTH
            assert canvas.height <= 1000
            assert len(canvas.png()) <= 150_000
