"""A ladder's one public message, the choice of whom to challenge, and their custom ids."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bot.features.ladder import rules
from bot.features.ladder.model import Ladder
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Message, clipped, length, lines, rows
from bot.screens.naming import LONGEST_PLAIN_NAME, names_of
from bot.screens.scopes import scope_name
from bot.screens.words import Words, literal

LIST_ROOM = 3400
"""Of a message's text, for the steps."""
MOST_NAMED = 5


class Press(CustomId, frozen=True):
    verb = "ladder"
    series_id: int
    key: Literal["join", "challenge", "leave", "really-leave"]


class Pick(CustomId, frozen=True):
    verb = "ladder-pick"
    series_id: int
    defender_id: int


def scoreboard(
    ladder: Ladder, now: Instant, called: Sequence[int] = (), *, anonymous: bool = False
) -> Message:
    words, id = Words(ladder.language), ladder.id
    steps = _steps(ladder, words, anonymous=anonymous)
    room = LIST_ROOM
    shown = [line for line in steps if (room := room - length(line) - 1) >= 0]
    is_anybody_sinking = any(rules.is_sinking(ladder, each.id) for each in ladder.order)
    return Message(
        lines(
            words("ladder-title", game=scope_name(ladder.game.variant(ladder.options), ladder.language)),
            words("ladder-about", reach=rules.REACH),
        ),
        lines(
            *shown or [words("ladder-empty")],
            words("ladder-more", count=len(steps) - len(shown)) if steps[len(shown) :] else None,
            words("ladder-sinking", days=rules.SINKS_AFTER_DAYS) if is_anybody_sinking else None,
        ),
        (
            Press(id, "join").button(words("lobby-join"), Style.GOOD),
            Press(id, "challenge").button(words("ladder-challenge"), Style.PRIMARY),
            Press(id, "leave").button(words("lobby-leave")),
        ),
    ).of_series(id)


def _names(ladder: Ladder, words: Words, *, anonymous: bool = False) -> dict[int, str]:
    """By person, in the order of the steps, as plain text."""
    names = names_of(ladder.order, words.language, anonymous=anonymous)
    return {
        each.id: clipped(name, LONGEST_PLAIN_NAME) for each, name in zip(ladder.order, names, strict=True)
    }


def _steps(ladder: Ladder, words: Words, *, anonymous: bool) -> list[str]:
    names = {id: literal(name) for id, name in _names(ladder, words, anonymous=anonymous).items()}
    remarks = {id: " 💤" for id in names if rules.is_sinking(ladder, id)}
    remarks |= {each.challenger_id: f" ⚔️ {names[each.defender_id]}" for each in ladder.challenges}
    return [f"`{step}.` **{name}**{remarks.get(id, '')}" for step, (id, name) in enumerate(names.items(), 1)]


def choice(
    ladder: Ladder, person_id: int, reach: Mapping[Person, rules.Obstacle | None], words: Words
) -> Message:
    """A button for each who can be challenged, and for the others within reach, why not."""
    names, free = _names(ladder, words), [each for each, obstacle in reach.items() if obstacle is None]
    step = ladder.index_of(person_id) + 1
    return Message(
        lines(
            words("ladder-pick" if free else "ladder-nobody", step=step),
            *(
                words(f"ladder-is-{obstacle}", who=words.listing(barred))
                for obstacle in rules.Obstacle
                if (
                    barred := [literal(names[each.id]) for each in reach if reach[each] is obstacle][
                        -MOST_NAMED:
                    ]
                )
            ),
        ),
        *rows(
            Pick(ladder.id, each.id).button(
                f"{ladder.index_of(each.id) + 1}. {names[each.id]}", Style.PRIMARY
            )
            for each in free
        ),
    )
