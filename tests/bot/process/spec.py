"""Holds requests against Discord's own OpenAPI description (github.com/discord/discord-api-spec)."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

BESIDE_THE_CHECKOUT = Path(__file__).parents[4] / "shared/discord-spec/openapi.json"
FILE = Path(os.environ.get("DISCORD_SPEC", BESIDE_THE_CHECKOUT))


@cache
def _spec():
    spec = json.loads(FILE.read_text())
    # The two places where discord.py sends an id as a number, and Discord takes it.
    schemas = spec["components"]["schemas"]
    for holder, name in [
        (schemas["MessageAttachmentRequest"]["properties"], "id"),
        (schemas["MessageAllowedMentionsRequest"]["properties"]["users"], "items"),
    ]:
        holder[name] = {"anyOf": [holder[name], {"type": "integer", "minimum": 0}]}
    return spec


def _operation(method, path):
    """A fixed part of a path, such as `@original`, goes before a parameter."""
    paths = _spec()["paths"]
    fitting = [each for each in paths if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path)]
    return paths[min(fitting, key=lambda each: each.count("{"))][method.lower()]


def _shape(value):
    """Without the texts, since checking every body would be slow. The stand-in checks their lengths."""
    if isinstance(value, dict):
        return frozenset((name, each if name == "type" else _shape(each)) for name, each in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else type(value)


def kinds(bodies):
    """The spec's names for these requests, and with a callback its type."""
    return {
        _operation(method, path)["operationId"] + (f":{body['type']}" if path.endswith("/callback") else "")
        for method, path, body in bodies
    }


def faults(bodies):
    found = []
    examples = {
        (method, re.sub(r"[\w-]{17,}", "0", path), _shape(body)): body for method, path, body in bodies
    }
    for (method, path, _), body in examples.items():
        schema = _operation(method, path)["requestBody"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": _spec()["components"]})
        if error := best_match(validator.iter_errors(body)):
            found.append(f"{method} {path}, {error.json_path}: {error.message[-300:]}")
    return found
