from games.core.rounds import Round, after_throw, pressed, rejoined, round_of, thrower, unready


def test_everyone_may_press_until_they_have():
    assert unready(round_of([0, 1, 2])) == (0, 1, 2)
    assert unready(pressed(round_of([0, 1, 2]), 1)) == (0, 2)


def test_a_throw_waits_for_every_earlier_seat():
    round = pressed(pressed(round_of([0, 1, 2]), 2), 1)
    assert thrower(round) is None
    round, order = pressed(round, 0), []
    while (seat := thrower(round)) is not None:
        order.append(seat)
        round = after_throw(round)
    assert (order, round) == ([0, 1, 2], Round())


def test_the_order_of_presses_leaves_no_trace():
    round = round_of([0, 1, 2])
    assert pressed(pressed(round, 1), 2) == pressed(pressed(round, 2), 1)


def test_a_seat_that_is_left_out_holds_nobody_up():
    assert thrower(pressed(round_of([1, 2]), 1)) == 1


def test_a_seat_rejoins_only_if_its_place_is_still_to_come():
    round = pressed(round_of([3]), 3)
    assert rejoined(round, 2, after=1) == Round(due=(2, 3), ready=(3,))
    assert rejoined(round, 0, after=1) == round
