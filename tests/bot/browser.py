"""The playground in real Chromium, in a window the size of a phone."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE_MS = 40_000


class Phone:
    def __init__(self, page):
        self.page, self.log = page, page.get_by_role("log")

    def _act(self, deed):
        """Do something, and wait until the page shows what the bot made of it."""
        with self.page.expect_response(lambda response: response.url.endswith("/action")):
            deed()
        self.page.wait_for_timeout(700)

    def command(self, name, value=None):
        """`value` is for the command's one required option."""
        self.page.get_by_role("textbox", name="Message").fill(f"/{name}")
        self.page.get_by_role("option", name=f"/{name} ").first.click()
        if value is not None:
            self.page.keyboard.type(str(value))
        self._act(self.page.get_by_role("button", name="Send").click)

    def button(self, name):
        return self.log.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def press(self, name):
        self._act(self.button(name).click)

    def pick(self, menu, item):
        self.log.get_by_role("combobox", name=menu).last.click()
        self._act(self.page.get_by_role("option", name=item).first.click)

    def become(self, person):
        self._act(lambda: self.page.get_by_role("combobox", name="Viewing as").select_option(label=person))

    def picture(self, alt):
        return self.log.get_by_alt_text(alt).last

    def sees(self, text):
        expect(self.log).to_contain_text(text, timeout=PATIENCE_MS)


@contextmanager
def playground(height=900, scale=1):
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as demo, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
            page = browser.new_page(viewport={"width": 420, "height": height}, device_scale_factor=scale)
            page.set_default_timeout(PATIENCE_MS)
            page.goto(json.loads(demo.stdout.readline())["url"])
            phone = Phone(page)
            phone.sees("Viewing as")
            # The page refuses a press while it is still fetching its first pictures and menus.
            page.wait_for_timeout(1500)
            yield phone
        finally:
            demo.terminate()
