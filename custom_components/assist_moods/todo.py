"""Her reminders."""


async def async_setup_entry(*_: object) -> None:
    """Add the list."""
