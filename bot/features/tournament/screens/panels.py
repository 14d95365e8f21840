"""A tournament's private panels: the organiser's, and the manager's choice of who may organise."""

from collections.abc import Mapping

from bot.features.tournament.model import Act, Fixture, System, Tournament
from bot.features.tournament.rulings import open_to_ruling
from bot.features.tournament.screens import ids
from bot.features.tournament.screens.names import side_words
from bot.screens.controls import MENU_ITEMS, Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Button, Message, Select, rows
from bot.screens.words import Words
from games.core.types import Refusal

EVERYONE, MANAGERS = "everyone", "managers"


def organiser_panel(tournament: Tournament, round: int, language: str) -> Message:
    """The matches of one round, and the ways to the other acts."""
    id, words = tournament.id, side_words(tournament, language)[1]
    matches = [
        Item(
            f"{fixture.board}. {' – '.join(map(words.name, fixture.table))}",
            str(number),
            _result(fixture, words),
        )
        for number, fixture in open_to_ruling(tournament, round).items()
    ]
    return Message(
        words("tournament-panel"),
        round_menu(tournament, round, ids.Panel(id, "round"), words),
        *ids.Panel(id, "match").selects(words("tournament-pick-match"), matches),
        *rows(() if tournament.is_over else closing_buttons(tournament, words)),
    )


def closing_buttons(tournament: Tournament, words: Words) -> list[Button | None]:
    return [
        ids.Panel(tournament.id, "remove").button(words("tournament-remove")) if tournament.people else None,
        ids.Panel(tournament.id, "cancel").button(words("tournament-cancel"), Style.DANGER),
    ]


def round_menu(tournament: Tournament, round: int, control: CustomId, words: Words) -> Select | None:
    """The rounds that have begun. A long round robin has more than fit, so these are the nearest."""
    begun = range(1, tournament.round + 1)
    nearest = sorted(sorted(begun, key=lambda number: abs(number - round))[:MENU_ITEMS])
    items = [Item(words("tournament-round", round=each), str(each), chosen=each == round) for each in nearest]
    return control.select(words("tournament-round", round=round), items) if items[1:] else None


def _result(fixture: Fixture, words: Words) -> str:
    if not fixture.places:
        return words("listed-playing")
    return words("tournament-places", places=", ".join(str(place or "–") for place in fixture.places))


def ruling_panel(tournament: Tournament, number: int, language: str) -> Message:
    (words, plain), fixture = side_words(tournament, language), tournament.fixtures[number]
    items = [
        Item(words(f"tournament-rule-{act}", who=plain.name(side)), f"{act}:{side}")
        for act in (Act.WIN, Act.FORFEIT)
        for side in fixture.table
    ]
    if tournament.system is not System.KNOCKOUT:
        items.append(Item(words("tournament-rule-draw"), f"{Act.DRAW}:{fixture.table[0]}"))
    return Message(
        f"{' – '.join(map(words.name, fixture.table))}\n-# {_result(fixture, words)}",
        ids.Rule(tournament.id, number).select(words("tournament-pick-result"), items),
    )


def removal_panel(tournament: Tournament, words: Words) -> Message:
    people = sorted(tournament.people.values(), key=lambda person: person.name.casefold())
    if not people:
        raise Refusal("tournament-stale")
    items = [Item(person.name, str(person.id)) for person in people]
    remove = ids.Organise(tournament.id, "remove")
    return Message(words("tournament-remove-intro"), *remove.selects(words("tournament-remove"), items))


def organisers_panel(current: str, roles: Mapping[int, str], words: Words) -> Message:
    """`current` is `EVERYONE`, `MANAGERS` or a role's id."""
    labels = {each: words(f"organisers-{each}") for each in (EVERYONE, MANAGERS)}
    labels |= {str(id): words("organisers-role", role=name) for id, name in roles.items()}
    items = [Item(label, value, chosen=value == current) for value, label in labels.items()]
    return Message(
        words("organisers-intro"), *ids.ChooseOrganisers().selects(words("page-organisers"), items)
    )
