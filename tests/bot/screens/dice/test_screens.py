import pytest

from bot.screens.controls import Button, Menu
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words
from games.core.types import Refusal
from games.registry import game_of
from tests.games.dice.helpers import after
from tests.helpers import started


def shown(game_id, *moves, language="en", **options):
    game = game_of(game_id)
    state = after(game, started(game, **options), *moves)
    return screen_of(game_id), scene_of(game, options, state, None), Words(language, game_id, ("Ana", "Bo"))


def typed(text, game_id, *moves, **options):
    screen, scene, words = shown(game_id, *moves, **options)
    return screen.understand(scene, text, words)


def button_labels(game_id, *moves, **options):
    screen, scene, words = shown(game_id, *moves, **options)
    return [control.label for control in screen.offer(scene, words) if isinstance(control, Button)]


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("keep 6 6", "keep:66"),
        ("6,1,6", "keep:166"),
        ("throw 1 2", "keep:366"),
        ("Throw all", "keep:"),
        ("full house", "free:full"),
        ("three of a kind", "free:three"),
        ("6s", "free:sixes"),
        ("down ones", "down:ones"),
        ("Yams (up)", "up:yams"),
    ],
)
def test_yams_understands_dice_and_boxes(text, action):
    assert typed(text, "yams", "roll 12366") == action


@pytest.mark.parametrize(
    ("text", "action"), [("tin 6 6", "keep:66"), ("careu", "free:four"), ("keep 6", "keep:6")]
)
def test_romanian_is_understood_without_accents_and_english_beside_it(text, action):
    assert typed(text, "yams", "roll 12366", language="ro") == action


@pytest.mark.parametrize(("text", "reason"), [("ones", "ambiguous"), ("throw 5", "dice-not-there")])
def test_what_cannot_be_meant_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        typed(text, "yams", "roll 12366")


@pytest.mark.parametrize(
    ("game_id", "moves", "text", "action"),
    [
        ("10000", ["roll 11123"], "bank", "bank"),
        ("10000", ["roll 11123"], "roll", "keep:111"),
        ("10000", ["roll 12236"], "keep 1", "roll"),
        ("ship", ["roll 65461"], "keep 6 5 4 6", "keep:6"),
        ("ship", ["roll 65461"], "throw 1", "keep:6"),
        ("ship", ["roll 65461"], "stop", "stop"),
        ("pokerdice", [], "bet 2", "stake:2"),
        ("pokerdice", ["stake:1 12366"], "keep 1 2 3 6 6", "stop"),
        ("blackjack", ["roll 123"], "hit", "add:1"),
        ("blackjack", ["roll 123"], "add 2", "add:2"),
        ("blackjack", ["roll 123"], "stand", "stop"),
        ("nofive", [], "throw", "roll"),
    ],
)
def test_each_game_understands_its_own_words(game_id, moves, text, action):
    assert typed(text, game_id, *moves) == action


def test_the_classic_sheet_has_chance_in_both_languages():
    assert typed("chance", "yams", "roll 12366", sheet="classic") == "free:chance"
    assert typed("sansa", "yams", "roll 12366", sheet="classic", language="ro") == "free:chance"


def test_a_button_says_what_it_would_do():
    assert button_labels("10000", "roll 11123") == ["Bank 1,000", "Throw 2 dice"]
    assert button_labels("ship", "roll 65433") == ["Sail 6 miles", "Keep 3, throw 1 die", "Throw 2 dice"]


def test_the_likeliest_keep_is_the_first_button():
    assert button_labels("yams", "roll 22455")[0] == "Keep 2 2 5 5, throw 1 die"
    assert button_labels("yams", "roll 13456")[0] == "Keep 3 4 5 6, throw 1 die"


def test_the_31_keeps_of_five_different_dice_need_only_one_menu():
    screen, scene, words = shown("pokerdice", "stake:1 12346")
    assert [len(control.items) for control in screen.offer(scene, words) if isinstance(control, Menu)] == [25]


def test_the_table_names_the_hand_the_hand_to_beat_and_the_throws_left():
    screen, scene, words = shown("pokerdice", "stake:1 12346", "keep: 44422", "stop", "roll 66123")
    assert screen.status(scene, words) == ["To beat: a full house, 4s over 2s, by Ana.", "1 throw left."]
    assert "The dice show 1 2 3 6 6. The hand: two 6s (6 6 3 2 1)." in screen.describe(scene, words)


def test_no_five_is_described_throw_by_throw():
    screen, scene, words = shown("nofive", "roll 2356 25")
    assert screen.describe(scene, words).endswith("Ana: 9 (9). The last throws of Ana: 2 3 5 6; 2 5.")
