"""Ratscrew on screen. What must be seen quickly is also in the text, which arrives before a picture."""

from bot.screens.cards.naming import card_name, card_names
from bot.screens.controls import Button, Control, Style
from bot.screens.screen import Scene, Screen, folded
from bot.screens.tallies import named_values, tally
from bot.screens.words import Words
from games.cards.ratscrew import View
from games.cards.ratscrew_duel import BEGIN, HIT, Collected
from games.cards.ratscrew_live import READY, SLAP, slap_on
from games.cards.ratscrew_pile import Attempt, Raced
from games.core.cards import RANK_CODES
from games.core.types import Action, Event, Seat


def label(scene: Scene[View], action: Action, words: Words) -> str:
    kind, _, rank = action.partition(":")
    if kind == HIT:
        return rank
    if kind == SLAP and rank:
        return words("slap-now" if action == slap_on(scene.view.frame) else "slap-late")
    return words(kind)


def controls(scene: Scene[View], words: Words) -> list[Control]:
    """A live table offers only the bare slap, so that its button is the same on every card."""
    if SLAP in scene.legal:
        return [Button(words(SLAP), SLAP, Style.DANGER, "✋")]
    return [
        Button(label(scene, action, words), action, Style.GOOD if action in (READY, BEGIN) else Style.PRIMARY)
        for action in scene.legal
    ]


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    rank = folded(text).upper()
    return f"{HIT}:{rank}" if rank in RANK_CODES.values() and not scene.view.is_live else None


def status(scene: Scene[View], words: Words) -> list[str]:
    view = scene.view
    if view.over:
        return [] if view.turns_left else [words("time-up")]
    if view.is_live and view.awaited:
        return [words("live-how")]
    if view.is_live:
        # Always two lines of the same kind, so that the button stays under the thumb.
        last_two = "  ·  ".join(card_name(card, words) for card in view.top[-2:])
        return [f"## {last_two or '…'}", words("turns-left", count=view.turns_left)]
    if view.trial and view.trial.attempt:
        return reminders(scene, words)
    if view.trial:
        return ["# " + words("find", rank=RANK_CODES[view.trial.wanted])]
    task = words("duel-how") if scene.legal else words("pair-up", cards=card_names(view.top[-2:], words))
    return [task, words("turns-left", count=view.turns_left)]


def reminders(scene: Scene[View], words: Words) -> list[str]:
    trial = scene.view.trial
    return [words("your-attempt", result=_outcome(trial.attempt, words))] if trial and trial.attempt else []


def describe(scene: Scene[View], words: Words) -> str:
    view = scene.view
    if view.trial and not view.trial.attempt:
        return words("find", rank=RANK_CODES[view.trial.wanted])
    pile = words("alt-pile", cards=card_names(view.top, words), count=view.pile_size)
    lines = [pile if view.top else words("alt-no-pile")]
    if view.claimant is not None and view.owed and not view.over:
        payer, claimant = words.name(view.turn), words.name(view.claimant)
        lines.append(words("alt-demand", payer=payer, claimant=claimant, count=view.owed))
    lines += [f"{words.name(seat)}: {standing(view, seat, words)}." for seat in range(len(view.counts))]
    return " ".join(lines)


def standing(view: View, seat: Seat, words: Words) -> str:
    return words("is-out") if seat in view.out else words("card-count", count=view.counts[seat])


def final(view: View, seat: Seat, words: Words) -> str:
    return words("card-count", count=view.counts[seat])


def narrate(event: Event, words: Words) -> str | None:
    if isinstance(event, Collected):
        return words("summed-collected", gains=tally(event.gains, words))
    if not isinstance(event, Raced):
        return words.tell(event)
    rank = RANK_CODES[event.rank]
    tries = named_values(((one.seat, _outcome(one, words)) for one in event.attempts), words)
    return words.tell(event, rank=rank, tries=tries) if tries else words("missed", rank=rank)


def _outcome(attempt: Attempt, words: Words) -> str:
    if attempt.fault:
        return words(f"fault-{attempt.fault}")
    return words("seconds", seconds=max(0, attempt.ms) / 1000)


SCREEN = Screen(
    label=label,
    describe=describe,
    status=status,
    reminders=reminders,
    standing=lambda view, seat, words: words("is-out") if seat in view.out else "",
    final=final,
    narrate=narrate,
    controls=controls,
    read=read,
)
