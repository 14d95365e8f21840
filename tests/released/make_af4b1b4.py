"""Wrote `frozen/af4b1b4/`. It runs only against commit af4b1b4, whose inner parts it breaks on purpose.

Copy this folder into a checkout of that commit, and there run `python -m tests.released.make_af4b1b4`.
"""

import asyncio
import tempfile
from itertools import cycle
from pathlib import Path
from unittest.mock import AsyncMock, patch

from aiohttp import ServerDisconnectedError
from bot.discord_ui.courier import Courier
from bot.discord_ui.night_courier import NightCourier
from bot.discord_ui.postbox import Postbox
from bot.storage.people import Mailbox

from bot.discord_ui import routing
from bot.matches.people import Notify, Pace, Preferences, ServerSettings
from games.registry import BOX, game_of
from tests.released import FIRST
from tests.released.freezing import Recorder, freeze_interfaces
from tests.released.server import NAMES

NOT_OFFERED = {f"bot.matches.{name}" for name in ("worker", "steward", "alarm", "thinking")}
SCENES = ("lobby", "teams", "rated", "uncounted", "proposal", "deserted", "open-hall", "private", "panels")
NIGHTS = ("gathering", "choosing", "dealing", "playing")
CHANNELS = (*BOX, *SCENES, *NIGHTS)


def reply_lost(send=Postbox.send):
    async def unheard(*arguments, **named):
        await send(*arguments, **named)
        raise ServerDisconnectedError

    return patch.object(Postbox, "send", unheard)


def failing(owner, method):
    return patch.object(owner, method, AsyncMock(side_effect=ServerDisconnectedError))


def crashed():
    return patch.object(Courier, "deliver", AsyncMock())


class Maker(Recorder):
    async def hand_over(self, channel):
        """Play until somebody else is to act."""
        first = match = (await self.services.store.load(self.matches[channel])).match
        while match.awaited and match.awaited == first.awaited:
            name = self.names[match.people[match.awaited[0]].id]
            action = match.game.legal(match.state, match.awaited[0])[-1]
            await self.slash(name, "panels", "move", move=f"#{match.id}:{match.version}:{action}")
            match = (await self.services.store.load(match.id)).match

    async def night(self, channel, host, guest, **options):
        board = await self.slash(host, channel, "night", games=2, **options)
        prefix = board.controls("night:")[0]["custom_id"].rpartition(":")[0]
        await self.on_table(guest, channel, f"{prefix}:join")
        await self.on_table(
            host, channel, f"{prefix}:{'add-computer' if channel == 'gathering' else 'quick'}"
        )

    async def an_ordinary_day(self):
        directory = self.services.directory
        await directory.set_server(self.guild.id, ServerSettings(pace=Pace.RELAXED))
        await directory.set_server(self.other_guild.id, ServerSettings((1, 2), True, "ro", Pace.LIVE))
        wishes = Preferences(Notify.DM, (22, 7), "Europe/Bucharest", "ro", text_only=True)
        await directory.set_preferences(self.users["Hana"].id, wishes)
        await directory.set_mailbox(self.users["Fin"].id, Mailbox(closed_until=2**42))
        for loser in ["Ben"] * 9 + ["Ana"] * 2:
            await self.start("rated", "morris")
            await self.behind_more(loser, "rated", "resign")
        for game in BOX:
            await self.start(game, game, NAMES[: max(2, game_of(game).players[0])])
        await self.start("lobby", "yams", key="add-computer")
        await self.slash("Eva", "teams", "play", game="kems")
        await self.start("uncounted", "draughts")
        await self.start("proposal", "chess", pace="none")
        await self.behind_more("Ana", "proposal", f"propose:{self.matches['proposal']}:draw")
        await self.start("deserted", "morris")
        await self.behind_more("Ben", "deserted", "leave")
        await self.start("open-hall", "morris", ("Ana", "Dan"))
        await self.slash("Ana", "private", "board", match=str(self.matches["open-hall"]))
        self.matches["private"] = self.matches.pop("open-hall")
        await self.night("gathering", "Ana", "Ben")
        await self.night("choosing", "Cleo", "Dan")
        await self.night("dealing", "Eva", "Fin", picking="random")
        await self.night("playing", "Gus", "Hana", picking="host")
        await self.on_table("Cleo", "choosing", "night-pick", "morris")
        await self.on_table("Gus", "playing", "night-pick", "chess")

    async def open_every_panel(self):
        self.panels += self.public("dealing")
        await self.start("panels", "chess", pace="none")
        await self.hand_over("panels")
        await self.hand_over("panels")
        match = (await self.services.store.load(self.matches["panels"])).match
        mover, other = (self.names[match.people[seat].id] for seat in (0, 1))
        await self.behind_more(mover, "panels", "hint")
        queue = await self.behind_more(other, "panels", "queue")
        while not queue.controls("unqueue"):
            queue = await self.press(other, queue, "q:")
        await self.behind_more(other, "panels", "autopilot", "week")
        await self.on_table("Cleo", "deserted", "more")
        await self.on_table("Ana", "lobby", f"lobby:{self.matches['lobby']}:options")
        await self.on_table("Ana", "eights", "hand")
        await self.behind_more("Ana", "rated", "replay")
        await self.slash("Ana", "panels", "rules", game="yams")
        await self.press("Ana", await self.slash("Ana", "panels", "admin"), "server")
        await self.press("Fin", await self.slash("Fin", "panels", "privacy"), "privacy-ask")
        await self.slash("Fin", "panels", "settings")
        for command in ("play", "help", "matches", "settings", "stats", "leaderboard", "history"):
            await self.slash("Ana", "panels", command)

    async def a_bad_minute(self):
        """The clock stands still, so nothing that fails here is tried again."""
        faults = (reply_lost, lambda: failing(Postbox, "send"), lambda: failing(Postbox, "delete"), crashed)
        for channel, fault in zip((*BOX, "private"), cycle(faults), strict=False):
            with reply_lost() if channel == "president" else fault():
                await self.hand_over(channel)
            if not (await self.services.store.load(self.matches[channel])).posts.failures:
                # Nothing had to be sent for that move, so the crash comes after one more.
                with crashed():
                    await self.hand_over(channel)
        with crashed():
            await self.behind_more("Ben", "uncounted", "resign")
        with reply_lost():
            await self.behind_more("Dan", "choosing", "resign")
        with failing(NightCourier, "_deal"):
            await self.on_table("Eva", "dealing", "night-drawn")


async def freeze_bot(file):
    async with Maker(f"sqlite:///{file}", CHANNELS) as maker:
        await maker.an_ordinary_day()
        await maker.open_every_panel()
        await maker.env.advance_time(3600)
        await maker.a_bad_minute()
        await maker.env.bot.worker.go_offline()
        ids = {part["custom_id"] for seen in maker.messages + maker.panels for part in seen.controls()}
        assert {each.split(":")[0] for each in ids} == set(routing._handlers)
        maker.freeze(FIRST, file)


if __name__ == "__main__":
    freeze_interfaces(FIRST, NOT_OFFERED)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(freeze_bot(Path(folder, "parlour.db")))
