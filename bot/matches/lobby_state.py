"""What a match knows only for the sake of its lobby. A field that is added needs a default."""

from enum import StrEnum

from msgspec import Struct

from bot.matches.people import Person


class Form(StrEnum):
    """A way to start."""

    FULL = "full"
    QUICK = "quick"
    ONE_DEAL = "one-deal"
    SIDE_BY_SIDE = "side-by-side"


class Role(StrEnum):
    GUEST = "guest"
    """Is invited, and has a seat held."""
    DECLINED = "declined"
    WATCHER = "watcher"
    """Has asked to be told when this game opens."""


class Addressee(Struct, omit_defaults=True):
    """Somebody without a seat whom the lobby calls."""

    person: Person
    number: int
    """Is never used twice in one lobby, and stands for them in the outbox."""
    role: Role = Role.GUEST


class FormerCompanion(Struct, frozen=True):
    """A companion in the match before a rematch, who sits down again when their owner does."""

    owner_id: int
    name: str
    seat: int
    wins: int


class LobbyState(Struct, omit_defaults=True):
    addressees: list[Addressee] = []
    addressed: int = 0
    """How many numbers have been given out."""
    removed: list[int] = []
    """The ids of those whom the host has removed, and who need an invitation to return."""
    invitation_only: bool = False
    seats: dict[int, int] = {}
    """The seats that the host has assigned, by person. The rest are drawn."""
    form: Form = Form.FULL
    """How the match starts when it starts by itself."""
    full_since: int = 0
    declines: int = 0
    host_has_news: bool = False
    """Whether somebody has joined or declined since the host's last press."""
    has_newcomer: bool = False
    """Whether somebody has come who has never played the game."""
    wins: dict[int, int] = {}
    """In a rematch, each person's wins in the matches before it."""
    computer_wins: int = 0
    form_is_proposed: bool = False
    """Whether nobody has chosen a form yet, so that `forms.selected` proposes one."""
    companions: list[FormerCompanion] = []
    is_in_call: bool = False
    """Whether it was opened in a voice channel's chat."""

    @property
    def guests(self) -> list[Person]:
        """Those who have yet to answer."""
        return self.in_role(Role.GUEST)

    @property
    def held_seats(self) -> int:
        """For the guests, and for the companions whom they will bring."""
        ids = [each.id for each in self.guests]
        return len(ids) + sum(each.owner_id in ids for each in self.companions)

    def seat_for(self, person: Person) -> int | None:
        """The seat that somebody is to have, if it is not drawn."""
        if not person.companion:
            return self.seats.get(person.id)
        former = self._former(person)
        return former.seat if former and self.seats and former.seat not in self.seats.values() else None

    def wins_of(self, person: Person) -> int | None:
        """In a rematch, somebody's wins in the matches before it, if they played in the last."""
        if not person.companion:
            return self.wins.get(person.id)
        return former.wins if (former := self._former(person)) else None

    def _former(self, person: Person) -> FormerCompanion | None:
        own = (person.id, person.companion)
        return next((each for each in self.companions if (each.owner_id, each.name) == own), None)

    def in_role(self, role: Role) -> list[Person]:
        return [each.person for each in self.addressees if each.role is role]

    def role_of(self, person_id: int) -> Role | None:
        return next((each.role for each in self.addressees if each.person.id == person_id), None)

    def address(self, person: Person, role: Role) -> None:
        self.drop(person.id)
        self.addressees.append(Addressee(person, self.addressed, role))
        self.addressed += 1

    def drop(self, person_id: int) -> None:
        """Take a person out of the addressees and the removed."""
        self.addressees = [each for each in self.addressees if each.person.id != person_id]
        self.removed = [each for each in self.removed if each != person_id]

    @property
    def named_ids(self) -> list[int]:
        """Of everyone whom it names."""
        owners = (each.owner_id for each in self.companions)
        return [
            *(each.person.id for each in self.addressees),
            *self.removed,
            *self.seats,
            *self.wins,
            *owners,
        ]

    def forget(self, person_id: int) -> None:
        """Take out every trace of a person."""
        self.drop(person_id)
        self.seats.pop(person_id, None)
        self.wins.pop(person_id, None)
        self.companions = [each for each in self.companions if each.owner_id != person_id]
