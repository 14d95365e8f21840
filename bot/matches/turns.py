"""Actions, and whose turn follows from them."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.matches.fairness import final_places
from bot.matches.model import Assist, Attendance, Cause, Match, Motion, Phase, Player
from bot.matches.people import Pace, Person
from bot.matches.time import Instant
from games.core.chance import SeededChance
from games.core.options import Options, complete, has_equal_luck
from games.core.playthrough import Entry, Playthrough
from games.core.timing import CLOCK, stamped
from games.core.types import ROLL, Action, Refusal, Result, Seat
from games.registry import game_of


def begin(match: Match, seed: bytes, now: Instant) -> None:
    chance = SeededChance(seed, equal_luck=has_equal_luck(match.options))
    state, events = match.game.start(len(match.players), match.options, chance)
    match.seed, match.draws = seed, chance.draws
    match.set_state(state)
    match.tell(events)
    match.phase, match.started_at = Phase.PLAYING, now.wall
    open_turns(match, now)


def check_press(match: Match, person_id: int, version: int | None) -> Seat:
    """The presser's seat, if it may act from a control of this version. The one refuser of stale presses."""
    match.require(Phase.PLAYING)
    seat = match.seat_of(person_id)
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


def offers_hint(match: Match, seat: Seat) -> bool:
    game = match.game
    if not match.hints or game.timer or seat not in match.awaited:
        return False
    # The table hears of a hint, so with a hidden hand it must not depend on having a choice.
    return match.has_hands or len(game.legal(match.state, seat)) > 1


def press(
    match: Match, person: Person, version: int | None, action: Action, stamp: int, now: Instant
) -> None:
    """Play a person's own action. `stamp` is when Discord says that they made it."""
    seat = check_press(match, person.id, version)
    choice_at = match.log_length
    welcome(match, seat, person, now)
    action = match.game.aim(match.state, action, stamp)
    play(match, seat, stamped(action, stamp) if match.game.timer else action, now)
    match.players[seat].last_choice, match.players[seat].has_acted = choice_at, True


def welcome(match: Match, seat: Seat, person: Person, now: Instant) -> None:
    """Note that the person is at the table, and give them back their seat if a computer has it."""
    player = match.players[seat]
    assert player.person is not None
    player.person = replace(player.person, name=person.name, locale=person.locale)
    if not player.is_here:
        player.attendance, player.waiting_from = Attendance.HERE, now.running
        match.note("back", seat)
    player.seen_at, player.missed, player.covered = now.running, 0, False


def play(match: Match, seat: Seat, action: Action, now: Instant) -> None:
    game, before, actors, awaited = match.game, match.state, match.actors, match.awaited
    chance = SeededChance(match.seed, match.draws, has_equal_luck(match.options))
    state, events = game.play(before, seat, action, chance)

    match.set_state(state)
    match.draws = chance.draws
    match.unsaved.append(Entry(seat, action))
    match.log_length += 1
    public_news = any(event.visible_to(None) for event in events)
    # A clock's news replaces everyone's, which keeps a running table short and its button in place.
    for reader in [match.players[seat]] if seat != CLOCK else match.players if public_news else []:
        reader.read_to = match.journal_length
    match.tell(events)
    _lapse_proposal(match, seat)

    open_turns(match, now, actors, awaited, seat)
    others_changed = (set(match.actors) - set(actors)) or set(match.awaited) != set(awaited)
    if public_news or others_changed or game.view(before, None) != game.view(state, None):
        match.mark_table_stale()
    if result := game.result(state):
        finish(match, result, Cause.PLAYED_OUT, now)


def open_turns(
    match: Match, now: Instant, acted: Sequence[Seat] = (), waited: Sequence[Seat] = (), mover: Seat = CLOCK
) -> None:
    """Start the turns that are new, given who could act and who was awaited before `mover` moved."""
    actors, awaited = match.actors, match.awaited
    # Whoever ends a round that all play at once is awaited without a break, but for a new turn.
    new_round = not set(awaited) <= set(waited)
    for seat, player in enumerate(match.players):
        newly_awaited = seat in awaited and seat not in waited
        if seat == mover or newly_awaited or (seat in actors and seat not in acted):
            player.fresh_from, player.waiting_from = match.version, now.running
        if seat not in awaited:
            player.turn, player.covered = 0, False
        elif newly_awaited or (seat == mover and new_round):
            match.turns += 1
            player.turn, player.covered = match.turns, False


