"""What a match knows only for the sake of its lobby. A field that is added needs a default."""

from msgspec import Struct


class LobbyState(Struct, omit_defaults=True):
    @property
    def named_ids(self) -> list[int]:
        """Of everyone whom it names."""
        return []

    def forget(self, person_id: int) -> None:
        """Take out every trace of a person."""
