"""Actions, and whose turn follows from them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.matches import banks, chores, cut_off, orders, plans, talk
from bot.matches.fairness import final_places
from bot.matches.model import Assist, Attendance, Cause, Help, Match, Motion, Phase, Player, new_match
from bot.matches.people import Pace, Person
from bot.matches.prepared import PreparedMoves
from bot.matches.time import Instant
from games.core.chance import SeededChance
from games.core.options import Options, complete, has_equal_luck
from games.core.playthrough import Entry, Playthrough
from games.core.timing import CLOCK, stamped
from games.core.types import ROLL, THEN, Action, Refusal, Result, Seat


def begin(match: Match, seed: bytes, now: Instant) -> None:
    chance = SeededChance(seed, equal_luck=has_equal_luck(match.options))
    state, events = match.game.start(len(match.players), match.options, chance)
    match.seed, match.draws = seed, chance.draws
    match.set_state(state)
    match.tell(events)
    match.phase, match.started_at = Phase.PLAYING, now.wall
    open_turns(match, now)


def check_press(match: Match, person_id: int, version: int | None, named: Seat | None = None) -> Seat:
    """The presser's seat, if it may act from a control of this version. The one refuser of stale presses."""
    match.require(Phase.PLAYING)
    seat = match.seat_of(person_id, named)
    if seat not in match.actors:
        raise Refusal("not-your-turn")
    # While a clock moves the game on, each action names the moment that it is for.
    ticking = match.game.next_tick(match.state) is not None
    if version is not None and version < match.players[seat].fresh_from and not ticking:
        raise Refusal("stale")
    return seat


def control_version(match: Match, seat: Seat | None) -> int:
    """The version that goes into a move's custom id, on a seat's hand or on the table.

    Discord drops a press on an id that has been edited away, so this holds while the moves stay on offer.
    """
    if match.game.next_tick(match.state) is not None:
        return 0
    return max((match.players[each].fresh_from for each in match.actors if seat in (None, each)), default=0)


def take_hint(match: Match, person_id: int, named: Seat | None = None) -> None:
    seat = check_press(match, person_id, None, named)
    if not offers_hint(match, seat):
        raise Refusal("no-hints")
    match.note_help(Help.HINTS)
    match.players[seat].hinted = True
    match.note("hint", seat)


def offers_hint(match: Match, seat: Seat) -> bool:
    game = match.game
    if not match.hints or game.timer or seat not in match.awaited:
        return False
    # The table hears of a hint, so with a hidden hand it must not depend on having a choice.
    return match.has_hands or len(game.legal(match.state, seat)) > 1


def press(
    match: Match,
    person: Person,
    version: int | None,
    action: Action,
    stamp: int,
    now: Instant,
    named: Seat | None = None,
) -> None:
    """Play a person's own action. `stamp` is when Discord says that they made it."""
    seat = check_press(match, person.id, version, named)
    player = match.players[seat]
    if match.banks:
        banks.switch_off(match, min(stamp - now.downtime, now.running) if stamp else now.running)
        if not match.banks.left[seat]:
            end_on_time(match, seat, now)
            return
    chores.throw_ahead(match, now, seat)
    player.read_to = match.journal_length
    welcome(match, seat, person, now)
    _note_choice(match, seat)
    if orders.skips_rounds(match):
        player.order = None
    for part in action.split(THEN):
        timed = stamped(match.game.aim(match.state, part, stamp), stamp) if match.game.timer else part
        play(match, seat, timed, now)
    player.presses += 1
    for each in match.seats_of(person.id):
        # Or a double tap could make the move of the next seat on the same phone.
        match.players[each].has_acted, match.players[each].fresh_from = True, match.version


def leave_order(
    match: Match, person: Person, deal: int, name: str, now: Instant, named: Seat | None = None
) -> None:
    """Leave an order. One that skips rounds also makes this round's move, as the person's own."""
    seat = match.seat_of(person.id, named)
    orders.give(match, seat, deal, name)
    welcome(match, seat, person, now)
    if orders.skips_rounds(match) and (action := orders.action_of(match, seat)):
        given = match.players[seat].order
        press(match, person, None, action, now.wall, now, seat)
        match.players[seat].order = given if orders.deal_number(match) == deal else None


def _note_choice(match: Match, seat: Seat) -> None:
    """Remember where a take-back would go."""
    player = match.players[seat]
    player.last_choice, player.before_choice = (
        match.log_length,
        bytes(match.snapshot).decode() if match.game.duel else "",
    )


def welcome(match: Match, seat: Seat, person: Person, now: Instant) -> None:
    """Note that the person is at the table, and give them back their seats if a computer has them."""
    for each in sorted({seat, *match.seats_of(person.id)}):
        _welcome_seat(match, each, person, now)


