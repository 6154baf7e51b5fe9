"""What she says about her own moods."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class InsightSection:
    """The `insight` section of the moods file."""
