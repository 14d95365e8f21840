import pytest

from bot.features.review.screens import review
from bot.matches import lobby
from bot.matches.model import Player
from bot.matches.people import Person
from bot.screens.message import Link, Picture
from bot.screens.words import LANGUAGES, Words
from games.core.playthrough import Entry, Playthrough
from games.registry import game_of
from games.review import Moment
from games.review.judge import Unit
from games.review.moments import JUDGES
from games.simulation import sample


def match_of(played):
    match = lobby.new_lobby(played.game.id, Person(1, "Ana"), guild_id=1)
    match.players += [Player(None) for _ in range(played.players - 1)]
    match.options, match.seed = dict(played.options), played.chance.seed
    match.set_state(played.state)
    return match


def links(message):
    rows = [block for block in message.blocks if isinstance(block, tuple)]
    return [button.url for row in rows for button in row if isinstance(button, Link)]


@pytest.mark.parametrize("game_id", JUDGES)
def test_each_moment_is_shown_as_its_player_saw_it(game_id):
    game = game_of(game_id)
    played = sample(game, game.players[0], actions=40)
    replay, moments, views = Playthrough(game, played.players, played.options, played.chance.seed), [], []
    for at, entry in enumerate(played.log):
        if entry.seat == 0 and len(moments) < 3:
            moments.append(Moment(at, entry.action, game.legal(replay.state, 0)[-1], 1.5, Unit.POINTS))
            views.append(replay.view(0))
        replay.play(*entry)

    message = review(match_of(played), played.log, 0, moments[::-1], "en", text_only=False)
    pictures = [block for block in message.blocks if isinstance(block, Picture)]
    assert [picture.draw.view for picture in pictures] == views
    assert len({picture.name for picture in pictures}) == message.text.count("about 1.5 points") == 3
    in_words = review(match_of(played), played.log, 0, moments, "ro", text_only=True)
    assert in_words.text.count("cam 1,5 puncte") == 3
    assert not any(isinstance(block, Picture) for block in in_words.blocks)


def test_chess_links_to_the_position_before_the_move():
    played, log = sample(game_of("chess"), 2, actions=0), [Entry(0, "e2e4"), Entry(1, "f7f5")]
    message = review(
        match_of(played), log, 1, [Moment(1, "f7f5", "e7e5", 1.04, Unit.PAWNS)], "en", text_only=False
    )
    assert "about one pawn" in message.text
    fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR_b_KQkq_-_0_1"
    assert links(message) == [f"https://lichess.org/analysis/standard/{fen}?color=black"]


@pytest.mark.parametrize(("game_id", "said"), [("yams", "no costly choice"), ("goose", "no choices")])
def test_a_review_says_when_there_was_nothing_to_find(game_id, said):
    message = review(match_of(sample(game_of(game_id), 2, actions=0)), [], 0, [], "en", text_only=False)
    assert said in message.text and not links(message)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_unit_has_words_of_its_own(language):
    assert len({Words(language)(f"review-{unit}", cost=2) for unit in Unit}) == len(Unit)
