"""What the organiser chooses before the start, and the invitation."""

from collections.abc import Mapping, Sequence

from bot.features.tournament.model import LONGEST_NAME, Seeding, Tournament
from bot.features.tournament.screens import ids
from bot.features.tournament.screens.board import title
from bot.features.tournament.screens.names import speed_text
from bot.features.tournament.screens.panels import closing_buttons
from bot.features.tournament.timing import MOST_DAYS_A_ROUND
from bot.matches.people import Pace
from bot.screens import variants
from bot.screens.controls import MENU_ITEMS, Item, Style
from bot.screens.message import Link, MemberSelect, Message, Select, lines, rows
from bot.screens.modal import Modal, TextField
from bot.screens.words import Words, literal
from games.core.options import LENGTH, complete

SEEDS_SHOWN = 20
LONGEST_CLOCK = 20


def panel(tournament: Tournament, language: str) -> Message:
    id, game, words = tournament.id, tournament.game, Words(language, tournament.game_id)
    length = {LENGTH.name: "quick"} if tournament.quick and game.has_quick else {}
    options = complete(game.options, tournament.options | length, live=tournament.pace.is_live)
    own = [
        _menu(
            ids.SetUp(id, "option", each.name),
            {value: variants.option_text(each, value, words) for value in each.choices},
            options[each.name],
        )
        for each in variants.offered(game, options)
        if each.choices
    ]
    seedings = {each.value: words(f"tournament-seeding-{each}") for each in Seeding}
    own_pace = None if tournament.time_control else tournament.pace
    paces = [Item(words(f"pace-{each}"), each.value, chosen=each is own_pace) for each in Pace]
    may_arrange = tournament.seeding is Seeding.LISTED and len(tournament.entrants) > 1
    return Message(
        words("tournament-setting-up", title=title(tournament, words)),
        MemberSelect(str(ids.Invite(id)), words("lobby-invite"), MENU_ITEMS),
        *own,
        ids.SetUp(id, "pace").select(speed_text(tournament, words), paces),
        _menu(ids.SetUp(id, "seeding"), seedings, tournament.seeding),
        *rows(
            [
                ids.Details(id).button(_details_label(tournament, words)),
                ids.Seed(id).button(words("tournament-arrange")) if may_arrange else None,
                *closing_buttons(tournament, words),
            ]
        ),
    )


def _menu(control: ids.SetUp, labels: Mapping[str, str], current: str) -> Select:
    items = [Item(label, value, chosen=value == current) for value, label in labels.items()]
    return control.select(labels[current], items)


def _details_label(tournament: Tournament, words: Words) -> str:
    return words("tournament-details-duel" if tournament.game.duel else "tournament-details")


def details(tournament: Tournament, words: Words) -> Modal:
    def field(name: str, longest: int, value: object) -> TextField:
        label, note = words(f"tournament-field-{name}"), words(f"tournament-field-{name}-note")
        return TextField(name, label, longest, str(value or ""), note, required=False)

    fields = [
        field("name", LONGEST_NAME, tournament.name),
        *([field("clock", LONGEST_CLOCK, tournament.time_control)] if tournament.game.duel else []),
        field("days", len(str(MOST_DAYS_A_ROUND)), tournament.days),
    ]
    return Modal(ids.Details(tournament.id), _details_label(tournament, words), fields)


def order_panel(tournament: Tournament, index: int, words: Words) -> Message:
    """The list around `index`, and a menu of those who could be moved up to there."""
    people = list(tournament.people.values())
    first = max(0, min(index - SEEDS_SHOWN // 2, len(people) - SEEDS_SHOWN))
    listed = [f"`{number}.` {literal(each.name)}" for number, each in enumerate(people, 1)]
    items = [Item(each.name, str(each.id)) for each in people[index:]]
    menus = ids.Seed(tournament.id, index).selects(words("tournament-pick-seed", number=index + 1), items)
    return Message(
        lines(words("tournament-order"), *listed[first : first + SEEDS_SHOWN]),
        *(menus if items[1:] else ()),
        (ids.Panel(tournament.id, "main").button(words("tournament-order-done"), Style.PRIMARY),),
    )


def invitation(
    tournament: Tournament, sender_id: int, guest_ids: Sequence[int], rung: Sequence[int], url: str
) -> Message:
    """Names all guests, and rings those in `rung`. `url` leads to the board."""
    words = Words(tournament.language)
    return Message(
        lines(
            " ".join(f"<@{each}>" for each in guest_ids),
            words("tournament-invitation", who=f"<@{sender_id}>", title=title(tournament, words)),
        ),
        (
            ids.Accept(tournament.id).button(words("lobby-join"), Style.GOOD),
            Link(words("tournament-go-to-board"), url),
        ),
        mentions=rung,
    )