def _welcome_seat(match: Match, seat: Seat, person: Person, now: Instant) -> None:
    player = match.players[seat]
    assert player.person is not None
    player.person = replace(player.person, name=person.name, locale=person.locale)
    if not player.is_here:
        player.attendance, player.waiting_from = Attendance.HERE, now.running
        match.note("back", seat)
    player.seen_at, player.clock = now.running, player.clock.attended()


def play(
    match: Match,
    seat: Seat,
    action: Action,
    now: Instant,
    *,
    by_bot: bool = False,
    quietly: bool = False,
    by_order: bool = False,
) -> None:
    """Carry out an action. The news marks one `by_bot` for a person: if `quietly`, only in theirs."""
    game, before, actors, awaited = match.game, match.state, match.actors, match.awaited
    chance = SeededChance(match.seed, match.draws, has_equal_luck(match.options))
    state, events = game.play(before, seat, action, chance)

    banks.switch_off(match, now.running)
    match.set_state(state)
    banks.count_action(match, seat)
    match.draws = chance.draws
    match.unsaved.append(Entry(seat, action))
    match.log_length += 1
    public_news = any(event.visible_to(None) for event in events)
    if seat == CLOCK and public_news:
        # A clock's news replaces everyone's, which keeps a running table short and its button in place.
        for reader in match.players:
            reader.read_to = match.journal_length
    match.tell(
        events, seat if by_bot and match.players[seat].person else None, quietly=quietly, by_order=by_order
    )
    plans.follow(match, action)
    _lapse_proposal(match, seat)

    turn_began = match.players[seat].waiting_from if seat in awaited else None
    open_turns(match, now, actors, awaited, seat)
    orders.follow(match, now)
    talk.note_highlight(match, events)
    others_changed = (set(match.actors) - set(actors)) or set(match.awaited) != set(awaited)
    if public_news or others_changed or game.view(before, None) != game.view(state, None):
        match.mark_table_stale()
    elif turn_began is not None:
        # The table shows the deadline, so a step that nobody else sees must not move it.
        match.players[seat].waiting_from = turn_began
    if result := game.result(state):
        finish(match, result, Cause.PLAYED_OUT, now)


def open_turns(
    match: Match, now: Instant, acted: Sequence[Seat] = (), waited: Sequence[Seat] = (), mover: Seat = CLOCK
) -> None:
    """Start the turns that are new, given who could act and who was awaited before `mover` moved."""
    actors, awaited = match.actors, match.awaited
    cut_off.note_awaited(match, now.running)
    banks.switch_on(match)
    # Whoever ends a round that all play at once is awaited without a break, but for a new turn.
    new_round = not set(awaited) <= set(waited)
    for seat, player in enumerate(match.players):
        newly_awaited = seat in awaited and seat not in waited
        if seat == mover or newly_awaited or (seat in actors and seat not in acted):
            player.fresh_from, player.clock = match.version, player.clock.restarted(now.running)
        if seat not in awaited:
            player.turn, player.covered = 0, False
        elif newly_awaited or (seat == mover and new_round):
            match.turns += 1
            player.turn, player.covered = match.turns, False


class _Automatic(NamedTuple):
    """An action that plays itself."""

    seat: Seat
    action: Action
    quietly: bool = False
    """Whether the others must not be told that it did."""
    by_order: bool = False


def play_what_needs_nobody(match: Match, now: Instant) -> None:
    """Play forced actions, queued ones, orders, chores, and those that people have left to the bot."""
    while match.phase is Phase.PLAYING and (found := _automatic(match, now)):
        action = stamped(found.action, now.wall) if match.game.timer else found.action
        play(match, found.seat, action, now, by_bot=True, quietly=found.quietly, by_order=found.by_order)


def _automatic(match: Match, now: Instant) -> _Automatic | None:
    if forced := match.game.forced_action(match.state):
        match.players[forced[0]].queued = None
        return _Automatic(*forced)
    for seat in match.awaited:
        player = match.players[seat]
        if not player.is_here:
            continue
        if (action := _prepared(match, seat)) is not None:
            _note_choice(match, seat)
            return _Automatic(seat, action, quietly=True)
        if (action := orders.take_move(match, seat, now)) is not None:
            return _Automatic(seat, action, quietly=orders.skips_rounds(match), by_order=True)
        is_due = (at := chores.due_at(match, seat, now)) is not None and at <= now.running
        if (assist := assist_of(match, seat)) is Assist.OFF and not is_due:
            continue
        legal = match.game.legal(match.state, seat)
        if len(legal) == 1 and (is_due or assist is Assist.FORCED or legal[0] == ROLL):
            player.throws_ahead = max(0, player.throws_ahead - 1)
            return _Automatic(seat, legal[0], quietly=match.has_hands)
    return None


