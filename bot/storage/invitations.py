"""Recent invitations, and whose invitations people refuse. Each row names two, and is erased with either."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select

from bot.storage.database import Database
from bot.storage.tables import invitations, refusals

EVERYBODY = 0
"""In place of a sender's id, for somebody who refuses all invitations."""


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def refuses(self, guest_id: int, sender_id: int) -> bool:
        return bool({EVERYBODY, sender_id} & set(await self.refused_by(guest_id)))

    async def refused_by(self, guest_id: int) -> list[int]:
        query = select(refusals.c.sender_id).where(refusals.c.guest_id == guest_id)
        return await self._database.read(
            lambda each: list(each.scalars(query.order_by(refusals.c.sender_id)))
        )

    async def set_refused(self, guest_id: int, sender_id: int, refused: bool) -> None:
        def work(connection: Connection) -> None:
            connection.execute(delete(refusals).filter_by(guest_id=guest_id, sender_id=sender_id))
            if refused:
                connection.execute(insert(refusals).values(guest_id=guest_id, sender_id=sender_id))

        await self._database.write(work)

    async def sent_by(self, sender_id: int, since: int) -> list[int]:
        """The guest of each invitation that has been sent since then, and not accepted."""
        query = select(invitations.c.guest_id).filter_by(sender_id=sender_id).where(invitations.c.at > since)
        return await self._database.read(lambda each: list(each.scalars(query)))

    def add(
        self, connection: Connection, sender_id: int, guest_ids: Collection[int], at: int, keep_since: int
    ) -> None:
        """Note invitations, and forget everybody's that no longer count."""
        if rows := [{"sender_id": sender_id, "guest_id": id, "at": at} for id in guest_ids]:
            connection.execute(delete(invitations).where(invitations.c.at <= keep_since))
            connection.execute(insert(invitations), rows)

    async def note_accepted(self, sender_id: int, guest_id: int) -> None:
        theirs = delete(invitations).filter_by(sender_id=sender_id, guest_id=guest_id)
        await self._database.write(lambda each: each.execute(theirs).close())
