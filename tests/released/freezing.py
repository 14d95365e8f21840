"""Writes down what a release offers, stores and shows. It runs with that release's code."""

import ast
import importlib
import inspect
import json
import sqlite3
from contextlib import closing
from enum import Enum
from itertools import count
from pathlib import Path

import bot
from games.core.chance import seed_from
from games.registry import BOX, game_of
from tests.released.offered import PACKAGES, event_tags, instance_attributes, own_bases, parameters
from tests.released.server import NAMES, Server

OFFERED = ("games", "rendering", "bot/screens", "bot/matches", "bot/storage", "bot/client", "bot/settings")
WIRING = {"services", "worker", "steward", "monitor"}
"""The running bot's own parts, whose classes no release offered."""
MESSAGE_FIELDS = ("id", "channel_id", "timestamp", "flags", "components", "interaction_metadata")


class Recorder(Server):
    """A server that remembers the private answers too."""

    def __init__(self, database_url, channel_names):
        super().__init__(database_url, channel_names)
        self.services, self.matches, self.panels, seeds = self.env.bot.services, {}, [], count()
        self.notes = {}
        self.services.matches.new_seed = lambda: seed_from("released", next(seeds))

    def _all_answers(self, result):
        answers = super()._all_answers(result)
        self.panels += [seen for seen in answers if seen.stored.is_ephemeral]
        return answers

    async def on_table(self, name, channel, prefix, value=None):
        table = [seen for seen in self.public(channel) if seen.controls(prefix)][-1]
        return await self.press(name, table, prefix, value)

    async def behind_more(self, name, channel, prefix, value=None):
        return await self.press(name, await self.on_table(name, channel, "more"), prefix, value)

    async def start(self, channel, game, people=NAMES[:2], key="start", **options):
        lobby = await self.slash(people[0], channel, "play", game=game, **options)
        match_id = self.matches[channel] = int(lobby.controls("lobby")[0]["custom_id"].split(":")[1])
        for name in people[1:]:
            await self.on_table(name, channel, f"lobby:{match_id}:join")
        await self.on_table(people[0], channel, f"lobby:{match_id}:{key}")

    @property
    def messages(self):
        return [seen for channel in self.channels for seen in self.public(channel)]

    def freeze(self, release, file):
        release.write("parlour.db.gz", compacted(file))
        shown = {
            "elapsed": self.env.backend.clock.elapsed,
            "channels": {name: channel.id for name, channel in self.channels.items() if name not in NAMES},
            "matches": self.matches,
            "notes": self.notes,
            "messages": [fields_of(seen) for seen in self.messages],
            "panels": [fields_of(seen) for seen in self.panels if seen.controls()],
        }
        release.write("discord.json.gz", json.dumps(shown).encode())
        tree = self.env.bot.tree
        release.write(
            "commands.json", a_line_each({each.name: each.to_dict(tree) for each in tree.get_commands()})
        )


def freeze_interfaces(release, not_offered=()):
    release.write("names.json.gz", json.dumps(dict(offered_names(not_offered))).encode())
    release.write("tags.json", a_line_each({game: event_tags(game_of(game)) for game in BOX}))


def a_line_each(entries):
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def compacted(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM INTO ?", [f"{file}.copy"])
    return Path(f"{file}.copy").read_bytes()


def fields_of(seen):
    return {name: getattr(seen.stored, name) for name in MESSAGE_FIELDS}


def offered_names(not_offered):
    root = Path(bot.__file__).parent.parent
    for path in sorted(
        path for place in OFFERED for path in (*root.glob(f"{place}.py"), *root.glob(f"{place}/**/*.py"))
    ):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if module in not_offered:
            continue
        for name in defined_in(ast.parse(path.read_text(encoding="utf-8"))):
            value = getattr(importlib.import_module(module), name)
            yield f"{module}:{name}", described(value)
            if inspect.isclass(value) and value.__module__ == module:
                members = instance_attributes(value).union(*map(vars, own_bases(value)))
                for member in sorted(members - (WIRING if module == "bot.client" else set())):
                    if not member.startswith("_"):
                        yield f"{module}:{name}.{member}", described(getattr(value, member, None))


def defined_in(tree):
    for node in tree.body:
        names = [node.name] if hasattr(node, "name") else []
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
        yield from (name for name in names if not name.startswith("_"))


def described(value):
    if isinstance(value, Enum):
        return {"value": value.value}
    ours = str(getattr(value, "__module__", "")).split(".")[0] in PACKAGES
    is_class = inspect.isclass(value) and not issubclass(value, Enum)
    try:
        return {"parameters": parameters(value)} if ours and (is_class or inspect.isroutine(value)) else {}
    except ValueError:
        # An exception that has no constructor of its own.
        return {}
