"""Every use of discord.py's private parts. pyproject.toml pins the versions that these were read from."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias, cast

import aiohttp
import discord
from cachetools.func import ttl_cache
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Ratelimit, Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params
from yarl import URL

Json: TypeAlias = dict[str, Any]

SWEEP_SECONDS = 10
WEEK_MINUTES: Final = 10080


def use_addresses(api_url: object, gateway_url: object) -> None:
    """Send the whole process's calls to other addresses. A resume goes wherever that gateway has said."""
    if api_url:
        Route.BASE = str(api_url).rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(str(gateway_url))


def gateway_url() -> URL:
    return DiscordWebSocket.DEFAULT_GATEWAY


class _Bucket(Ratelimit):
    """discord.py's bucket refuses every call while its window is long. This one lets those left go."""

    __slots__ = ()

    async def acquire(self) -> None:
        if self.remaining <= 0 or self.is_expired():
            await super().acquire()
        else:
            self._last_request = self._loop.time()
            self.remaining -= 1
            self.outgoing += 1

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        """An answer knows nothing of the calls made since, so within a window it gives none back."""
        left, window_ends = self.remaining, self.expires
        super().update(response, use_clock=use_clock)
        if window_ends is not None and self._loop.time() < window_ends:
            self.remaining = min(self.remaining, left)

    async def __aexit__(self, *error: Any) -> None:
        if (left := self.remaining - self.outgoing + 1) > 0 and self._pending_requests:
            self._wake(left)
            self.outgoing -= 1
        else:
            await super().__aexit__(*error)


def mend_rate_limits(client: discord.Client, sweep_seconds: float = SWEEP_SECONDS) -> None:
    """Use `_Bucket`, and forget a limit that has run out.

    discord.py keeps each channel's limits for five minutes, and sweeps them all at each new one.
    """
    buckets = client.http._buckets

    @ttl_cache(maxsize=1, ttl=sweep_seconds)
    def sweep() -> None:
        for key, bucket in list(buckets.items()):
            if bucket.is_inactive() or (bucket.is_expired() and not bucket.outgoing):
                del buckets[key]

    def bucket_of(key: str) -> Ratelimit:
        if key not in buckets:
            sweep()
            buckets[key] = _Bucket(client.http.max_ratelimit_timeout)
        return buckets[key]

    client.http.get_ratelimit = bucket_of  # type: ignore[method-assign]


def use_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """Make the client's calls through this connector, from its next login."""
    client.http.connector = connector


def event_parsers(client: discord.Client) -> dict[str, Callable[[Json], None]]:
    """What takes each gateway event, by its name. An entry may be replaced."""
    return client._connection.parsers


class RawView(ui.LayoutView):
    """Components that are JSON already. discord.py's own items are slow to build."""

    def __init__(self, components: list[Json], *, is_v2: bool) -> None:
        super().__init__(timeout=None)
        self._json, self._is_v2 = components, is_v2
        # A stopped view is not kept in memory. Presses come back through the router.
        self.stop()

    def has_components_v2(self) -> bool:
        return self._is_v2

    def to_components(self) -> list[Json]:
        return self._json


class Upload(discord.File):
    def close(self) -> None:
        """Do nothing. discord.py would tie the buffer to itself, and leave it to the collector."""


async def answer_with_edit(interaction: discord.Interaction, **arguments: Any) -> None:
    """Replace the pressed message. discord.py's own call has Discord send it all back, and reads that."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    form = interaction_message_response_params(
        type=discord.InteractionResponseType.message_update.value, **arguments
    )
    await async_context.get().request(
        route, interaction._session, payload=form.payload, multipart=form.multipart, files=form.files
    )


class RawCalls:
    """The calls that discord.py offers only on objects from its cache, or without some fields."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    @property
    def _http(self) -> HTTPClient:
        # A simulated Discord replaces it once the client is built.
        return self._client.http

    async def send(self, channel_id: int, nonce: str, *, silent: bool, **arguments: Any) -> int:
        """The new message's id. Like `edit`, it spares building discord.py's model of the answer."""
        flags = discord.MessageFlags(suppress_notifications=True) if silent else discord.utils.MISSING
        with handle_message_parameters(nonce=nonce, flags=flags, **arguments) as params:
            return int((await self._http.send_message(channel_id, params=params))["id"])

    async def edit(self, channel_id: int, message_id: int, **arguments: Any) -> None:
        with handle_message_parameters(**arguments) as params:
            await self._http.edit_message(channel_id, message_id, params=params)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._http.delete_message(channel_id, message_id)

    async def history(self, channel_id: int, around: int, most: int) -> list[Json]:
        return cast(list[Json], await self._http.logs_from(channel_id, most, around=around))

    async def start_thread(self, channel_id: int, message_id: int, name: str) -> None:
        await self._http.start_thread_with_message(
            channel_id, message_id, name=name, auto_archive_duration=WEEK_MINUTES
        )

    async def delete_thread(self, thread_id: int) -> None:
        await self._http.delete_channel(thread_id)

    async def archive_thread(self, thread_id: int) -> None:
        await self._http.edit_channel(thread_id, archived=True)

    async def open_dm(self, person_id: int) -> int:
        return int((await self._http.start_private_message(str(person_id)))["id"])

    async def member(self, guild_id: int, person_id: int) -> None:
        await self._http.get_member(guild_id, person_id)

    async def servers(self) -> list[Json]:
        return cast(list[Json], await self._http.get_guilds(200))

    async def commands(self) -> list[Json]:
        """With their translations, so that one can be put back as it was."""
        route = Route(
            "GET", "/applications/{application_id}/commands", application_id=self._client.application_id
        )
        return cast(list[Json], await self._http.request(route, params={"with_localizations": "true"}))

    async def set_commands(self, commands: Sequence[Json]) -> None:
        assert self._client.application_id is not None
        await self._http.bulk_upsert_global_commands(self._client.application_id, cast(Any, commands))

    async def edit_application(self, changes: Json) -> None:
        """discord.py's own call drops `interactions_endpoint_url`."""
        await self._http.request(Route("PATCH", "/applications/@me"), json=changes)

    async def session_limit(self, token: str) -> Json:
        """How many new sessions the day still allows. It is for a client that has not logged in."""
        await self._http.static_login(token)
        return cast(Json, (await self._http.request(Route("GET", "/gateway/bot")))["session_start_limit"])

    async def try_gateway(self) -> None:
        await (await self._http.ws_connect(str(gateway_url().with_query(v=10)))).close()
