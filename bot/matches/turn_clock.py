"""How a seat stands with the time for its turn."""

from typing import NamedTuple, Self


class TurnClock(NamedTuple):
    waiting_from: int = 0
    """The running time from which the turn counts."""
    overdue: int = 0
    """In a rated duel, the version of the match at which the time ran out."""
    missed: int = 0
    """How many turns in a row have run out."""
    covered: bool = False
    """Whether time has run out, so that a computer finishes this turn."""

    def restarted(self, now: int) -> Self:
        """With a whole turn's time again."""
        return self._replace(waiting_from=now, overdue=0)

    def attended(self) -> Self:
        """Once its person has pressed something."""
        return self._replace(missed=0, covered=False)

    def run_out(self) -> Self:
        return self._replace(missed=self.missed + 1, covered=True)

    def run_out_in_duel(self, version: int, now: int) -> Self:
        """No computer moves there. The time counts anew, until the match is paused."""
        return self._replace(waiting_from=now, overdue=version)
