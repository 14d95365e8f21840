"""Seating companions, and passing the phone."""

ADD = "Add someone on my phone"


async def name_field(club, member, seen=None):
    """Press the button, wherever the lobby has it. Returns the modal's result and its only text field."""
    seen = seen or club.table
    if ADD not in seen.labels:
        seen = await club.click(member, seen, "Options")
    shown = await club._actor(member, seen).click(seen.message, label=ADD)
    (label,) = shown.modal["components"]
    return shown, label["component"]


async def add_companion(club, member, name=None, seen=None):
    """Without a name, send the one that the field holds."""
    shown, field = await name_field(club, member, seen)
    actor = club._actor(member, seen or club.table)
    return club._answer(await actor.submit_modal(shown, {field["custom_id"]: name or field["value"]}))


async def family(club, game, *names, others=(), form=None, **options):
    """Start a match of Ana, her companions and some others."""
    await club.lobby(game, club.ana, *others, **options)
    for name in names:
        await add_companion(club, club.ana, name)
    await club.begin(club.ana, form or next(each for each in (*club.forms, "full") if each != "side-by-side"))


def names_in(match):
    return [person.companion or person.name for person in match.people.values()]


async def to_move(club):
    match = await club.match()
    person = match.players[match.awaited[0]].person
    return person.companion or person.name


async def take_phone(club, member, name):
    """The hand of one of the seats on a member's phone."""
    return await club.click(member, await club.click(member, club.table, "My hand"), f"I am {name}")


async def move(club):
    """One press by whoever is awaited, on the table or in their own hand."""
    match, member = await club.match(), (await club.awaited())[0]
    if not (match.has_hands and match.is_on_shared_phone(match.awaited[0])):
        return await club.move(member)
    return await club.press_any(member, await take_phone(club, member, await to_move(club)))


async def play_until(club, name):
    """Play on until it is the turn of somebody of that name."""
    for _ in range(200):
        if await to_move(club) == name:
            return
        await move(club)
    raise AssertionError(f"{name} never had a turn")
