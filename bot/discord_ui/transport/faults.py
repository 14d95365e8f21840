"""What Discord's errors mean for a delivery."""

import aiohttp
import discord

from bot.delivery.messenger import Fault, SendError

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, *NETWORK_ERRORS)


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
    40003: Fault.RATE_LIMITED,
}


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, discord.RateLimited):
        return Fault.RATE_LIMITED
    if not isinstance(error, discord.HTTPException):
        return Fault.TRANSIENT if isinstance(error, NETWORK_ERRORS) else Fault.OURS
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status in (403, 404):
        return Fault.PLACE_GONE
    if error.status == 429:
        return Fault.RATE_LIMITED
    return Fault.TRANSIENT if error.status >= 500 else Fault.OURS


def as_send_error(error: Exception) -> SendError:
    retry_after = error.retry_after if isinstance(error, discord.RateLimited) else 0
    return SendError(fault_of(error), str(error) or type(error).__name__, retry_after)
