"""Wrote `frozen/10da45e/`. It runs only against commit 10da45e.

Copy this folder into a checkout of that commit, and there run `python -m tests.released.make_10da45e`.
"""

from tests.released import SECOND
from tests.released.freezing import freeze_interfaces

if __name__ == "__main__":
    freeze_interfaces(SECOND)
