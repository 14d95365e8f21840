"""Showing a change, as far as possible in the interaction's own answer, which Discord does not ration."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from sqlalchemy.exc import DBAPIError

from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.request import Request
from bot.matches.calls import mark_called
from bot.matches.model import Match
from bot.matches.posts import Post, Posting, Sitting, hand_edition
from bot.matches.service import Change
from bot.matches.time import SECOND
from bot.screens.hand import hand
from bot.screens.message import Message
from bot.screens.table import table
from bot.storage.matches import LEASE, ClaimLost

QUICK_COMPUTERS_SECONDS = 0.4
"""Computers that are done within this are shown in the same answer as the move before theirs."""
CLAIM_RETRY_SECONDS = 0.25

Answer = Callable[[Request, Sitting], Awaitable[None]]
"""Shows a match in the interaction's answer, and notes in its posts what that has brought up to date."""


async def change_and_show(request: Request, match_id: str | int, change: Change, done: str) -> None:
    """For a control that is on the table or on a private panel. The panel becomes the message `done`."""

    async def answer(request: Request, sitting: Sitting) -> None:
        if request.on_table:
            await in_place(request, sitting)
        else:
            await _say(request, done)

    await follow_up(request, await request.services.matches.change(request.about(match_id), change), answer)


async def follow_up(request: Request, sitting: Sitting, answer: Answer, *, once: bool = False) -> None:
    """After a commit: the computers' actions, the answer, and then every other delivery.

    Slow computers are shown by a second answer, unless the answer can be given only `once`.
    """
    services = request.services
    thinking = asyncio.create_task(services.matches.let_computers_play(sitting))
    try:
        await asyncio.wait([thinking], timeout=None if once else QUICK_COMPUTERS_SECONDS)
        if not thinking.done():
            await answer(request, sitting)
        sitting = await thinking
        await answer(request, sitting)
        # Whoever has just been shown how things stand needs no call.
        if (seat := sitting.match.find_seat(request.person_id)) is not None:
            mark_called(sitting.match, sitting.posts, seat)
    except Exception as error:
        with suppress(Exception):
            sitting = await thinking
        await services.courier.deliver_or_queue(sitting)
        if fault_of(error) is Fault.OURS:
            raise
        # The change is saved and now shown, so all that the press still lacks is a nod.
        with suppress(discord.HTTPException):
            await (request.acknowledge() if request.interaction.message else _say(request, "done"))
    else:
        await services.courier.deliver_or_queue(sitting)


async def in_place(request: Request, sitting: Sitting) -> None:
    """Bring the table or the hand that was pressed up to date."""
    match, posts, now = sitting.match, sitting.posts, request.services.clock.now()
    pressed = request.interaction.message
    assert pressed is not None
    if request.on_table:
        await _table_in_place(request, sitting, pressed.id)
    elif match.has_hands:
        seat = match.seat_of(request.person_id)
        await request.update(hand(match, posts, seat, now, refreshable=request.on_ephemeral))
        if request.on_dm:
            posts.set_hand(request.person_id, Post(request.channel_id, pressed.id, hand_edition(match, seat)))
    else:
        await _say(request, "move-made")


async def _say(request: Request, key: str) -> None:
    await request.show(Message((await request.words())(key)))


async def _table_in_place(request: Request, sitting: Sitting, message_id: int) -> None:
    match, posts = sitting.match, sitting.posts
    here = Post(request.channel_id, message_id, match.table_version)
    if posts.table == here:
        await request.acknowledge()
        return
    await request.update(table(match, posts, request.services.clock.now()))
    posts.set_table(here)
    posts.strangers = [seat for seat in posts.strangers if seat != match.find_seat(request.person_id)]
    if sitting.claim is None:
        await undo_overtaking(request, match)


async def undo_overtaking(request: Request, shown: Match) -> None:
    """An answer without the claim may have landed on top of a later table, which is then drawn again."""
    if (await request.services.store.load(shown.id)).match.table_version > shown.table_version:
        await request.services.matches.change(shown.id, lambda match, now: None, claim=False)


async def anew(request: Request, sitting: Sitting) -> None:
    """Post the table here, in place of the old one."""
    match, posts, now = sitting.match, sitting.posts, request.services.clock.now()
    posting = Posting(request.channel_id, match.table_version, now.wall, posts.table, is_answer=True)
    posts.underway.append(posting)
    # The person gets their table even if this cannot be stored.
    with suppress(ClaimLost, DBAPIError):
        await request.services.store.save_posts(sitting)
    posts.settle(posting, await request.post(table(match, posts, now)))


async def claimed(request: Request, match_id: int) -> Sitting:
    """A new table must be noted by whoever posts it, so this waits for a delivery that is under way."""
    services = request.services
    for _ in range(round(LEASE / SECOND / CLAIM_RETRY_SECONDS)):
        sitting = await services.store.claim(match_id, services.clock.now().running)
        if sitting.claim is not None:
            break
        await asyncio.sleep(CLAIM_RETRY_SECONDS)
    return sitting