def play_what_needs_nobody(match: Match, now: Instant) -> None:
    """Play forced actions, queued ones, and those that people have left to the bot."""
    while match.phase is Phase.PLAYING and (entry := _automatic(match)):
        seat, action = entry
        play(match, seat, stamped(action, now.wall) if match.game.timer else action, now)


def _automatic(match: Match) -> tuple[Seat, Action] | None:
    game = match.game
    if forced := game.forced_action(match.state):
        match.players[forced[0]].queued = None
        return forced
    for seat in match.awaited:
        player = match.players[seat]
        if not player.is_here or (player.queued is None and player.assist is Assist.OFF):
            continue
        legal = game.legal(match.state, seat)
        queued, player.queued = player.queued, None
        if queued is not None and queued in legal:
            player.last_choice = match.log_length
            return seat, queued
        if queued is not None:
            match.note("queue-dropped", seat, secret=True)
        wanted = player.assist is Assist.FORCED or (player.assist is Assist.ROLL and legal[0] == ROLL)
        if len(legal) == 1 and wanted:
            return seat, legal[0]
    return None


def premoves(match: Match, seat: Seat) -> Sequence[Action]:
    game = match.game
    if match.phase is not Phase.PLAYING or not game.premoves or seat in match.awaited:
        return ()
    return game.premoves(game.view(match.state, seat), seat)


def queue(match: Match, person_id: int, action: Action | None) -> None:
    match.require(Phase.PLAYING)
    seat = match.seat_of(person_id)
    if action is not None and action not in premoves(match, seat):
        raise Refusal("cannot-queue")
    match.players[seat].queued = action


def take_back(match: Match, seat: Seat, log: Sequence[Entry], now: Instant) -> None:
    """Go back to before the seat's last choice. Only duels allow it, and they draw no chance."""
    length = match.players[seat].last_choice
    assert length is not None
    replay = Playthrough(match.game, len(match.players), match.options, match.seed)
    for entry in log[:length]:
        replay.play(*entry)
    match.set_state(replay.state)
    match.log_length, match.assisted = length, True
    for player in match.players:
        player.fresh_from, player.read_to = match.version, match.journal_length
        player.queued = player.last_choice = None
    match.note("taken-back", seat)
    open_turns(match, now)


def finish(match: Match, result: Result, cause: Cause, now: Instant) -> None:
    """End the match with the one result that everything shows and counts."""
    close(match, cause, now)
    match.phase, match.result = Phase.FINISHED, Result(result.scores, final_places(match, result.places))


def close(match: Match, cause: Cause, now: Instant) -> None:
    match.phase, match.cause, match.ended_at, match.proposal = Phase.CLOSED, cause, now.wall, None
    match.uncounted = match.has_started
    match.mark_table_stale()


def _lapse_proposal(match: Match, mover: Seat) -> None:
    """Drop a proposal that a move overtakes: a take-back, or a draw offered to the mover."""
    proposal = match.proposal
    if proposal and (
        proposal.motion is Motion.TAKE_BACK or (proposal.motion is Motion.DRAW and mover != proposal.seat)
    ):
        match.proposal = None
        match.mark_table_stale()


def private_match(
    game_id: str,
    players: list[Player],
    options: Options,
    seed: bytes,
    salt: str,
    now: Instant,
    *,
    guild_id: int,
) -> Match:
    """A started match for one person and perhaps computers, seated as given. It has no hints and no clock."""
    (person,) = [player.person for player in players if player.person]
    game = game_of(game_id)
    match = Match(
        game_id=game_id,
        rules_version=game.version,
        guild_id=guild_id,
        language=person.language,
        host_id=person.id,
        players=players,
        options=complete(game.options, options),
        pace=Pace.NONE,
        hints=False,
        private=True,
        salt=salt,
    )
    begin(match, seed, now)
    play_what_needs_nobody(match, now)
    return match
