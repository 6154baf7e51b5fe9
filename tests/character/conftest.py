import json
from pathlib import Path

import pytest


@pytest.fixture
def write(home):
    """Save a file in the household's folder, from JSON or from bytes."""

    def write(name, content):
        path = Path(home.config.path("assist_moods", name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_name(".tmp").write_bytes(
            content if isinstance(content, bytes) else json.dumps(content).encode()
        )
        return path.with_name(".tmp").replace(path)

    return write
