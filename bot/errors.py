"""The faults that a host can put right."""


class SetupError(Exception):
    """Its message is one line that names the cause and says what to do."""
