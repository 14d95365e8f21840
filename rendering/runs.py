"""A backdrop as runs of one colour, which are small to keep and quick to spread out again."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rendering.encoder import Pixels


class Runs(NamedTuple):
    """The runs of each row that differs from the one above, and how often each such row comes."""

    colours: Pixels
    lengths: NDArray[np.uint16]
    repeats: NDArray[np.intp]

    @classmethod
    def of(cls, pixels: Pixels) -> Self:
        firsts = np.flatnonzero(np.r_[True, (pixels[1:] != pixels[:-1]).any(axis=1)])
        rows = pixels[firsts]
        begins = np.ones(rows.shape, bool)
        begins[:, 1:] = rows[:, 1:] != rows[:, :-1]
        lengths = np.diff(np.flatnonzero(begins), append=rows.size)
        return cls(rows[begins], lengths.astype(np.uint16), np.diff(firsts, append=len(pixels)))

    def pixels(self) -> Pixels:
        rows = self.colours.repeat(self.lengths).reshape(len(self.repeats), -1)
        return rows.repeat(self.repeats, axis=0)
