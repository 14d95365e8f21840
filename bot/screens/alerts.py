"""The lines with which a match calls somebody, in that person's language."""

from bot.matches.calls import Call, CallReason
from bot.matches.model import Match
from bot.screens import sections, talk
from bot.screens.message import clipped, length
from bot.screens.naming import COMPANION_MARK, bare_names, game_name
from bot.screens.news import story
from bot.screens.words import Words, literal

LONGEST_ALERT = 200


def alert(match: Match, call: Call, *, anonymous: bool = False) -> str:
    """The game and its news, in the receiver's language, from what the public may know alone."""
    words = _words_for(match, call, anonymous)
    if call.why is CallReason.OVER:
        news = sections.places(match, words)[:1] if match.result else [words(f"closed-{match.cause}")]
    elif call.why in (CallReason.CHANNEL_LOST, CallReason.INVITED, CallReason.MEETING):
        news = []
    elif call.why is CallReason.PROPOSAL:
        news = (sections.proposal(match, words, anonymous=anonymous) or "").splitlines()
    else:
        news = story(match, match.players[call.seat].read_to, None, words)[-1:]
    line = words(f"alert-{_kind(match, call)}", game=game_name(match, words), name=words.name(call.seat))
    text = f"{line}: {news[0].replace('**', '')}" if news else f"{line}."
    said = f" {remark}" if (remark := talk.remark(match, call.seat, words)) else ""
    return clipped(" ".join(text.split()), LONGEST_ALERT - length(said)) + said


def mention(match: Match, call: Call, *, anonymous: bool = False) -> str:
    """The line at the head of a table that calls somebody."""
    words, who = _words_for(match, call, anonymous), f"<@{match.people[call.seat].id}>"
    return words(f"call-{_kind(match, call)}", who=who, name=words.name(call.seat))


def _kind(match: Match, call: Call) -> str:
    is_companions_turn = call.why is CallReason.TURN and match.people[call.seat].companion
    return "companion" if is_companions_turn else call.why


def _words_for(match: Match, call: Call, anonymous: bool) -> Words:
    language = match.people[call.seat].language
    names = bare_names(match, language, anonymous=anonymous)
    if match.people[call.seat].companion:
        # The owner knows who that is.
        names[call.seat] = names[call.seat].removesuffix(f" {COMPANION_MARK}")
    return Words(language, match.game_id, [literal(name) for name in names])
