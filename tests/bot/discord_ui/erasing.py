"""Erasing a person, and finding what is still stored about them."""

from sqlalchemy import select

from bot.storage.tables import metadata


async def everything_stored(club):
    async with club.services.database.reading() as connection:
        return {
            name: repr([tuple(row) for row in await connection.execute(select(table))])
            for name, table in metadata.tables.items()
        }


async def tables_with(club, *texts):
    stored = await everything_stored(club)
    return {name for name, rows in stored.items() if any(str(text) in rows for text in texts)}


async def erase(club, member):
    question = await club.click(member, await club.slash(member, "privacy"), "Erase my data")
    assert "erased" in (await club.click(member, question, "Erase it all")).text
