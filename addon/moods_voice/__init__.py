"""A Piper server for Wyoming that starts speaking sooner and takes a tint."""

from importlib.metadata import version
import os

# onnxruntime reports usage to its maker unless told otherwise before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

NAME = "moods-voice"
"""Our name in the Wyoming `info` event, by which the integration knows that we take a tint."""

__version__ = version(NAME)
