import pytest


@pytest.fixture
async def post(her, hass_client_no_auth):
    client = await hass_client_no_auth()
    return lambda **request: client.post(f"/api/webhook/{her.entry.data['webhook_id']}", **request)


async def test_the_busiest_pc_shows_until_it_falls_silent(her, post, clock):
    answer = await post(json={"host": "tower", "load": 87.5})
    assert await answer.json() == {"ok": True}
    await clock(minutes=3)
    await post(json={"host": "laptop", "load": 0})
    assert her.sensor("gpu_load").state == "87.5"
    await clock(minutes=2, seconds=1)
    assert her.sensor("gpu_load").state == "0.0"
    await post(json={"host": "laptop", "load": None})
    assert her.sensor("gpu_load").state == "unknown"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"load=5",
        b"\xff\xfe",
        b"[]",
        b'{"host": "a"}',
        b'{"host": "", "load": 5}',
        b'{"host": "a", "load": 101}',
        b'{"host": "a", "load": -1}',
        b'{"host": "a", "load": NaN}',
        b'{"host": "a", "load": true}',
        b'{"host": "a", "load": "5"}',
        b'{"host": "a", "load": 5}' + b" " * 2000,
    ],
    ids=lambda body: repr(body[:30]),
)
async def test_anything_malformed_is_refused(her, post, body):
    assert (await post(data=body)).status == 400
    assert her.sensor("gpu_load").state == "unknown"


async def test_hosts_are_limited_and_the_webhook_is_local(her, hass, post):
    statuses = [(await post(json={"host": f"pc{n}", "load": n})).status for n in range(9)]
    assert statuses == [200] * 8 + [400]
    assert hass.data["webhook"][her.entry.data["webhook_id"]].local_only


@pytest.mark.parametrize(
    ("state", "shown"),
    [("61", "61.0"), ("unavailable", "unknown"), ("nan", "unknown"), ("900", "unknown")],
)
async def test_any_percentage_sensor_works(her, hass, state, shown):
    await her.configure(gpu_sensors=["sensor.pc"])
    hass.states.async_set("sensor.pc", state)
    await hass.async_block_till_done()
    assert her.sensor("gpu_load").state == shown
