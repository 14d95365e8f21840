"""Wrote `frozen/10da45e/`. It runs only against commit 10da45e.

Copy this folder into a checkout of that commit, and there run `python -m tests.released.make_10da45e`.
"""

import asyncio
import re
import tempfile
from pathlib import Path

from bot.matches.people import Preferences
from bot.screens.custom_id import CustomId
from tests.released import SECOND
from tests.released.freezing import Recorder, freeze_interfaces
from tests.released.server import ABROAD, NAMES

FEATURES = ("results", "cup", "sign-up", "league", "side", "daily", "night", "lesson")
MATCHES = ("rated", "invitation", "code", "open-code", "holiday", "plans", "late", "cards", "dice", "panels")
CHANNELS = (*FEATURES, *MATCHES, ABROAD)
IN_THE_FIRST_RELEASE = {"back", "matches", "night-drawn", "night-pick", "privacy", "unqueue", "vote"}
"""The verbs of custom ids that need not be frozen again."""
ONLY_FOR_CROWDS = {"cup-standings"}


class Maker(Recorder):
    async def newest_match(self, name):
        return max(await self.services.store.ids_naming(self.users[name].id))

    async def admin_page(self, prefix):
        return await self.press("Ana", await self.slash("Ana", "panels", "admin"), prefix)

    async def code_of_lobby(self, name, channel, game):
        await self.slash(name, channel, "play", game=game)
        self.matches[channel] = await self.newest_match(name)
        return re.search(r"code:(\S+)", (await self.on_table(name, channel, "code")).text)[1]

    async def results(self):
        await self.press("Ana", await self.admin_page("results"), "results-channel", self.channels["results"])
        await self.admin_page("results")
        await self.start("rated", "morris", ("Eva", "Fin"))
        await self.press("Fin", await self.behind_more("Fin", "rated", "resign"), "resign")

    async def a_timeout(self):
        await self.start("late", "draughts", ("Eva", "Fin"))
        await self.env.advance_time(86400 + 1)

    async def tournaments(self):
        """A knockout whose first match is over, and whose second is one move from mate."""
        for channel, game, format, people in (
            ("sign-up", "morris", "swiss", ("Eva", "Fin")),
            ("league", "morris", "round-robin", ("Eva", "Fin", "Gus")),
            ("cup", "chess", "knockout", NAMES[:4]),
        ):
            board = await self.slash("Ana", channel, "tournament", game=game, format=format)
            series_id = self.notes[channel] = int(board.controls("cup:")[0]["custom_id"].split(":")[1])
            for name in people:
                await self.on_table(name, channel, f"cup:{series_id}:join")
            if channel != "sign-up":
                await self.on_table("Ana", channel, f"cup-organise:{series_id}:start")
        await self.env.advance_time(60)
        first, self.matches["cup"] = sorted({await self.newest_match(name) for name in NAMES[:4]})
        await self.type_moves(first, "cup", "f3", "e5", "g4", "Qh4")
        await self.type_moves(self.matches["cup"], "cup", "f3", "e5", "g4")
        self.matches["cup-won"] = first
        panel = await self.on_table("Ana", "cup", f"cup-panel:{series_id}:main")
        await self.press("Ana", panel, f"cup-panel:{series_id}:match")
        await self.admin_page("organisers")

    async def type_moves(self, match_id, channel, *moves):
        for move in moves:
            match = (await self.services.store.load(match_id)).match
            await self.type_move(match, channel, move)
            assert (await self.services.store.load(match_id)).match.log_length > match.log_length

    async def games_alone(self):
        """In each, Ana has finished and Ben has made one move."""
        await self.start("side", "ship", key="side-by-side")
        await self.press(
            "Ana", await self.admin_page("daily-admin"), "daily-admin:channel", self.channels["daily"]
        )
        for channel in ("side", "daily"):
            for name in ("Ana", "Ben"):
                if channel == "side":
                    own = await self.on_table(name, channel, "side")
                else:
                    own = await self.slash(name, channel, "daily", game="ship")
                await (self.play_on(name, own) if name == "Ana" else self.press(name, own, "m:"))
                self.matches[f"{channel}-{name}"] = await self.newest_match(name)
        await self.press("Cleo", await self.slash("Cleo", "lesson", "learn", game="ship"), "m:")
        self.matches["lesson"] = await self.newest_match("Cleo")

    async def ways_to_meet(self):
        await self.slash("Cleo", "invitation", "play", game="chess", opponent=self.members["Dan"])
        self.matches["invitation"] = await self.newest_match("Cleo")
        await self.slash("Hana", ABROAD, "join", code=await self.code_of_lobby("Gus", "code", "chess"))
        await self.on_table("Gus", "code", f"lobby:{self.matches['code']}:start")
        await self.type_moves(self.matches["code"], "code", "f3", "e5")
        self.notes["code"] = await self.code_of_lobby("Gus", "open-code", "chess")
        board = await self.slash("Eva", "night", "night", games=2, picking="host")
        self.notes["night"] = int(board.controls("night:")[0]["custom_id"].split(":")[1])
        await self.on_table("Gus", "night", f"night:{self.notes['night']}:join")
        await self.on_table("Eva", "night", f"night:{self.notes['night']}:quick")
        await self.on_table("Eva", "night", "night-pick", "chess")
        self.matches["night"] = await self.newest_match("Eva")

    async def slow_play(self):
        await self.start("plans", "chess", ("Gus", "Hana"), pace="none")
        await self.type_moves(self.matches["plans"], "plans", "f3", "e5")
        match = (await self.services.store.load(self.matches["plans"])).match
        black = self.names[match.people[1].id]
        await self.slash(black, "plans", "move", move="if g4 then Qh4")
        await self.behind_more(black, "plans", "plans")
        await self.behind_more(black, "plans", "queue")
        await self.start("holiday", "chess", ("Dan", "Fin"))
        match = (await self.services.store.load(self.matches["holiday"])).match
        self.notes["away"] = self.awaited(match)
        await self.slash(self.notes["away"], "holiday", "away", days=10)

    async def open_every_panel(self):
        await self.start("cards", "ohhell", ("Eva", "Gus", "Hana"), key="quick")
        while not any(seen.controls("forced") for seen in self.messages):
            match = (await self.services.store.load(self.matches["cards"])).match
            name = self.awaited(match)
            await self.press(name, self.public(name)[-1], "m:")
        await self.behind_more("Eva", "cards", "log")
        await self.on_table("Eva", "cards", "hand")
        await self.start("dice", "yams", ("Gus", "Hana"))
        await self.on_table("Gus", "dice", "more")
        await self.behind_more("Eva", "rated", "replay")
        await self.slash("Ana", "panels", "play", game="yams")
        options = await self.on_table("Ana", "panels", f"lobby:{await self.newest_match('Ana')}:options")
        await self.press("Ana", options, "save-defaults")
        for page in ("defaults", "server"):
            await self.admin_page(page)
        await self.slash("Ana", "panels", "rules", game="yams")
        await self.press("Fin", await self.slash("Fin", "panels", "privacy"), "privacy-ask")
        for command in (
            "play",
            "help",
            "matches",
            "settings",
            "stats",
            "leaderboard",
            "history",
            "lobbies",
            "next",
        ):
            await self.slash("Eva", "panels", command)
        question = next(seen for seen in self.panels if seen.controls("zone"))
        await self.press(self.owner(question), question, "zone", "UTC")


async def freeze_bot(file):
    async with Maker(f"sqlite:///{file}", CHANNELS) as maker:
        for user in maker.users.values():
            await maker.services.settings.set_preferences(user.id, Preferences(text_only=True))
        for scene in (
            maker.results,
            maker.a_timeout,
            maker.tournaments,
            maker.games_alone,
            maker.ways_to_meet,
            maker.slow_play,
            maker.open_every_panel,
        ):
            await scene()
            await maker.env.advance_time(60)
        # Whoever was present is called only once they have left.
        await maker.env.advance_time(900)
        ids = {part["custom_id"] for seen in maker.messages + maker.panels for part in seen.controls()}
        missing = {kind.verb for kind in CustomId.__subclasses__()} - {each.split(":")[0] for each in ids}
        assert missing <= IN_THE_FIRST_RELEASE | ONLY_FOR_CROWDS, missing
        maker.freeze(SECOND, file)


if __name__ == "__main__":
    freeze_interfaces(SECOND)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(freeze_bot(Path(folder, "parlour.db")))
