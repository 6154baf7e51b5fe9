"""The built-in reader, with the weights that ship."""

from importlib import resources

import pytest

from custom_components.assist_moods import reading
from custom_components.assist_moods.reading.builtin import WEIGHTS_FILE, BuiltinReader


@pytest.fixture(scope="session")
def weights():
    return resources.files(reading).joinpath(WEIGHTS_FILE).read_bytes()


@pytest.fixture(scope="session")
def builtin(weights):
    return BuiltinReader(weights)
