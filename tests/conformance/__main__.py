"""`python -m tests.conformance GAME` runs the suite on one game, be it of the box or an installed add-on."""

import os
import sys
from pathlib import Path

import pytest

from games.registry import add_on_games, game_ids, has_game

if len(sys.argv) < 2:
    sys.exit("Name a game, and after it any options for pytest.")
_, game_id, *options = sys.argv
for add_on, cause in add_on_games().faults:
    if add_on.name == game_id:
        sys.exit(f"{add_on.distribution} does not load: {cause}")
if not has_game(game_id):
    sys.exit(f"There is no game “{game_id}”. Is its add-on installed? There are: {', '.join(game_ids())}")
os.environ["GAMES"] = game_id
sys.exit(pytest.main([str(Path(__file__).parent), "--quiet", "-rf", *options]))
