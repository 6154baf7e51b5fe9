"""Language tags such as `en`, `en-GB` or `de_CH`."""


def normalise_tag(tag: str) -> str:
    """Return a tag in lower case with hyphens, so that equal tags compare equal."""
    return tag.lower().replace("_", "-")


def base_language(tag: str) -> str:
    """Return a tag's language without its region."""
    return normalise_tag(tag).partition("-")[0]
