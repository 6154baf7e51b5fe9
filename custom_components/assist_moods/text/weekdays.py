"""The days of the week, as actions and stored data name them."""

from calendar import Day
from typing import Final

DAY_NAMES: Final = tuple(day.name.lower() for day in Day)
