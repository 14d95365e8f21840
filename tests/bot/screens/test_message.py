import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.matches import lobby
from bot.matches.people import Person
from bot.screens import controls as offered
from bot.screens.controls import Draft, Item, Menu
from bot.screens.message import Button, Message, Select, clipped, length, rows
from bot.screens.picks import blocks_of, pick_of
from bot.screens.table import thread_name
from bot.screens.words import Words, literal

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
mischief = st.text(st.sampled_from("\\*_~`|<>[]()#-@:/ \n\u202ea😀"), max_size=32)


def keys(count):
    return rows(Button("x", str(number)) for number in range(count))


def test_a_message_holds_forty_components_and_no_more():
    assert Message(*keys(32)).blocks
    with pytest.raises(ValueError, match="too many components"):
        Message(*keys(33))


@pytest.mark.parametrize(
    ("block", "fault"),
    [
        ("😀" * 2001, "too much text"),
        ((Button("x", "a"), Button("y", "a")), "a custom id twice"),
        ((Button("x", "a" * 101),), "too long a custom id"),
        (Select("a", "x", [Item("x", str(number)) for number in range(26)]), "too many choices"),
    ],
)
def test_what_discord_would_refuse_is_refused_here(block, fault):
    with pytest.raises(ValueError, match=fault):
        Message(block)


@seeded
@given(mischief)
def test_no_name_can_format_mention_or_start_a_line(name):
    unescaped = re.sub(r"\\.", "x", literal(name))
    assert not set(unescaped) & set("\\*_~`|<[]\n\u202e")
    assert not re.search("@(?!\u200b)|://", unescaped)


@seeded
@given(mischief, st.integers(1, 40))
def test_clipping_fits_and_never_splits_a_character(text, most):
    short = clipped(text, most)
    assert length(short) <= most
    assert text.startswith(short.removesuffix("…"))


def test_every_kind_of_control_comes_back_as_its_pick():
    many = [f"keep:{number}" for number in range(30)]
    controls = [
        offered.Button("a", "swap:QS:2H"),
        offered.Button("b", Draft("")),
        Menu("c", [Item(action, action) for action in many]),
    ]
    buttons, first, second = blocks_of(controls, "m")

    def pressed(control, *values):
        return pick_of(control.id.removeprefix("m:"), values)

    assert [pressed(button) for button in buttons] == ["swap:QS:2H", Draft("")]
    assert [pressed(menu, item.pick) for menu in (first, second) for item in menu.items] == many


@pytest.mark.parametrize("unseen", ["\u202e", "\u2067", "\u200f", "\n", "\x85"])
def test_a_thread_name_loses_what_would_turn_or_break_it(unseen):
    match = lobby.new_lobby("chess", Person(1, f"Ana{unseen}nib", "en"), guild_id=1)
    lobby.join(match, Person(2, unseen, "en"))
    assert thread_name(match) == "Chess · Ana nib, Player 2"


def test_a_negative_number_has_a_true_minus_sign():
    assert Words()("trick-points", points=-10) == "−10 points"
    assert Words("ro")("trick-points", points=-1200) == "−1.200 de puncte"
