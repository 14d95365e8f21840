"""What the host is told about the installed add-ons, in the log and by `parlour doctor`."""

import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.screens.locales import ADD_ON_LANGUAGES
from games.addons import Loaded
from games.registry import add_on_games

log = logging.getLogger(__name__)


class Finding(NamedTuple):
    is_sound: bool
    text: str


def findings(features: Loaded[Any]) -> Iterator[Finding]:
    """Only a bot that has been built knows which `features` could be set up."""
    kinds: dict[str, Loaded[Any]] = {
        "game": add_on_games(),
        "language": ADD_ON_LANGUAGES,
        "feature": features,
    }
    for kind, loaded in kinds.items():
        for add_on in loaded.sound:
            yield Finding(True, f"The add-on {add_on.distribution} brings the {kind} “{add_on.name}”.")
        for add_on, cause in loaded.faults:
            yield Finding(
                False,
                f"The add-on {add_on.distribution} is broken, so its {kind} “{add_on.name}” is left out: "
                f"{' '.join(cause.split()).rstrip('.')}. Update it, or uninstall it.",
            )


def log_add_ons(features: Loaded[Any]) -> None:
    for finding in findings(features):
        log.log(logging.INFO if finding.is_sound else logging.ERROR, finding.text)
