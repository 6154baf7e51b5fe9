"""The real agent feeds a real Home Assistant. Only the driver is fake."""

import pytest

from devtools.house.process import wait_for
from tests.gpu_agent.fakes import Driver, once, running

SENSOR = "sensor.nova_gpu_load"


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


@pytest.fixture
def url(client, nova):
    """Give the URL that her options form shows."""
    nova.entity("conversation")
    flows = "/api/config/config_entries/options/flow"
    form = client.post(flows, {"handler": nova.entry_id})
    client.request("DELETE", f"{flows}/{form['flow_id']}")
    url = form["description_placeholders"]["gpu_webhook_url"]
    assert url.startswith(f"{client.url}/api/webhook/")
    return url


def shows(client, load):
    def matches():
        state = client.states().get(SENSOR, {}).get("state", "unavailable")
        return state != "unavailable" and (None if state == "unknown" else float(state)) == load

    return wait_for(matches, f"{SENSOR} to show {load}")


def test_her_sensor_follows_the_card_through_a_fault_and_a_restart(house, client, driver, url):
    assert shows(client, None)
    with running(driver, url) as agent:
        driver.show("12 87")
        assert shows(client, 87)
        driver.show("crash")
        assert shows(client, None)
        driver.show("0")
        assert shows(client, 0)

        house.stop()
        driver.show("64")
        house.start()
        assert shows(house.client, 64)

    assert agent.returncode == 0


def test_once_tells_a_working_url_from_a_wrong_one(client, driver, url):
    wrong = once(driver, url[:-1])
    assert wrong.returncode == 1
    assert "ignored the report" in wrong.stderr
    assert client.state(SENSOR) == "unknown"

    assert once(driver, url).returncode == 0
    assert float(client.state(SENSOR)) == 40


def test_a_ninth_pc_is_told_that_it_was_refused(client, driver, url):
    for number in range(8):
        client.post(url.removeprefix(client.url), {"host": f"pc {number}", "load": number})

    ninth = once(driver, url)

    assert ninth.returncode == 1
    assert "Assist Moods refused the report" in ninth.stderr
    assert float(client.state(SENSOR)) == 7
