"""What people type into `/move` and `/roll` that is not plain notation."""

import re

import pytest

from bot.matches.model import Cause, Motion
from bot.screens.typed_words import meaning_of
from tests.bot.discord_ui.playing import duel

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.mark.parametrize(
    ("texts", "meaning"),
    [
        ("resign|I resign.|RESIGNS|/resign|resing|i give up|cedez|mă predau|ma dau batut", "resign"),
        ("draw|Draw?|offer draw|I offer a draw|½-½|remiza|Propun remiză", "draw"),
        ("undo|takeback|take-back|take my move back please|undo my last move|înapoi", "take-back"),
        ("e4|Nf3|32-28|roll|pass|stop|bank|QS|1 2|keep 1 2 1 2||the|?", None),
    ],
)
def test_a_word_is_known_as_people_type_it(texts, meaning):
    assert {text: meaning_of(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), meaning)


@pytest.mark.parametrize("game", ["chess", "yams", "eights"])
async def test_resign_asks_first_whoever_is_to_move(club, game):
    mover, waiting = await duel(club, game)
    assert "Cancel" in (await club.slash(mover, "move", move="resign")).labels
    asked = await club.slash(waiting, "move", move="I give up")
    assert (await club.match()).is_open
    await club.confirm(waiting, asked)
    match = await club.match()
    assert match.cause is Cause.RESIGNATION
    assert match.result.places[match.seat_of(mover.id)] == 1


async def test_a_draw_is_offered_and_accepted_in_words(club):
    white, black = await duel(club)
    await club.slash(white, "move", move="draw")
    assert (await club.match()).proposal.motion is Motion.DRAW
    await club.click(black, await club.slash(black, "move", move="accept"), "Agree")
    assert (await club.match()).cause is Cause.DRAW


async def test_undo_asks_for_a_take_back_once_there_is_a_move(club):
    white, black = await duel(club)
    assert "does not offer it" in (await club.slash(white, "move", move="undo")).text
    await club.slash(white, "move", move="e4")
    await club.slash(white, "move", move="undo")
    await club.click(black, club.table, "Agree")
    assert (await club.match()).log_length == 0


async def test_in_crazy_eights_draw_is_about_a_card(club):
    mover, waiting = await duel(club, "eights")
    assert "not your turn" in (await club.slash(waiting, "move", move="draw")).text
    while "draw" not in (match := await club.match()).game.legal(match.state, match.awaited[0]):
        await club.move()
    (mover,) = await club.awaited()
    await club.slash(mover, "move", move="draw")
    assert (await club.services.store.log(1))[match.log_length].action == "draw"


async def test_a_sum_of_dice_shows_each_kind_and_adds_up(club):
    await club.slash(club.ana, "roll", dice="2d6 + 1d20 - d4 + 3")
    shown = re.search(
        r"(\d) (\d) \(d6\) \+ (\d+) \(d20\) - (\d) \(d4\) \+3\*\*, (-?\d+) in all", club.public()[-1].text
    )
    first, second, twenty, four, total = map(int, shown.groups())
    assert total == first + second + twenty - four + 3
