"""Holds what is stored against what people pressed, and against what they were shown."""

from itertools import takewhile

from bot.bench.crowd import version_of
from bot.screens.cards.naming import card_names
from bot.screens.message import LONGEST_ALT, clipped
from bot.screens.naming import match_words
from bot.screens.screen import scene_of, screen_of
from games.core.playthrough import Playthrough
from games.core.timing import unstamped


def alt_of(message):
    return next((part["items"][0]["description"] for part in message.parts if "items" in part), None)


def described(match, state, seat):
    """A picture's description. A hand with nothing to decide shows only its cards, if it has any."""
    scene, words = scene_of(match.game, match.options, state, seat), match_words(match, "en")[1]
    if seat is not None and (actors := match.game.actors(state)) and seat not in actors:
        cards = match.game.hand(scene.view)
        return words("trick-hand", cards=card_names(cards, words)) if cards else None
    return clipped(screen_of(match.game_id).describe(scene, words), LONGEST_ALT)


def check_log(match, log, moves):
    """No answered move is lost, none is applied twice, and what it showed is what a replay gives."""
    replay = Playthrough(match.game, len(match.players), match.options, match.seed)
    first = min((move.before.log_length for move in moves), default=len(log))
    states, applied_at, last_choice = [], {}, {}
    for index, (seat, action) in enumerate(log):
        if index >= first and not match.game.forced_action(replay.state):
            # A press counts for the seat's first choice after it was made, and for no later one.
            presses = [
                move
                for move in moves
                if (move.use.seat, move.use.pick) == (seat, unstamped(action)[0])
                and last_choice.get(seat, -1) < move.before.log_length <= index
            ]
            assert presses, f"{match}: action {index} was applied twice, or made by nobody"
            applied_at |= {id(move): index for move in presses}
            last_choice[seat] = index
        replay.play(seat, action)
        states.append(replay.state)
    assert replay.state == match.state

    for move in moves:
        if move.is_shown:
            assert id(move) in applied_at, f"{match}: {move.use.custom_id} was answered and then lost"
            reader = move.use.seat if match.has_hands else None
            since = states[applied_at[id(move)] :]
            pictures = (described(match, state, reader) for state in since)
            assert not match.is_open or alt_of(move.press.shown) in pictures, f"{match}: a throw has changed"


def is_highlight(message):
    """Whether a message is the line that a replaced table has shrunk to. A bare alert has no parts."""
    return message.parts and not any("custom_id" in part or "items" in part for part in message.parts)


def check_messages(match, log, histories):
    """One table and one hand a seat, and none of them out of date."""
    in_channel, *dms = histories
    tables = [each for each in in_channel if not is_highlight(each)]
    assert len(tables) == 1, f"{match} has {len(tables)} tables"
    if not match.is_open:
        assert any(part.get("label") == "Rematch" for part in tables[0].parts)
    elif not match.has_hands:
        version = max(map(version_of, tables[0].parts))
        assert version == max(match.players[seat].fresh_from for seat in match.actors), (
            f"{match}: the table is behind"
        )
        assert alt_of(tables[0]) == described(match, match.state, None), f"{match}: the table is behind"
    else:
        assert alt_of(tables[0]) == described(match, match.state, None), f"{match}: the table is behind"
        assert [len(dm) for dm in dms] == [1] * len(dms), f"{match}: a hand is missing or there twice"
        for seat, (hand,) in enumerate(dms):
            assert alt_of(hand) in hands_since_last_change(match, log, seat), (
                f"{match}: hand {seat} is behind"
            )
            if seat in match.awaited:
                version = max(map(version_of, hand.parts))
                assert version == match.players[seat].fresh_from, f"{match}: hand {seat} is behind"


def hands_since_last_change(match, log, seat):
    """What a seat's hand may show: any moment since its cards changed, or its turn began or ended."""
    game, replay = match.game, Playthrough(match.game, len(match.players), match.options, match.seed)
    states = [replay.state]
    for entry in log:
        replay.play(*entry)
        states.append(replay.state)

    def facts(state):
        # A forced action is played in the commit that leads to it, so it is nobody's turn.
        has_turn = seat in game.waiting_for(state) and not game.forced_action(state)
        return list(game.hand(game.view(state, seat))), has_turn

    for state in takewhile(lambda state: facts(state) == facts(match.state), reversed(states)):
        yield described(match, state, seat)
