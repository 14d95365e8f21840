"""A whole match of each game by presses, with nothing leaked on the way."""

import json
import re

import pytest

from bot.screens.cards.naming import SUIT_SIGNS
from games.core.cards import CARD_BY_CODE, PACK
from games.core.playthrough import Playthrough
from games.registry import BOX, family_of, game_of
from tests.conformance.probes import probe

CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9JQKA])([CDHS♣♦♥♠])(?![0-9A-Za-z])")
SUIT_CODES = {sign: suit.code for suit, sign in SUIT_SIGNS.items()}
SHUFFLE_DRAWS = 20


def cards_in(payload):
    found = CARD.findall(json.dumps(payload, ensure_ascii=False).replace("\\n", " "))
    return {CARD_BY_CODE[rank + SUIT_CODES.get(suit, suit)] for rank, suit in found}


@pytest.mark.parametrize("game_id", [game_id for game_id in BOX if family_of(game_id) != "cards"])
async def test_a_whole_match_on_the_table(club, game_id):
    await club.start(game_id, club.ana, computers=1)
    assert (await club.play_out()).cause == "played-out"
    assert len(club.public()) == 1
    assert "🥇" in club.table.text
    assert club.dms(club.ana) == []


@pytest.mark.parametrize("game_id", [game_id for game_id in BOX if family_of(game_id) == "cards"])
async def test_a_whole_match_from_the_dms_sends_nobody_a_hidden_card(club, game_id):
    await club.start(game_id, club.ana, club.ben, computers=game_of(game_id).players[0] - 2)
    seated, read, sent = await club.seated(), 0, []
    dm_seats = {str(club.users[member.id].dm_channel.id): seat for seat, member in seated.items()}
    presser = None
    while True:
        match = await club.match()
        for call in (call for call in club.env.http_requests[read:] if call.method != "PUT"):
            kind, place = call.path.split("/")[1:3]
            viewer = presser if kind in ("interactions", "webhooks") else dm_seats.get(place)
            sent.append((match.log_length, viewer, cards_in(call.json)))
        read = len(club.env.http_requests)
        if not match.is_open:
            break
        presser = next((seat for seat in match.awaited if seat in seated), None)
        await (club.wait(7) if presser is None else club.move(seated[presser]))

    assert "🥇" in club.table.text
    known = known_cards(match, await club.services.store.log(match.id), [None, *seated])
    assert [(length, viewer) for length, viewer, cards in sent if not cards <= known[length][viewer]] == []
    assert any(cards and len(known[length][viewer]) < len(PACK) for length, viewer, cards in sent)


def known_cards(match, log, viewers):
    """After each action, what each viewer has been able to see in this deal or the one before."""
    secret_cards = probe(match.game_id, "secret_cards")
    replay = Playthrough(match.game, len(match.players), match.options, match.seed)

    def seen(viewer):
        return set(PACK) - set(secret_cards(replay.state, viewer))

    earlier, now = {viewer: set() for viewer in viewers}, {viewer: seen(viewer) for viewer in viewers}
    known = [now]
    for entry in log:
        draws, before = replay.chance.draws, replay.state
        replay.play(*entry)
        if replay.chance.draws - draws >= SHUFFLE_DRAWS:
            # The hands of a deal that is over are no secret.
            hands = [match.game.hand(match.game.view(before, seat)) for seat in range(replay.players)]
            earlier = {viewer: now[viewer].union(*hands) for viewer in viewers}
            now = {viewer: set() for viewer in viewers}
        now = {viewer: now[viewer] | seen(viewer) for viewer in viewers}
        known.append({viewer: earlier[viewer] | now[viewer] for viewer in viewers})
    return known
