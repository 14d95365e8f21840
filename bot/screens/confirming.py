"""Asking whether somebody means what cannot be undone."""

from bot.screens import ids
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Message
from bot.screens.words import Value, Words


def question(words: Words, name: str, confirm: CustomId, **values: Value) -> Message:
    """The message `sure-<name>`, with the button `sure-<name>-yes`.

    That button stands alone above Cancel. A chat is anchored at its foot, so the second half of a double tap
    meets Cancel or nothing.
    """
    return Message(
        words(f"sure-{name}", **values),
        (confirm.button(words(f"sure-{name}-yes"), Style.DANGER),),
        words("sure-or"),
        (ids.Cancel().button(words("cancel")),),
    )
