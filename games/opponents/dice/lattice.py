"""What `odds.Plan` does for one goal, for thousands of goals at once."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.core.dice import FACES, Dice
from games.opponents.dice.odds import one_more

Values: TypeAlias = NDArray[np.float32]

_SIXTH = np.float32(1 / len(FACES))


def before_throwing(count: int, throws: int, final: dict[Dice, Values]) -> Values:
    """The worth of a whole turn, played as well as can be for each element of `final` by itself."""
    landed = final
    while True:
        keeps = dict(landed)
        for kept, bigger in one_more(count).items():
            keeps[kept] = sum((keeps[dice] for dice in bigger[1:]), keeps[bigger[0]]) * _SIXTH
        throws -= 1
        if not throws:
            return keeps[()]
        for kept, bigger in reversed(list(one_more(count).items())):
            for dice in bigger:
                keeps[dice] = np.maximum(keeps[dice], keeps[kept])
        landed = {dice: keeps[dice] for dice in final}
