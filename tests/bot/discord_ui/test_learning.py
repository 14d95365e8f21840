"""`/learn` and Review, as players see them."""

import pytest

from bot.features.review.service import Reviewer
from bot.matches.people import Preferences
from bot.screens.words import LANGUAGES, Words
from games.lessons.registry import lesson_of
from games.registry import BOX
from tests.bot.club import HOUR, Seen
from tests.bot.discord_ui import side_by_side
from tests.bot.discord_ui.playing import resigned


async def play_to_the_end(club, member, seen):
    """Everything that a lesson says, and its last screen."""
    said = [seen.text]
    for _ in range(100):
        if not seen.moves:
            return "\n".join(said), seen
        seen = await club.press_any(member, seen)
        said.append(seen.text)
    raise AssertionError("the lesson did not end")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_lesson_tells_every_rule_and_ends_without_a_trace(club, language):
    await club.services.settings.set_preferences(club.ana.id, Preferences(language=language, text_only=True))
    words = Words(language)
    for game_id in BOX:
        said, last = await play_to_the_end(club, club.ana, await club.slash(club.ana, "learn", game=game_id))
        assert [rule for rule in lesson_of(game_id).rules if words(f"lesson-{rule}") not in said] == []
        assert words("learn-play") in last.labels, game_id
        assert await club.services.store.count_open_for(club.ana.id) == 0
        assert not await club.commands_of("lessons").lessons.is_new_to(club.ana.id, game_id)
    assert club.public() == club.dms(club.ana) == []
    assert await club.services.store.ids_naming(club.ana.id) == [len(BOX)]
    assert words("stats-none-own-here").split("`")[0] in (await club.slash(club.ana, "stats")).text
    await club.click(club.ana, last, words("learn-play"))
    assert "Join" in club.table.labels


@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize(
    ("typed", "name", "rule"),
    [
        ("checkers", "English checkers", "Jump forwards over a piece"),
        ("yahtzee", "Classic Yams", "**Chance** takes any dice"),
        ("macao", "Crazy Eights", "unless they pass it on"),
    ],
)
async def test_a_variant_stays_the_same_from_its_rules_through_its_lesson_to_its_lobby(
    club, typed, name, rule
):
    rules = await club.slash(club.ana, "rules", game=typed)
    assert name in (await club.click(club.ana, rules, "Learn to play")).text
    said, last = await play_to_the_end(club, club.ana, await club.slash(club.ana, "learn", game=typed))
    assert name in last.text and rule in said
    await club.click(club.ana, last, "Play for real")
    has_it = club.table if "Rules" in club.table.labels else await club.click(club.ben, club.table, "Options")
    assert (await club.click(club.ben, has_it, "Rules")).text == rules.text


@pytest.mark.usefixtures("blank_pictures")
async def test_a_lobby_teaches_its_own_variant_and_the_daily_says_that_it_has_none(club):
    await club.lobby("yahtzee", club.ana)
    options = await club.click(club.ana, club.table, "Options")
    assert "Classic Yams" in (await club.click(club.ana, options, "Learn to play")).text
    assert "no daily challenge in Classic Yams" in (await club.slash(club.ben, "daily", game="yahtzee")).text


async def test_a_lesson_in_a_dm_that_is_left_ends_and_is_offered_again(club):
    ana = club.users[club.ana.id]
    first = Seen.of((await ana.slash("learn", game="goose")).response)
    assert "🎓" in first.text and first.alt
    second = Seen.of((await ana.click(first.message, custom_id=first.moves[0]["custom_id"])).response)
    assert "throws" in second.text
    await club.wait(HOUR + 1)
    assert await club.services.store.count_open_for(club.ana.id) == 0
    assert await club.commands_of("lessons").lessons.is_new_to(club.ana.id, "goose")


async def test_whoever_has_finished_a_match_is_not_new_to_its_game(club):
    await resigned(club, "morris", club.ana, club.ben)
    assert not await club.commands_of("lessons").lessons.is_new_to(club.ben.id, "morris")
    assert await club.commands_of("lessons").lessons.is_new_to(club.ben.id, "chess")


async def test_a_review_finds_ones_own_blunder_once_and_not_one_that_was_made_for_one(club, monkeypatch):
    await club.start("chess", club.ana, club.ben)
    white, black = (await club.seated()).values()
    for member, move in zip((white, black) * 2, ("f3", "e5", "g4", "Qh4"), strict=True):
        await club.slash(member, "move", move=move)
    run, jobs = club.services.thinker.run, []
    monkeypatch.setattr(
        club.services.thinker, "run", lambda job, owner: jobs.append(job) or run(job, owner=owner)
    )
    offer = club.table

    assert "you made none" in (await club.click(club.cleo, offer, "Review")).text
    for _ in range(2):
        seen = await club.click(white, offer, "Review")
        assert "**Your move 2:**" in seen.text and "force a win" in seen.text
        assert seen.message.ephemeral and "Analyse on lichess" in seen.labels
    assert len(jobs) == 1

    match, log = await club.match(), await club.services.store.log(club.match_id)
    match.players[0].made_for = [0, 2]
    assert await Reviewer(club.services.thinker).moments(match, log, 0, white.id) == []


async def test_a_review_waits_while_others_still_play_the_same_luck(club):
    await side_by_side.spare_pictures(club)
    await side_by_side.start(club, "ship", club.ana, club.ben)
    assert "Review" not in (await side_by_side.play(club, club.ana)).labels
    await side_by_side.play(club, club.ben)
    own = await club.click(club.ana, side_by_side.board(club), "My game")
    assert "### Ship" in (await club.click(club.ana, own, "Review")).text
    assert "side by side · <t:" in (await club.slash(club.dan, "history")).text
