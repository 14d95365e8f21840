"""Which games the suite tries: all of them, add-ons too, or those that `GAMES` lists with commas between."""

import os

import pytest

from games.registry import game_ids


def chosen_games(fits=lambda game_id: True):
    """As a fixture's parameters. One process takes all the tests of a game, which share its matches."""
    wanted = os.environ.get("GAMES")
    ids = [id for id in game_ids() if (not wanted or id in wanted.split(",")) and fits(id)]
    return [pytest.param(id, marks=pytest.mark.xdist_group(id)) for id in ids]
