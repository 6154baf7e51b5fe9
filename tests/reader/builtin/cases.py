"""Writing one test's sentences in several languages."""

import pytest


def each(**lines):
    """Run a test on each language's lines, which have bars between them."""
    cases = [(text.strip(), code) for code, texts in lines.items() for text in texts.split("|")]
    return pytest.mark.parametrize(("text", "language"), cases)
