import pytest

from tests.bot.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
async def mover(club):
    """Has one day for a move in a rated duel."""
    await club.start("morris", club.ana, club.ben)
    return (await club.awaited())[0]


async def check_time_left(club, hours):
    for seconds, has_run_out in ((hours * HOUR - 1, False), (2, True)):
        await club.wait(seconds)
        assert any(player.overdue for player in (await club.match()).players) == has_run_out


async def test_short_holidays_add_only_their_own_length_to_a_turn(club, mover):
    for _ in range(4):
        await club.wait(5 * HOUR)
        await club.slash(mover, "away", days=1)
        await club.wait(HOUR)
        answer = await club.slash(mover, "away", days=0)
    assert "30: 30" in answer.text
    await check_time_left(club, 4)


async def test_a_clock_goes_on_from_where_it_stood_and_the_reminder_waits_for_that(club, mover):
    await club.wait(17 * HOUR)
    await club.slash(mover, "away", days=2)
    since = len(club.env.http_requests)
    await club.wait(2 * DAY)
    assert not club.notifications(mover, since)
    await club.wait(2 * HOUR)
    assert len(club.notifications(mover, since)) == 1
    await check_time_left(club, 5)


async def test_a_correction_costs_no_day_and_keeps_the_clock_stopped(club, mover):
    await club.wait(20 * HOUR)
    await club.slash(mover, "away", days=30)
    await club.wait(HOUR)
    assert "30: 27" in (await club.slash(mover, "away", days=3)).text
    await check_time_left(club, 3 * 24 + 4)


async def test_a_turn_that_begins_in_a_holiday_has_all_of_its_time_afterwards(club, mover):
    other = club.ben if mover is club.ana else club.ana
    await club.slash(other, "away", days=2)
    await club.wait(10 * HOUR)
    await club.move(mover)
    await check_time_left(club, 38 + 24)


async def test_short_holidays_add_up_and_a_refusal_says_what_is_possible(club):
    assert "up to 30 days" in (await club.slash(club.ana, "away", days=31)).text
    for _ in range(3):
        await club.slash(club.ana, "away", days=1)
        await club.wait(8 * HOUR)
        await club.slash(club.ana, "away", days=0)
    assert "up to 29 days" in (await club.slash(club.ana, "away", days=30)).text
    await club.slash(club.ana, "away", days=29)
    await club.wait(29 * DAY)
    assert "used all" in (await club.slash(club.ana, "away", days=1)).text
