"""Making a move: by a press, by `/move`, from a hint or from the queue."""

from msgspec.structs import replace

from bot.discord_ui import showing
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import turns
from bot.matches.model import Match, Phase
from bot.matches.posts import Sitting
from bot.matches.service import Refused
from bot.screens import more
from bot.screens.controls import Draft
from bot.screens.hand import hand, queue_panel
from bot.screens.naming import voices
from bot.screens.picks import pick_of
from bot.screens.table import table
from games.core.types import Action, Refusal


@route("m")
async def press(request: Request, match_id: str, version: str, *tail: str) -> None:
    pick = pick_of(":".join(tail), request.values)
    try:
        if isinstance(pick, Draft):
            await _show_draft(request, await request.sitting(match_id), int(version), pick.text)
            return
        sitting = await commit(request, int(match_id), int(version), pick)
    except Refused as refused:
        if not await _refresh_old_hand(request, refused):
            raise
    else:
        await showing.follow_up(request, sitting, showing.in_place)


async def commit(request: Request, match_id: int, version: int | None, action: Action) -> Sitting:
    service = request.services.matches
    sitting = await service.press(request.about(match_id), request.presser, version, action, request.stamp)
    request.services.gate.refill(request.person_id)
    return sitting


async def _show_draft(request: Request, sitting: Sitting, version: int, draft: str) -> None:
    match, posts, now = sitting.match, sitting.posts, request.services.clock.now()
    try:
        seat = turns.check_press(match, request.person_id, version)
    except Refusal as refusal:
        raise Refused(refusal, sitting) from refusal
    if request.on_table:
        await request.update(table(match, posts, now, draft=draft))
        await showing.undo_overtaking(request, match)
    else:
        await request.update(hand(match, posts, seat, now, draft=draft, refreshable=request.on_ephemeral))


async def _refresh_old_hand(request: Request, refused: Refused) -> bool:
    """An ephemeral hand cannot be kept up to date, so a refused press on one replaces it."""
    match = refused.sitting.match
    seat = match.find_seat(request.person_id)
    if seat is None or not request.on_ephemeral or not match.has_hands:
        return False
    notice = voices(match, match.people[seat].language)[0].marked_up_refusal(refused.refusal)
    now = request.services.clock.now()
    await request.reply(hand(match, refused.sitting.posts, seat, now, notice=notice, refreshable=True))
    return True


@route("hand")
async def my_hand(request: Request, match_id: str) -> None:
    sitting, directory, now = (
        await request.sitting(match_id),
        request.services.directory,
        request.services.clock.now(),
    )
    seat, mailbox = sitting.match.seat_of(request.person_id), await directory.mailbox(request.person_id)
    advise = mailbox.closed_until > now.wall and not mailbox.advised
    notice = (await request.words())("dms-closed") if advise else None
    await request.show(hand(sitting.match, sitting.posts, seat, now, notice=notice, refreshable=True))
    if advise:
        await directory.set_mailbox(request.person_id, replace(mailbox, advised=True))


@route("hint")
async def hint(request: Request, match_id: str) -> None:
    sitting, choice = await request.services.matches.hint(request.about(match_id), request.person_id)
    seat = sitting.match.seat_of(request.person_id)
    await request.show(more.hint(sitting.match, seat, choice, (await request.words()).language))


@route("queue")
async def open_queue(request: Request, match_id: str, draft: str = "") -> None:
    await _show_queue(request, (await request.sitting(match_id)).match, draft)


@route("q")
async def queue(request: Request, match_id: str, *tail: str) -> None:
    pick = pick_of(":".join(tail), request.values)
    if isinstance(pick, Draft):
        await open_queue(request, match_id, pick.text)
    else:
        await _set_queue(request, match_id, pick)


@route("unqueue")
async def unqueue(request: Request, match_id: str) -> None:
    await _set_queue(request, match_id, None)


async def _set_queue(request: Request, match_id: str, action: Action | None) -> None:
    sitting = await request.services.matches.change(
        request.about(match_id),
        lambda match, now: turns.queue(match, request.person_id, action),
        public=False,
        claim=False,
    )
    await _show_queue(request, sitting.match)


async def _show_queue(request: Request, match: Match, draft: str = "") -> None:
    match.require(Phase.PLAYING)
    await request.show(
        queue_panel(match, match.seat_of(request.person_id), (await request.words()).language, draft)
    )
