"""A simulated server with the real bot in it, seen as its members see it."""

import re
from dataclasses import dataclass
from itertools import count
from random import Random

from simcord.components import walk_components

from bot.client import create_bot
from bot.screens.custom_id import without_use_count
from bot.settings import Settings
from games.core.chance import seed_from

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
SILENT_FLAG = 1 << 12
HOUR, DAY = 3600, 86400


@dataclass
class Seen:
    """A message as it was when it was looked at."""

    message: object
    parts: list

    @classmethod
    def of(cls, message):
        components = [part if isinstance(part, dict) else part.to_dict() for part in message.components]
        return cls(message, list(walk_components(components)))

    @property
    def id(self):
        return self.message.id

    @property
    def text(self):
        texts = [part["content"] for part in self.parts if part["type"] == TEXT]
        return "\n".join(texts or [embed.description or "" for embed in self.message.embeds])

    @property
    def alt(self):
        described = [part["items"][0]["description"] for part in self.parts if part["type"] == GALLERY]
        return next(iter(described or [each.description for each in self.message.attachments]), None)

    @property
    def labels(self):
        return [part["label"] for part in self.parts if part["type"] == BUTTON]

    def controls(self, prefix):
        return [part for part in self.parts if "custom_id" in part and part["custom_id"].startswith(prefix)]

    @property
    def moves(self):
        return self.controls("m:")

    def choices(self, prefix):
        return [option["value"] for part in self.controls(prefix) for option in part["options"]]


def id_of(menu):
    return without_use_count(menu["custom_id"])


def is_aside(seen):
    ids = [part["custom_id"] for part in seen.controls("")]
    offers_orders = ids and all(id.startswith("o:") for id in ids)
    return ids in (["zone"], ["next"]) or offers_orders


def is_highlight(seen):
    """Whether a message is the one line that a replaced table has shrunk to."""
    return not seen.controls("") and re.fullmatch(r"\*\*[^*]+\*\* · .+", seen.text) is not None


def bot_for(database_url, seeds):
    bot = create_bot(Settings.model_construct(database_url=database_url))
    bot.services.matches.new_seed = lambda: seed_from("club", next(seeds))
    return bot


