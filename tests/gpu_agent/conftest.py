import threading

import pytest

from tests.gpu_agent.fakes import Driver, FakeWebhook


@pytest.fixture
def driver(tmp_path, monkeypatch):
    driver = Driver(tmp_path)
    for name, value in driver.env.items():
        monkeypatch.setenv(name, value)
    yield driver
    # asyncio's thread outlives its child by an instant, which the check for leaks can catch.
    for thread in threading.enumerate():
        if thread.name.startswith("asyncio-waitpid"):
            thread.join(5)


@pytest.fixture
def stopped_webhook(socket_enabled):
    return FakeWebhook()


@pytest.fixture
def webhook(stopped_webhook):
    with stopped_webhook.serving() as webhook:
        yield webhook