def assist_of(match: Match, seat: Seat) -> Assist:
    """What the bot plays for a seat: what was chosen in this match, or else the person's forced cards."""
    player = match.players[seat]
    wants_cards = player.person and player.person.preferences.forced_cards
    return Assist.FORCED if wants_cards and match.has_hands and not match.game.timer else player.assist


def _prepared(match: Match, seat: Seat) -> Action | None:
    """The conditional or queued move of a seat whose turn has come."""
    player = match.players[seat]
    queued, player.queued = player.queued, None
    if player.plans:
        return player.plans[0][0]
    if queued is None or queued in match.game.legal(match.state, seat):
        return queued
    match.note("queue-dropped", seat, secret=True)
    return None


def premoves(match: Match, seat: Seat) -> Sequence[Action]:
    game = match.game
    if match.phase is not Phase.PLAYING or not game.premoves or seat in match.awaited:
        return ()
    return game.premoves(game.view(match.state, seat), seat)


def queue(match: Match, person_id: int, action: Action | None, named: Seat | None = None) -> None:
    match.require(Phase.PLAYING)
    seat = match.seat_of(person_id, named)
    if action is not None and action not in premoves(match, seat):
        raise Refusal("cannot-queue")
    match.players[seat].queued = action


def take_back(match: Match, seat: Seat, log: Sequence[Entry], now: Instant) -> None:
    """Go back to before the seat's last choice. Only duels allow it, and they draw no chance."""
    length, snapshot = match.players[seat].last_choice, match.players[seat].before_choice
    assert length is not None
    if snapshot:
        match.set_state(msgspec.json.decode(snapshot, type=match.game.state_type))
    else:
        # An earlier release kept no snapshot.
        replay = Playthrough(match.game, len(match.players), match.options, match.seed)
        match.set_state(replay.after(log[:length]).state)
    undone, match.log_length = match.log_length - length, length
    match.note_help(Help.OTHER)
    banks.go_back(match, length)
    for player in match.players:
        player.fresh_from, player.read_to = match.version, match.journal_length
        player.prepared, player.last_choice, player.before_choice = PreparedMoves(), None, ""
        player.made_for = [index for index in player.made_for if index < length]
    match.note("moves-taken-back", seat, detail=str(undone))
    open_turns(match, now)


def finish(match: Match, result: Result, cause: Cause, now: Instant) -> None:
    """End the match with the one result that everything shows and counts."""
    close(match, cause, now)
    match.phase, match.result = Phase.FINISHED, Result(result.scores, final_places(match, result.places))


def end_on_time(match: Match, seat: Seat, now: Instant) -> None:
    """End a duel in which a seat's bank is empty."""
    match.players[seat].overdue = match.version
    match.note("time-up", seat)
    finish(match, banks.result_of_flag(match, seat), Cause.FLAG, now)


def close(match: Match, cause: Cause, now: Instant) -> None:
    banks.switch_off(match, now.running)
    match.phase, match.cause, match.ended_at, match.proposal = Phase.CLOSED, cause, now.wall, None
    match.uncounted, match.meeting = match.has_started, None
    match.mark_table_stale()


def _lapse_proposal(match: Match, mover: Seat) -> None:
    """Drop a proposal that a move overtakes: a take-back, or a draw offered to the mover."""
    proposal = match.proposal
    if proposal and (
        proposal.motion is Motion.TAKE_BACK or (proposal.motion is Motion.DRAW and mover != proposal.seat)
    ):
        drop_proposal(match)


def drop_proposal(match: Match, how: str = "lapsed", by: Seat | None = None) -> None:
    """End the open proposal, if there is one, and say which it was and `how` it ended."""
    if proposal := match.proposal:
        match.proposal = None
        match.note(f"proposal-{how}", proposal.seat if by is None else by, detail=proposal.motion)


def private_match(
    game_id: str,
    players: list[Player],
    options: Options,
    seed: bytes,
    salt: str,
    now: Instant,
    *,
    guild_id: int,
    owner: str = "",
) -> Match:
    """A started match for one person and perhaps computers, seated as given. It has no hints and no clock."""
    (person,) = [player.person for player in players if player.person]
    match = new_match(game_id, players, guild_id=guild_id, language=person.language, pace=Pace.NONE)
    match.private, match.owner, match.salt, match.hints, match.chores = True, owner, salt, False, False
    return started(match, options, seed, now)


def started(match: Match, chosen: Options, seed: bytes, now: Instant) -> Match:
    """A new match that has had no lobby, dealt and played up to its first decision."""
    match.options = complete(match.game.options, chosen, live=match.pace.is_live and not match.has_companions)
    begin(match, seed, now)
    play_what_needs_nobody(match, now)
    return match
