"""Reading a request's body, and holding a message to the limits in Discord's documentation."""

import re
from collections.abc import Iterator
from itertools import count

import msgspec
from aiohttp import web

from bot.bench.standin.payloads import COMPONENTS_V2, LOADING, Json, Message

ROW, BUTTON, SELECT, USER_SELECT, CHANNEL_SELECT, TEXT, GALLERY, FILE = 1, 2, 3, 5, 8, 10, 12, 13
INVALID_FORM = 50035
LARGEST_FILE = 10 * 2**20
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150, "url": 512}


class Rejected(Exception):
    """An answer of Discord's other than success."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def invalid(fault: str) -> Rejected:
    return Rejected(400, INVALID_FORM, f"Invalid Form Body: {fault}")


async def read_form(request: web.Request) -> tuple[Json, list[str]]:
    """The JSON of a plain or a multipart request, and the names of its files."""
    body = await request.read()
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    if not boundary:
        return msgspec.json.decode(body), []
    form, names = {}, []
    for part in body.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            if not 0 < len(content) <= LARGEST_FILE:
                raise invalid("a file is empty or too large")
            names.append(name[1].decode())
        else:
            form = msgspec.json.decode(content)
    return form, names


def written(old: Message, form: Json, uploads: list[str]) -> Message:
    """`old` with what the form says of it. An edit keeps whatever it does not name, and the V2 flag."""
    named = form.get("attachments")
    if named is not None and not set(uploads) <= {each.get("filename") for each in named}:
        raise invalid("an upload is not among the attachments")
    new = Message(
        old.id,
        old.channel_id,
        old.flags & ~LOADING | (form.get("flags") or 0) & COMPONENTS_V2,
        form.get("content", old.content) or "",
        form.get("components", old.components) or [],
        uploads if named is not None else old.files + uploads,
        form.get("embeds", old.embeds) or [],
    )
    if fault := next(_faults(new), None):
        raise invalid(fault)
    if new.flags & COMPONENTS_V2:
        _number(new.parts)
    else:
        for part in new.parts:
            part["id"] = 0
    return new


def _number(parts: list[Json]) -> None:
    """Give each component without an `id` the next one that is free."""
    taken = {part.get("id") for part in parts}
    free = (id for id in count(1) if id not in taken)
    for part in parts:
        if not part.get("id"):
            part["id"] = next(free)


def _faults(message: Message) -> Iterator[str]:
    parts = message.parts
    if not (parts or message.content or message.files or message.embeds):
        yield "the message is empty"
    yield from _v2_faults(message) if message.flags & COMPONENTS_V2 else _classic_faults(message)
    for name in ("custom_id", "id"):
        ids = [part[name] for part in parts if part.get(name)]
        if len(set(ids)) < len(ids):
            yield f"the same {name} twice"
    for part in parts:
        yield from _component_faults(part, message.files)


def _v2_faults(message: Message) -> Iterator[str]:
    if message.content or message.embeds:
        yield "content or embeds beside IS_COMPONENTS_V2"
    if len(message.parts) > 40:
        yield "over 40 components"
    if sum(len(part["content"]) for part in message.parts if part["type"] == TEXT) > 4000:
        yield "over 4,000 characters"


def _classic_faults(message: Message) -> Iterator[str]:
    if any(part["type"] != ROW for part in message.components):
        yield "a layout component without IS_COMPONENTS_V2"
    if len(message.components) > 5:
        yield "over five rows"
    if len(message.content) > 2000:
        yield "content over 2,000 characters"
    if len(message.embeds) > 10:
        yield "over ten embeds"
    total = 0
    for embed in message.embeds:
        if len(embed.get("fields", ())) > 25:
            yield "an embed with over 25 fields"
        for name, text, most in _embed_texts(embed):
            total += len(text or "")
            if len(text or "") > most:
                yield f"an embed's {name} over {most:,} characters"
        if any(_is_missing(embed[name], message.files) for name in ("image", "thumbnail") if name in embed):
            yield "a picture that is not attached"
    if total > 6000:
        yield "over 6,000 characters in embeds"


def _embed_texts(embed: Json) -> Iterator[tuple[str, str | None, int]]:
    """Each text with its name and its greatest length."""
    yield "title", embed.get("title"), 256
    yield "description", embed.get("description"), 4096
    yield "footer", embed.get("footer", {}).get("text"), 2048
    yield "author", embed.get("author", {}).get("name"), 256
    for field in embed.get("fields", ()):
        yield "field name", field["name"], 256
        yield "field value", field["value"], 1024


def _is_missing(media: Json, files: list[str]) -> bool:
    return media["url"].removeprefix("attachment://") not in files


def _component_faults(part: Json, files: list[str]) -> Iterator[str]:
    for name, most in LONGEST.items():
        if name in part and not 0 < len(part[name]) <= most:
            yield f"a {name} of {len(part[name])} characters"
    if not 0 <= part.get("id", 0) < 2**31:
        yield "a component's id beyond 32 bits"
    if part["type"] == ROW:
        kinds = [each["type"] for each in part["components"]]
        if len(kinds) != 1 and not (set(kinds) == {BUTTON} and len(kinds) <= 5):
            yield "a row must hold up to five buttons or one select"
    elif part["type"] == BUTTON and ("url" in part) == ("custom_id" in part):
        yield "a button needs either a url or a custom_id"
    elif part["type"] == SELECT:
        options = part["options"]
        if not part.get("min_values", 1) <= part.get("max_values", 1) <= len(options) <= 25:
            yield "a select with too few or too many options"
        if len({option["value"] for option in options}) < len(options):
            yield "a select with a value twice"
        if any(not 0 < len(option[name]) <= 100 for option in options for name in ("label", "value")):
            yield "an option's label or value is empty or too long"
    elif USER_SELECT <= part["type"] <= CHANNEL_SELECT:
        if not all(isinstance(each["id"], str) for each in part.get("default_values", ())):
            yield "a default value whose id is not a string"
    elif part["type"] == FILE and _is_missing(part["file"], files):
        yield "a file that is not attached"
    elif part["type"] == GALLERY:
        for item in part["items"]:
            if _is_missing(item["media"], files):
                yield "a picture that is not attached"
            if len(item.get("description") or "") > 1024:
                yield "alt text over 1,024 characters"
