"""The codes with which friends who share no server join a lobby. One ends with its lobby."""

import re
import secrets

from bot.matches.model import Match, Phase
from games.core.types import Refusal

LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""Without those that look alike."""
SECRET_LETTERS = 12
_CODE = re.compile(rf"(?<!\d)(\d{{1,9}})\W+((?:[{LETTERS}]\W*){{{SECRET_LETTERS}}})(?!\w)", re.ASCII)


def issue(match: Match) -> None:
    match.require(Phase.LOBBY)
    match.code = match.code or "".join(secrets.choice(LETTERS) for _ in range(SECRET_LETTERS))


def written(match: Match) -> str:
    return f"{match.id}-{match.code}"


def read(text: str) -> tuple[int, str]:
    """The match's id and the secret, in any case and with any marks around or between them."""
    if not (parts := _CODE.search(text.upper())):
        raise Refusal("bad-code")
    return int(parts[1]), re.sub(r"\W", "", parts[2])


def check(match: Match, secret: str) -> None:
    """Refuse a wrong code and an expired one alike, so that guessing learns nothing."""
    if match.phase is not Phase.LOBBY or not secrets.compare_digest(match.code, secret):
        raise Refusal("bad-code")
