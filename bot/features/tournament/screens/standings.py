"""A tournament's standings as lines of text."""

from collections.abc import Sequence

from bot.features.tournament.model import Stage, System, Tournament
from bot.features.tournament.pairing.standings import Ranking, deciding
from bot.features.tournament.screens.names import points_text
from bot.screens.sections import MEDALS
from bot.screens.words import Words


def way_out(tournament: Tournament, side: int) -> str | None:
    """Why a side is no longer in: `absent`, `removed` or `withdrawn`."""
    members = set(tournament.members(side))
    if any(tournament.entrants[each].person and not tournament.entrants[each].gone for each in members):
        return None
    if members & set(tournament.absent):
        return "absent"
    return "removed" if members & set(tournament.removed) else "withdrawn"


class StandingsText:
    """Words any rows of the whole `table`. A tie-break is given only where it has decided something."""

    def __init__(
        self, tournament: Tournament, table: Sequence[Ranking], medallists: Sequence[Ranking] = ()
    ) -> None:
        self._tournament, self._deciding = tournament, deciding(table, tournament.tie_breaks)
        self._medals = {row.entrant: MEDALS[row.place] for row in medallists}
        is_final = tournament.stage is Stage.FINISHED
        self._idle = set(tournament.sides) - tournament.sides_that_played if is_final else set()

    def lines(self, rows: Sequence[Ranking], words: Words) -> list[str]:
        return [self._line(row, words) for row in rows]

    def _line(self, row: Ranking, words: Words) -> str:
        side = row.entrant
        remark = way_out(self._tournament, side) or ("idle" if side in self._idle else None)
        parts = (
            f"{self._medals.get(side, f'`{row.place}.`')} {words.name(side)}",
            None if self._tournament.system is System.KNOCKOUT else points_text(row.points),
            *(
                words(f"tournament-mark-{each}", value=points_text(getattr(row, each)))
                for each in self._deciding[side]
            ),
            remark and words(f"tournament-{remark}"),
        )
        return " · ".join(filter(None, parts))

    def legend(self, rows: Sequence[Ranking], words: Words) -> str | None:
        shown = {each for row in rows for each in self._deciding[row.entrant]}
        names = [words(f"tournament-about-{each}") for each in self._tournament.tie_breaks if each in shown]
        return words("tournament-legend", names=words.listing(names)) if names else None
