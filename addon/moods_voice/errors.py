"""Failures that we can explain to whoever asked."""


class VoiceError(Exception):
    """A request cannot be served. The class's name is the code of the Wyoming `error` event."""


class VoiceNotFoundError(VoiceError):
    """No voice has that name."""


class DownloadError(VoiceError):
    """A voice's files could not be fetched."""


class BrokenVoiceError(VoiceError):
    """A voice's files are there, but cannot be used."""


class TextTooLongError(VoiceError):
    """The text is past the limit."""


class BadRequestError(VoiceError):
    """An event lacks a field, or has one of the wrong type."""
