"""The line that a phone shows when a match calls somebody."""

from bot.matches.calls import Call, CallReason
from bot.matches.model import Match
from bot.screens import sections, talk
from bot.screens.message import clipped, length
from bot.screens.naming import bare_names, game_name
from bot.screens.news import story
from bot.screens.words import Words, literal

LONGEST_ALERT = 200


def alert(match: Match, call: Call, *, anonymous: bool = False) -> str:
    """The game and its news, in the receiver's language, from what the public may know alone."""
    language = match.people[call.seat].language
    names = [literal(name) for name in bare_names(match, language, anonymous=anonymous)]
    words = Words(language, match.game_id, names)
    if call.why is CallReason.OVER:
        news = sections.places(match, words)[:1] if match.result else [words(f"closed-{match.cause}")]
    elif call.why in (CallReason.CHANNEL_LOST, CallReason.INVITED, CallReason.MEETING):
        news = []
    elif call.why is CallReason.PROPOSAL:
        news = (sections.proposal(match, words, anonymous=anonymous) or "").splitlines()
    else:
        news = story(match, match.players[call.seat].read_to, None, words)[-1:]
    line = words(f"alert-{call.why}", game=game_name(match, words))
    text = f"{line}: {news[0].replace('**', '')}" if news else f"{line}."
    said = f" {remark}" if (remark := talk.remark(match, call.seat, words)) else ""
    return clipped(" ".join(text.split()), LONGEST_ALERT - length(said)) + said
