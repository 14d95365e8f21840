"""When a live table offers to make a person's steps that have no choice."""

from bot.matches.model import Assist, Match, Player

OFFERED_FOR = 3
"""Whoever has made so many presses beside the offer likes to throw their own dice."""


def is_offered(match: Match) -> bool:
    """Whether an awaited person faces one of their first such steps. In a hand, having none is a secret."""
    game = match.game
    if not (match.is_live and match.takes_help) or match.has_hands or game.timer or game.duel:
        return False
    by_hand = [seat for seat in match.phones if _throws_by_hand(match.players[seat])]
    if game.pure_luck and not by_hand[1:]:
        # Or nobody would have anything left to press, and the match would be over at once.
        return False
    return any(
        match.players[seat].presses < OFFERED_FOR and len(game.legal(match.state, seat)) == 1
        for seat in match.awaited
        if _throws_by_hand(match.players[seat])
    )


def _throws_by_hand(player: Player) -> bool:
    return not player.is_computer and player.assist is Assist.OFF
