"""What was said in a turn. It is read once, at the turn's start."""

from dataclasses import dataclass, field

from ..mood.reading import Need, NeedKind, Reading
from ..text.words import Words


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """The user's words, and all that handlers need to know about them."""

    text: str = field(repr=False)
    language: str
    words: Words = field(repr=False)
    reading: Reading | None = None
    """The built-in reader's verdict. None while nothing is read, or in an unknown language."""
    in_need: bool = False
    need: Need = Need.NONE
    need_kind: NeedKind | None = None
    can_tell_need: bool = False
    """Whether she would recognise a call for help in this language."""
    about_the_house: bool = False
    """Whether it seems to hold a command, or a question about a device."""
