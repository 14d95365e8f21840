"""The WebSocket side: identify, heartbeat, resume, and each event to its shard."""

import asyncio
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web
from isal import isal_zlib

from bot.bench.standin import payloads
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN, BAD_SHARD, TOO_FEW_SHARDS, DISALLOWED_INTENTS = 4004, 4010, 4011, 4014
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
SERVERS_A_SHARD = 2500
MAX_CONCURRENCY = 16
SESSIONS_A_DAY = 1000


class Line:
    """One connection."""

    def __init__(self, socket: web.WebSocketResponse, *, compressed: bool) -> None:
        self.socket = socket
        self._stream = isal_zlib.compressobj(1) if compressed else None

    async def send(self, frame: Json) -> None:
        text = msgspec.json.encode(frame)
        with suppress(ConnectionError):
            if self._stream:
                await self.socket.send_bytes(
                    self._stream.compress(text) + self._stream.flush(isal_zlib.Z_SYNC_FLUSH)
                )
            else:
                await self.socket.send_str(text.decode())


@dataclass
class Session:
    """Outlives its connection, and keeps the latest events for a resume."""

    shard: int
    shards: int
    line: Line | None
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    sent: deque[Json] = field(default_factory=lambda: deque(maxlen=200))

    def serves(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.shards == self.shard

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        self.sent.append(frame := {"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        if self.line:
            await self.line.send(frame)


class Gateway:
    def __init__(self, token: str, guild_ids: Sequence[int]) -> None:
        self._token, self.guild_ids = token, guild_ids
        self.sessions: dict[int, Session] = {}
        """By shard."""
        self.hidden_channels: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """For each server, the types of the channels that the bot may not see, by their ids."""
        self.identifies = self.resumes = 0
        self.seconds_to_reset = 86_400.0
        """Until Discord starts its daily count of identifies anew."""
        self.seconds_between_identifies = 5.0
        self._identified_at: dict[int, float] = {}

    def has_session(self, guild_id: int | None) -> bool:
        return any(session.serves(guild_id) for session in self.sessions.values())

    async def dispatch(self, guild_id: int | None, event: str, data: Json) -> None:
        for session in list(self.sessions.values()):
            if session.serves(guild_id):
                await session.dispatch(event, data)

    async def hide_channel(self, guild_id: int, channel_id: int, kind: int) -> None:
        self.hidden_channels[guild_id][channel_id] = kind
        await self.dispatch(guild_id, "CHANNEL_UPDATE", payloads.hidden_channel(channel_id, kind, guild_id))

    def _guild(self, id: int) -> Json:
        guild, hidden = payloads.guild(id), self.hidden_channels.get(id, {})
        seen = [each for each in guild["channels"] if int(each["id"]) not in hidden]
        return guild | {"channels": seen + [payloads.hidden_channel(*each, id) for each in hidden.items()]}

    async def describe(self, request: web.Request) -> web.Response:
        limit = {
            "total": SESSIONS_A_DAY,
            "remaining": SESSIONS_A_DAY - self.identifies,
            "reset_after": round(self.seconds_to_reset * 1000),
            "max_concurrency": MAX_CONCURRENCY,
        }
        shards = len(self.guild_ids) // SERVERS_A_SHARD + 1
        return answer({"url": f"ws://{request.host}/gateway", "shards": shards, "session_start_limit": limit})

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        line = Line(socket, compressed=request.query.get("compress") == "zlib-stream")
        await line.send({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for received in socket:
                if received.type is WSMsgType.TEXT:
                    await self._handle(line, received.json(), f"ws://{request.host}{request.path}")
        finally:
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
        return socket

    async def _handle(self, line: Line, frame: Json, url: str) -> None:
        if frame["op"] == HEARTBEAT:
            # discord.py misreads an answer that comes before it has noted its own heartbeat.
            await asyncio.sleep(0.05)
            await line.send({"op": HEARTBEAT_ACK})
        elif frame["op"] in (IDENTIFY, RESUME) and frame["d"]["token"] != self._token:
            await line.socket.close(code=BAD_TOKEN)
        elif frame["op"] == IDENTIFY:
            await self._identify(line, frame["d"], url)
        elif frame["op"] == RESUME:
            await self._resume(line, frame["d"])

    async def _identify(self, line: Line, data: Json, url: str) -> None:
        shard, shards = data.get("shard", (0, 1))
        session = Session(shard, shards, line)
        guild_ids = list(filter(session.serves, self.guild_ids))
        faults = {
            BAD_SHARD: shard not in range(shards),
            TOO_FEW_SHARDS: len(guild_ids) > SERVERS_A_SHARD,
            DISALLOWED_INTENTS: data["intents"] & PRIVILEGED_INTENTS,
        }
        if code := next((code for code, found in faults.items() if found), None):
            await line.socket.close(code=code)
            return
        bucket, now = shard % MAX_CONCURRENCY, time.monotonic()
        if (
            bucket in self._identified_at
            and now < self._identified_at[bucket] + self.seconds_between_identifies
        ):
            await line.send({"op": INVALID_SESSION, "d": False})
            return
        self._identified_at[bucket] = now
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APPLICATION),
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
            "guilds": [{"id": str(id), "unavailable": True} for id in guild_ids],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, shards],
        }
        await session.dispatch("READY", ready)
        for id in guild_ids:
            await session.dispatch("GUILD_CREATE", self._guild(id))
        self.sessions[shard] = session
        self.identifies += 1

    async def _resume(self, line: Line, data: Json) -> None:
        session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
        if session is None or session.sequence - data["seq"] > len(session.sent):
            await line.send({"op": INVALID_SESSION, "d": False})
            return
        for missed in [frame for frame in session.sent if frame["s"] > data["seq"]]:
            await line.send(missed)
        session.line = line
        self.resumes += 1
        await session.dispatch("RESUMED", {})