class Club:
    def __init__(self, env, database_url, seeds=None):
        self.env, self.database_url, self.seeds = env, database_url, seeds or count()
        self.users = {user.id: user for user in map(env.create_user, ("Ana", "Ben", "Cleo", "Dan"))}
        self.guild = env.create_guild(owner=next(iter(self.users.values())))
        self.members = [self.guild.add_member(user) for user in self.users.values()]
        self.ana, self.ben, self.cleo, self.dan = self.members
        self.channel = self.guild.create_text_channel("games")
        self.rng = Random(0)
        self.match_id = None

    def commands_of(self, feature):
        return self.env.bot.features[feature].handlers[0]

    @property
    def services(self):
        return self.env.bot.services

    def admit(self, name):
        user = self.env.create_user(name)
        self.users[user.id] = user
        self.members.append(self.guild.add_member(user))
        return self.members[-1]

    async def restart(self):
        await self.env.restart_bot(bot_for(self.database_url, self.seeds))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    # What people see

    def _in_channel(self, channel):
        history = (channel or self.channel).history()
        return [Seen.of(message) for message in history if not message.flags.ephemeral]

    def public(self, channel=None):
        return [each for each in self._in_channel(channel) if not is_highlight(each)]

    def highlights(self, channel=None):
        return list(filter(is_highlight, self._in_channel(channel)))

    @property
    def table(self):
        return self.public()[-1]

    def as_it_stands(self, seen):
        channel_id = getattr(seen.message, "channel_id", None) or seen.message.channel.id
        return Seen.of(self.env.backend.get_message(channel_id, seen.id))

    def dms(self, member):
        return [Seen.of(message) for message in self.users[member.id].dm_channel.history()]

    def calls(self, since=0):
        """The requests that count against Discord's global limit."""
        requests = self.env.http_requests[since:]
        return [call for call in requests if not call.path.startswith(("/interactions/", "/webhooks/"))]

    def notifications(self, member, since=0):
        """The messages sent that would make this member's phone ring."""
        dm = f"/channels/{self.users[member.id].dm_channel.id}/messages"
        sent = [
            call for call in self.calls(since) if call.method == "POST" and call.path.endswith("/messages")
        ]
        return [
            call
            for call in sent
            if not call.json.get("flags", 0) & SILENT_FLAG
            and (call.path == dm or member.id in map(int, call.json["allowed_mentions"].get("users", ())))
        ]

    # What people do

    def _actor(self, member, seen):
        in_dm = getattr(seen.message, "guild", True) is None
        return self.users[member.id] if in_dm else member

    async def slash(self, member, name, channel=None, **options):
        return self._answer(await member.slash(channel or self.channel, name, **options))

    async def click(self, member, seen, label=None, custom_id=None):
        return self._answer(
            await self._actor(member, seen).click(seen.message, label=label, custom_id=custom_id)
        )

    async def choose(self, member, seen, prefix, *values):
        (menu,) = seen.controls(prefix)
        # A menu that has been used since `seen` stands there under a new id.
        same = (each for each in self.as_it_stands(seen).controls(prefix) if id_of(each) == id_of(menu))
        actor, menu = self._actor(member, seen), next(same, menu)
        return self._answer(await actor.select(seen.message, list(values), custom_id=menu["custom_id"]))

    async def more(self, member, label):
        """Press something behind More, and say yes if it asks."""
        return await self.confirm(
            member, await self.click(member, await self.click(member, self.table, "More"), label)
        )

    async def confirm(self, member, seen):
        return await self.click(member, seen, seen.labels[0]) if seen and seen.controls("cancel") else seen

    def _answer(self, result):
        assert result.acknowledged
        # The question for a time zone, orders and word of another match come beside an answer.
        self.asides = [each for each in map(Seen.of, result.followups) if is_aside(each)]
        followups = [each for each in result.followups if not is_aside(Seen.of(each))]
        answer = followups[-1] if followups else result.response
        return answer and Seen.of(answer)

    async def press_any(self, member, seen):
        """Use one of a message's move controls at random."""
        control = self.rng.choice(seen.moves)
        if control["type"] == BUTTON:
            return await self.click(member, seen, custom_id=control["custom_id"])
        value = self.rng.choice(control["options"])["value"]
        return await self.choose(member, seen, control["custom_id"], value)

    async def lobby(self, game, *people, computers=0, **options):
        lobby = await self.slash(people[0], "play", game=game, **options)
        self.match_id = int(lobby.controls("lobby:")[0]["custom_id"].split(":")[1])
        for member in people[1:]:
            await self.click(member, self.table, "Join")
        for _ in range(computers):
            await self.click(people[0], self.table, "Add computer")

    async def start(self, game, *people, computers=0, quick=True, **options):
        await self.lobby(game, *people, computers=computers, **options)
        await self.begin(people[0], "quick" if quick and "quick" in self.forms else "full")

    @property
    def forms(self):
        """Those that the lobby offers a choice of."""
        return self.table.choices(f"lobby:{self.table.controls('lobby:')[0]['custom_id'].split(':')[1]}:form")

    async def select_form(self, member, form):
        (menu,) = [each for each in self.table.controls("lobby:") if id_of(each).endswith(":form")]
        return await self.choose(member, self.table, menu["custom_id"], form)

    async def begin(self, member, form):
        if self.forms:
            await self.select_form(member, form)
        return await self.click(member, self.table, "Start")

    async def move(self, member=None):
        """One press towards a move, by the member or by someone awaited: in their DM if they have one."""
        member = member or (await self.awaited())[0]
        if not (await self.match()).has_hands:
            return await self.press_any(member, self.table)
        dms = self.dms(member)
        return await self.press_any(
            member, dms[-1] if dms else await self.click(member, self.table, "My hand")
        )

    async def play_out(self, most=2000):
        for _ in range(most):
            match = await self.match()
            if not match.is_open:
                return match
            if await self.awaited():
                await self.move()
            else:
                await self.wait(7)
        raise AssertionError("the match did not end")

    # What only a test can see

    async def match(self):
        return (await self.services.store.load(self.match_id)).match

    async def seated(self):
        """The members by seat."""
        by_id = {member.id: member for member in self.members}
        return {seat: by_id[person.id] for seat, person in (await self.match()).people.items()}

    async def awaited(self):
        seated = await self.seated()
        return [seated[seat] for seat in (await self.match()).awaited if seat in seated]
