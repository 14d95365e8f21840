"""Keeping the work on a large series off the event loop."""

import asyncio
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from bot.series.model import Series

P = ParamSpec("P")
T = TypeVar("T")

MOST_ENTRANTS_ON_THE_LOOP = 32


async def work_on(series: Series, function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """Call a function without I/O: in a thread if the series is large, so that it holds up no press."""
    if series.long_lists and len(series.entrants) > MOST_ENTRANTS_ON_THE_LOOP:
        return await asyncio.to_thread(function, *arguments, **named)
    return function(*arguments, **named)
