import os
import re

import pytest
from playwright.sync_api import expect

from tests.bot.browser import CHROMIUM, PATIENCE_MS, playground


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
def test_matches_are_started_and_played_in_the_browser():
    with playground() as phone:
        phone.command("play")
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
        phone.press(re.compile("Ready"))
        phone.picture(re.compile("The pile holds [2-9] cards")).wait_for()
