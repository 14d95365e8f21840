"""For each game, a finished match's record and a match as the database holds it halfway through.

They stand for what earlier releases have stored, so they are added to and never rewritten.
"""

from pathlib import Path

FOLDER = Path(__file__).parent


def record_file(game_id):
    return FOLDER / "records" / f"{game_id}.json"


def match_file(game_id):
    return FOLDER / "matches" / f"{game_id}.json"
