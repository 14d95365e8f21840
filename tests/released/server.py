"""The simulated Discord in which the release ran. Built in the same order, it always has the same ids."""

from copy import deepcopy
from dataclasses import dataclass

import discord
import simcord
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.client import create_bot
from bot.settings import Settings

NAMES = ("Ana", "Ben", "Cleo", "Dan", "Eva", "Fin", "Gus", "Hana")
ABROAD = "abroad"
"""The channel that is in the other server, from which Hana plays."""
BUTTON, USER_SELECT, CHANNEL_SELECT = 2, 5, 8
MOST_PRESSES = 100


@dataclass
class Seen:
    """A message, whether it is classic or made of components."""

    stored: Message

    @property
    def parts(self):
        return list(walk_components(self.stored.components))

    @property
    def text(self):
        embedded = [embed.get(key, "") for embed in self.stored.embeds for key in ("title", "description")]
        return "\n".join([self.stored.content, *embedded, *(part.get("content", "") for part in self.parts)])

    @property
    def is_aside(self):
        """The question for a time zone, and word of another match, come beside an answer."""
        return self.stored.is_ephemeral and [part["custom_id"] for part in self.controls()] in (
            ["zone"],
            ["next"],
        )

    def controls(self, prefix=""):
        usable = [part for part in self.parts if "custom_id" in part and not part.get("disabled")]
        return [part for part in usable if part["custom_id"].startswith(prefix)]


class PatientEnv(simcord.Env):
    """SimCord gives a starting bot five seconds, and on a busy machine a backlog of pictures takes longer."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"timeout": 60})


class Server:
    def __init__(self, database_url, channel_names):
        bot = create_bot(Settings.model_construct(database_url=database_url))
        self.env = env = PatientEnv(bot, settle_timeout=60)
        self.users = {name: env.create_user(name) for name in NAMES}
        self.guild = env.create_guild(owner=self.users["Ana"])
        self.other_guild = env.create_guild("Other", owner=self.users["Ana"])
        self.members = {name: self.guild.add_member(user) for name, user in self.users.items()}
        self.names = {user.id: name for name, user in self.users.items()}
        hidden = {self.members["Dan"]: discord.PermissionOverwrite(view_channel=False)}
        self.channels = {name: user.dm_channel for name, user in self.users.items()}
        for name in channel_names:
            if name == ABROAD:
                self.channels[name] = self.other_guild.create_text_channel(name)
                self.hana_abroad = self.other_guild.add_member(self.users["Hana"])
                continue
            self.channels[name] = self.guild.create_text_channel(
                name, overwrites=hidden if name == "private" else None
            )

    async def __aenter__(self):
        await self.env.start()
        return self

    async def __aexit__(self, *error):
        await self.env.shutdown()
        self.env.raise_errors()

    def public(self, channel):
        """The messages of a channel, or of somebody's DM, oldest first."""
        stored = self.env.backend.messages.get(self.channels[channel].id, {})
        return [Seen(stored[id]) for id in sorted(stored) if not stored[id].is_ephemeral]

    def message(self, fields):
        return Seen(Message(author_id=self.env.backend.bot_user.id, **deepcopy(fields)))

    def put(self, fields):
        """Place a frozen message in its channel, in place of whatever it has become."""
        message = self.message(fields).stored
        self.env.backend.messages.setdefault(message.channel_id, {})[message.id] = message
        return Seen(message)

    async def slash(self, name, channel, command, **options):
        return self._answer(
            await self._actor(name, self.channels[channel].id).slash(
                self.channels[channel], command, **options
            )
        )

    async def press(self, name, seen, prefix, value=None):
        """Use the first control whose custom id is, or else starts with, `prefix`."""
        control = min(seen.controls(prefix), key=lambda part: part["custom_id"] != prefix)
        actor, message = self._actor(name, seen.stored.channel_id), ResponseMessage(self.env, seen.stored)
        if control["type"] == BUTTON:
            return self._answer(await actor.click(message, custom_id=control["custom_id"]))
        if control["type"] == CHANNEL_SELECT:
            values = [value] if value else []
        elif control["type"] == USER_SELECT:
            values = [value or self.members["Hana"]]
        else:
            values = [value or control["options"][0]["value"]]
        return self._answer(await actor.select(message, values, custom_id=control["custom_id"]))

    def awaited(self, match):
        return self.names[match.people[match.awaited[0]].id]

    async def type_move(self, match, channel, move):
        name = self.awaited(match)
        await self.slash(name, ABROAD if (name, channel) == ("Hana", "code") else channel, "move", move=move)

    async def play_on(self, name, seen):
        """Make moves on a private screen until it offers none."""
        for _ in range(MOST_PRESSES):
            if not seen.controls("m:"):
                return seen
            seen = await self.press(name, seen, "m:")
        raise AssertionError(f"{name}'s game did not end")

    def owner(self, seen):
        """Who alone can see a message, if anyone."""
        if seen.stored.is_ephemeral:
            return self.names[int(seen.stored.interaction_metadata["user"]["id"])]
        return next((name for name in NAMES if self.channels[name].id == seen.stored.channel_id), None)

    def _actor(self, name, channel_id):
        if ABROAD in self.channels and channel_id == self.channels[ABROAD].id:
            return self.hana_abroad
        return (self.users if channel_id == self.channels[name].id else self.members)[name]

    def _answer(self, result):
        assert result.acknowledged
        answers = [seen for seen in self._all_answers(result) if not seen.is_aside]
        return answers[-1] if answers else None

    def _all_answers(self, result):
        return [Seen(deepcopy(each._message)) for each in (result.response, *result.followups) if each]
