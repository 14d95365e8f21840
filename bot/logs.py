"""The log, which must never hold a token, a seed or a hand."""

import logging
import re

_SECRETS = re.compile(
    r"""
    (?<=/)[\w.-]{60,}                       # an interaction's token, in a URL
    | [\w-]{20,}\.[\w-]{6}\.[\w-]{25,}      # a bot's token
    | \b[0-9a-f]{64}\b                      # a seed
    """,
    re.VERBOSE,
)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[hidden]", super().format(record))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # The libraries' own debug lines hold whole messages, hands among them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
