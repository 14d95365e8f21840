"""What Discord's errors mean for a delivery."""

from enum import Enum, auto

import aiohttp
import discord

NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.RateLimited)


class Fault(Enum):
    MESSAGE_GONE = auto()
    """Deleted, too old to edit or in an archived thread: send a new one."""
    PLACE_GONE = auto()
    """The channel is deleted, locked or barred, or the DM closed: never try again unasked."""
    PERSON_GONE = auto()
    BLOCKED_TEXT = auto()
    TOKEN_GONE = auto()
    """An interaction can no longer be answered."""
    PASSING = auto()
    OURS = auto()


_BY_CODE = {
    10008: Fault.MESSAGE_GONE,
    30046: Fault.MESSAGE_GONE,
    50083: Fault.MESSAGE_GONE,
    10003: Fault.PLACE_GONE,
    10004: Fault.PLACE_GONE,
    50001: Fault.PLACE_GONE,
    50007: Fault.PLACE_GONE,
    50013: Fault.PLACE_GONE,
    160005: Fault.PLACE_GONE,
    10007: Fault.PERSON_GONE,
    10013: Fault.PERSON_GONE,
    50278: Fault.PERSON_GONE,
    200000: Fault.BLOCKED_TEXT,
    200001: Fault.BLOCKED_TEXT,
    10015: Fault.TOKEN_GONE,
    10062: Fault.TOKEN_GONE,
    40060: Fault.TOKEN_GONE,
    50027: Fault.TOKEN_GONE,
    40003: Fault.PASSING,
}


def fault_of(error: BaseException) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING if isinstance(error, NETWORK_ERRORS) else Fault.OURS
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status in (403, 404):
        return Fault.PLACE_GONE
    return Fault.PASSING if error.status == 429 or error.status >= 500 else Fault.OURS
