import pytest

from bot.matches.people import Pace
from bot.matches.time_control import TimeControl, clock_for
from games.core.types import Refusal
from games.registry import game_of


@pytest.mark.parametrize(
    ("typed", "seconds", "written", "pace"),
    [
        ("3+2", (180, 2), "3+2", Pace.LIVE),
        (" 15 + 10 ", (900, 10), "15+10", Pace.LIVE),
        ("5", (300, 0), "5+0", Pace.LIVE),
        ("1,5|1", (90, 1), "90s+1", Pace.LIVE),
        ("90min+30s", (5400, 30), "90+30", Pace.LIVE),
        ("3D+12H", (259_200, 43_200), "3d+12h", Pace.DAILY),
        ("1h+1h", (3600, 3600), "1h+1h", Pace.DAILY),
        ("7d", (604_800, 0), "7d+0", Pace.DAILY),
    ],
)
def test_a_clock_is_read_as_people_write_it(typed, seconds, written, pace):
    control = TimeControl.parse(typed)
    assert (control.bank, control.increment) == (1000 * seconds[0], 1000 * seconds[1])
    assert (str(control), control.pace) == (written, pace)
    assert TimeControl.parse(written) == control


@pytest.mark.parametrize(
    ("game", "typed", "reason"),
    [
        *[
            ("chess", typed, "unknown-clock")
            for typed in ("", "blitz", "3+", "-3+2", "3+2+1", "٣+٢", "9" * 400)
        ],
        *[("chess", typed, "clock-out-of-range") for typed in ("0+5", "29s", "61d", "1d+8d")],
        ("ludo", "3+2", "takes-no-clock"),
    ],
)
def test_a_wrong_clock_is_refused_with_its_cause(game, typed, reason):
    with pytest.raises(Refusal) as refused:
        clock_for(game_of(game), typed)
    assert refused.value.reason == reason
