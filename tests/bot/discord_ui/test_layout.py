"""Our JSON against what discord.py's own components make of the same message."""

from functools import partial

import discord
from discord import ui

from bot.discord_ui.transport.layout import ACCENT, components_of
from bot.screens.controls import Item, Style
from bot.screens.message import Button, ChannelSelect, Download, Link, Message, Picture, Select


def without_defaults(value):
    if isinstance(value, list):
        return [without_defaults(each) for each in value]
    if not isinstance(value, dict):
        return value
    # `required` means something only in a modal.
    given = {name: each for name, each in value.items() if each is not None and each is not False}
    return {name: without_defaults(each) for name, each in given.items() if name != "required"}


async def test_every_kind_of_block_is_laid_out_as_discord_py_would():
    message = Message(
        "Ana to play",
        Picture("A board", partial(bytes), "table.png"),
        Download("match.pgn", b"1. e4"),
        (
            Button("Roll", "m:1:2:roll", Style.PRIMARY, "🎲"),
            Button("x" * 81, "more:1"),
            Link("Table", "https://a.b/"),
        ),
        Select("m:1:2", "Pick", [Item("Ace", "AS", "The best", "♠️"), Item("Two", "2S", chosen=True)]),
        ChannelSelect("admin:channels", "Where", [42]),
    ).of_match(1)

    options = [
        discord.SelectOption(label="Ace", value="AS", description="The best", emoji="♠️"),
        discord.SelectOption(label="Two", value="2S", default=True),
    ]
    kinds = discord.ChannelType
    container = ui.Container(
        ui.TextDisplay("Ana to play"),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png", description="A board")),
        ui.File("attachment://match.pgn"),
        ui.ActionRow(
            ui.Button(label="Roll", custom_id="m:1:2:roll", style=discord.ButtonStyle.primary, emoji="🎲"),
            ui.Button(label="x" * 79 + "…", custom_id="more:1"),
            ui.Button(label="Table", url="https://a.b/"),
        ),
        ui.ActionRow(ui.Select(custom_id="m:1:2", placeholder="Pick", options=options)),
        ui.ActionRow(
            ui.ChannelSelect(
                custom_id="admin:channels",
                placeholder="Where",
                channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
                min_values=0,
                max_values=25,
                default_values=[
                    discord.SelectDefaultValue(id=42, type=discord.SelectDefaultValueType.channel)
                ],
            )
        ),
        accent_colour=ACCENT,
        id=message.mark,
    )
    expected = ui.LayoutView().add_item(container).to_components()
    # discord.py sends this id as a number, where Discord wants a string.
    expected[0]["components"][-1]["components"][0]["default_values"][0]["id"] = "42"
    assert without_defaults(components_of(message)) == without_defaults(expected)
