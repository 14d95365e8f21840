"""Running a tournament through its messages."""

import csv
import io


def crowd(club, count):
    return [club.admit(f"P{number}") for number in range(count)]


def sheet(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


class Event:
    def __init__(self, club):
        self.club, self.channel = club, club.channel

    async def open(self, people, game="chess", *, organiser=None, **options):
        self.organiser = organiser or self.club.ben
        board = await self.club.slash(self.organiser, "tournament", game=game, **options)
        self.id = int(board.controls("cup:")[0]["custom_id"].split(":")[1])
        for member in people:
            await self.club.click(member, board, custom_id=f"cup:{self.id}:join")

    async def start(self, people, game="chess", **options):
        await self.open(people, game, **options)
        await self.press(self.organiser, "Start")

    @property
    def board(self):
        (board,) = [each for each in self.club.public(self.channel) if "## 🏆" in each.text]
        return board

    async def press(self, member, label):
        return await self.club.click(member, self.board, label)

    async def stored(self):
        return await self.club.commands_of("tournament").tournaments.load(self.id)

    async def matches(self):
        """The open ones, oldest first."""
        return [each.match for each in await self.club.services.store.open_in_server(self.club.guild.id)][
            ::-1
        ]

    def players(self, match):
        members = {member.id: member for member in self.club.members}
        return [members[person.id] for person in match.people.values()]

    async def more(self, member, label):
        menu = await self.club.click(member, await self.press(member, "My match"), "More")
        return await self.club.confirm(member, await self.club.click(member, menu, label))

    def channel_of(self, posts):
        return next(each for each in self.channel.threads if each.id == posts.channel_id)

    async def table_of(self, match):
        return self.club.public(self.channel_of((await self.club.services.store.load(match.id)).posts))[-1]

    async def fools_mate(self, match):
        for turn, move in enumerate(("f3", "e5", "g4", "Qh4")):
            await self.club.slash(self.players(match)[turn % 2], "move", move=move, match=str(match.id))

    async def withdraw(self, member):
        await self.club.click(member, await self.press(member, "Withdraw"), "Yes, withdraw")

    async def rule(self, number, value, round=None):
        club, panel = self.club, await self.press(self.organiser, "Organise")
        if round:
            panel = await club.choose(self.organiser, panel, f"cup-panel:{self.id}:round", str(round))
        panel = await club.choose(self.organiser, panel, f"cup-panel:{self.id}:match", str(number))
        return await club.choose(self.organiser, panel, "cup-rule", value)

    async def files(self):
        answer = await self.press(self.club.dan, "Download results")
        return {each.filename.split("-", 2)[2]: await each.read() for each in answer.message.attachments}
