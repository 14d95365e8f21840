from msgspec.structs import replace

from games.cards.kems import DEAL_BEATS, GAME
from games.cards.kems_beat import Gesture, Move, by_rank, seen_in_hand, team_of
from tests.helpers import seeded, started


def stock(state):
    held = [card for player in state.players for card in player.hand]
    return sorted([*held, *state.table, *state.stock, *state.swept])


def secret_cards(state, seat):
    if state.over:
        return list(state.stock)
    others = [other for other in range(4) if other != seat]
    seen = {card for other in others for card in seen_in_hand(state.history, other)}
    held = [card for other in others for card in state.players[other].hand]
    return [*state.stock, *(card for card in held if card not in seen)]


def disguise(state, seat, rng):
    """Other hidden cards, and other signals, decoys and sealed choices too."""
    hidden = secret_cards(state, seat)
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    gestures = list(Gesture)

    def changed(player):
        return replace(
            player,
            hand=by_rank([other.get(card, card) for card in player.hand]),
            whim=rng.getrandbits(32),
            has_picked_signal=rng.random() < 0.5,
            contra=rng.choice([None, *gestures]),
            move=Move(rng.choice(gestures)) if player.move or player.call else None,
            call=None,
        )

    return replace(
        state,
        stock=tuple(other[card] for card in state.stock),
        players=tuple(player if at == seat else changed(player) for at, player in enumerate(state.players)),
        signals=tuple(
            signal if seat is not None and team == team_of(seat) else rng.choice(gestures)
            for team, signal in enumerate(state.signals)
        ),
    )


def hard_cases():
    """The last beat of the last deal, with every gesture made, every hand watched and long scores."""
    state, chance = replace(started(GAME, target="20"), deal=60, scores=(-12, 19)), seeded()
    for beat in range(DEAL_BEATS - 1):
        for seat in range(4):
            move = Move(list(Gesture)[beat % 8], state.table[seat], state.players[seat].hand[beat % 4])
            state = GAME.play(state, seat, move.action, chance).state
    yield 4, {"target": "20"}, state
