"""A result names its channel and can hold an outcome of its own. Each month gets its standings."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

AT_ONCE = 1000
# A damaged match must not keep the bot from starting.
DAMAGE = (ValueError, KeyError, TypeError, AttributeError)

Seasons = defaultdict[tuple[int, str, int], dict[str, Any]]


def upgrade() -> None:
    op.add_column("results", sa.Column("channel_id", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("results", sa.Column("outcome", sa.LargeBinary))
    connection, results, matches = op.get_bind(), _reflected("results"), _reflected("matches")
    set_channel = sa.update(results).where(results.c.match_id == sa.bindparam("id"))
    counted = sa.select(matches).join(results, results.c.match_id == matches.c.id)
    ids = connection.scalars(sa.select(results.c.match_id).order_by(results.c.number)).all()
    seasons: Seasons = defaultdict(lambda: {"name": "", "fair_matches": 0, "fair_wins": 0})
    for start in range(0, len(ids), AT_ONCE):
        some = counted.where(matches.c.id.in_(ids[start : start + AT_ONCE]))
        channels = []
        for row in connection.execute(some.order_by(results.c.number)).all():
            with suppress(*DAMAGE):
                channels.append({"id": row.id, "channel_id": int(json.loads(row.posts)["channel_id"])})
            with suppress(*DAMAGE):
                _count(json.loads(row.body), row.guild_id, seasons)
        if channels:
            connection.execute(set_channel, channels)
    if rows := [
        {"guild_id": guild_id, "scope": scope, "person_id": person_id, "merit": standing["fair_wins"]}
        | {"body": _encoded({name: value for name, value in standing.items() if value})}
        for (guild_id, scope, person_id), standing in seasons.items()
    ]:
        connection.execute(sa.insert(_reflected("standings")), rows)


def _reflected(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _encoded(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def _count(match: dict[str, Any], guild_id: int, seasons: Seasons) -> None:
    """Add a match to its month, if it was fair by the rules under which it was played."""
    players = match["players"]
    gone = [each.get("attendance") in ("left", "resigned") for each in players]
    left = any(each.get("attendance") == "left" for each in players)
    if match.get("assisted") or not all(each.get("person") for each in players) or (left and players[2:]):
        return
    ranks = list(zip(gone, match["result"]["places"], strict=True))
    if match["game_id"] == "kems" and any(gone):
        ranks = [max(ranks[seat % 2 :: 2]) for seat in range(len(ranks))]
    month = datetime.fromtimestamp(match["ended_at"] // 1000, UTC)
    for player, rank in zip(players, ranks, strict=True):
        for scope in (match["game_id"], "all") if player["person"]["id"] else ():
            standing = seasons[guild_id, f"{month:%Y-%m}/{scope}", player["person"]["id"]]
            standing["name"] = player["person"]["name"]
            standing["fair_matches"] += 1
            standing["fair_wins"] += min(ranks) == rank < max(ranks)
