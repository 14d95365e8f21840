import os
import re

import pytest
from playwright.sync_api import expect

from tests.bot.browser import CHROMIUM, PATIENCE_MS, playground

pytestmark = [
    pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed"),
    # One browser at a time.
    pytest.mark.xdist_group("browser"),
]


def test_matches_are_started_and_played_in_the_browser():
    with playground() as phone:
        expect(phone.log).not_to_contain_text("TestBot")
        phone.pick("Choose a game", "Snakes and Ladders")
        phone.become("Ben")
        phone.press("Join")
        phone.become("Ana")
        phone.press("Start")
        phone.press(re.compile("Roll"))
        phone.become("Ben")
        phone.press(re.compile("Roll"))
        phone.sees("Ana throws")
        phone.sees("Ben throws")
        expect(phone.picture("Ice blocks")).to_have_js_property("naturalWidth", 800, timeout=PATIENCE_MS)

        # A live table turns its cards with no press and no refresh.
        phone.command("play")
        phone.pick("Choose a game", "Egyptian Ratscrew")
        phone.press("Add computer")
        phone.press("Options")
        phone.pick(re.compile("Daily"), "Live")
        phone.press("Start")
        phone.sees("due in 2 minutes")
        phone.press(re.compile("Ready"))
        phone.picture(re.compile("The pile holds [2-9] cards")).wait_for()


def test_a_hand_comes_by_dm_and_is_played_there_hours_later():
    with playground() as phone:
        phone.pick("Choose a game", "Oh Hell")
        phone.press("Add computer")
        phone.press("Add computer")
        phone.press("Start")
        hand = phone.log.get_by_role("article").filter(has_text="Your DM from Parlour")
        expect(hand).to_contain_text("due in 24 hours", timeout=PATIENCE_MS)

        phone.command("skip", 19)
        expect(hand).to_contain_text("Your time is running out.", timeout=PATIENCE_MS)
        expect(phone.log.get_by_text("in 5 hours")).to_have_count(2)
        expect(phone.log).not_to_contain_text("Go to the table")

        phone.press(re.compile("Bid [01]"))
        phone.picture(re.compile("Deal 2 of 5")).wait_for()
        phone.press("Rules")
        expect(hand).to_have_count(2, timeout=PATIENCE_MS)

        phone.become("Ben")
        phone.picture(re.compile("Deal 2 of 5")).wait_for()
        expect(hand).to_have_count(0)
