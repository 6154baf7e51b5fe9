"""The built-in reader, with the weights that ship."""

from importlib import resources

import pytest

from custom_components.assist_moods.reader import builtin as package
from custom_components.assist_moods.reader.builtin.classifier import WEIGHTS_FILE, BuiltinReader


@pytest.fixture(scope="session")
def weights():
    return resources.files(package).joinpath(WEIGHTS_FILE).read_bytes()


@pytest.fixture(scope="session")
def builtin(weights):
    return BuiltinReader(weights)
