"""Reading a request's body, and holding a message to the limits in Discord's documentation."""

import re
from collections.abc import Iterator

import msgspec
from aiohttp import web

from bot.bench.standin.payloads import COMPONENTS_V2, Json, Message

ROW, BUTTON, SELECT, TEXT, GALLERY = 1, 2, 3, 10, 12
LARGEST_FILE = 10 * 2**20
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150, "url": 512}


class Rejected(Exception):
    """An answer of Discord's other than success."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def invalid(fault: str) -> Rejected:
    return Rejected(400, 50035, f"Invalid Form Body: {fault}")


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
    """`old` with what the form says of it. An edit keeps whatever it does not name."""
    named = form.get("attachments")
    if named is not None and not set(uploads) <= {each.get("filename") for each in named}:
        raise invalid("an upload is not among the attachments")
    new = Message(
        old.id,
        old.channel_id,
        old.flags | form.get("flags", 0) & COMPONENTS_V2,
        form.get("content", old.content) or "",
        form.get("components", old.components),
        uploads if named is not None else old.files + uploads,
    )
    if fault := next(_faults(new), None):
        raise invalid(fault)
    return new


def _faults(message: Message) -> Iterator[str]:
    parts = message.parts
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if not (parts or message.content or message.files):
        yield "the message is empty"
    if message.flags & COMPONENTS_V2 and message.content:
        yield "content beside IS_COMPONENTS_V2"
    if not message.flags & COMPONENTS_V2 and any(part["type"] >= TEXT for part in parts):
        yield "a layout component without IS_COMPONENTS_V2"
    if len(parts) > 40:
        yield "over 40 components"
    if sum(len(part["content"]) for part in parts if part["type"] == TEXT) > 4000:
        yield "over 4,000 characters"
    if len(set(ids)) < len(ids):
        yield "a custom_id twice"
    for part in parts:
        yield from _component_faults(part, message.files)


def _component_faults(part: Json, files: list[str]) -> Iterator[str]:
    for name, most in LONGEST.items():
        if name in part and not 0 < len(part[name]) <= most:
            yield f"a {name} of {len(part[name])} characters"
    if part["type"] == ROW:
        kinds = [each["type"] for each in part["components"]]
        if len(kinds) != 1 and not (set(kinds) == {BUTTON} and len(kinds) <= 5):
            yield "a row must hold up to five buttons or one select"
    elif part["type"] == BUTTON and ("url" in part) == ("custom_id" in part):
        yield "a button needs either a url or a custom_id"
    elif part["type"] == SELECT:
        options = part["options"]
        if not part["min_values"] <= part["max_values"] <= len(options) <= 25:
            yield "a select with too few or too many options"
        if len({option["value"] for option in options}) < len(options):
            yield "a select with a value twice"
        if any(not 0 < len(option[name]) <= 100 for option in options for name in ("label", "value")):
            yield "an option's label or value is empty or too long"
    elif part["type"] == GALLERY:
        for item in part["items"]:
            if item["media"]["url"].removeprefix("attachment://") not in files:
                yield "a picture that is not attached"
            if len(item.get("description") or "") > 1024:
                yield "alt text over 1,024 characters"
