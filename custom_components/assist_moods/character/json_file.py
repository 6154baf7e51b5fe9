"""JSON that people edit by hand: read it, or say what is wrong and where."""

from collections import Counter
import json
from typing import Any, Final

MAX_BYTES: Final = 1024 * 1024


class FileError(ValueError):
    """A user's file cannot be used. The message names the line or the key."""


def load_object(content: bytes) -> dict[str, Any]:
    """Read a file that holds one JSON object."""
    if len(content) > MAX_BYTES:
        raise FileError("the file is larger than 1 MB")
    try:
        value = json.loads(content, object_pairs_hook=_without_repeats)
        # Half of an escaped surrogate pair parses, but could never be stored or sent.
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as err:
        nearby = err.doc[max(0, err.pos - 20) : err.pos + 20].encode(errors="replace").decode()
        raise FileError(
            f"line {err.lineno}, column {err.colno}: {err.msg}, near {' '.join(nearby.split())!r}"
        ) from err
    except UnicodeDecodeError as err:
        line = err.object.count(b"\n", 0, err.start) + 1
        raise FileError(f"line {line}: not UTF-8 text; save the file as UTF-8") from err
    except RecursionError as err:
        raise FileError("the file is nested too deeply") from err
    except ValueError as err:
        raise FileError(str(err)) from err
    if not isinstance(value, dict):
        raise FileError("line 1: the file must hold one object, from { to }")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise FileError(f"the key {key!r} appears twice in one object")
    return value
