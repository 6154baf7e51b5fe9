"""The real pynvml, on a fake driver."""

import asyncio
from asyncio.subprocess import Process
import sys
from types import SimpleNamespace

from moods_gpu_agent import meter, power
from moods_gpu_agent.meter import Meter, UnknownLoadError
import psutil
import pytest


def probes():
    return [p for p in psutil.Process().children() if "moods_gpu_agent.probe" in p.cmdline()]


@pytest.mark.parametrize(
    ("samples", "load"),
    [
        pytest.param(["0"], 0, id="idle"),
        pytest.param(["100 3", "5 90", "0 10"], 66.7, id="the busiest card of each sample"),
        pytest.param(["-3 80"], 80, id="beside a card that never reports"),
    ],
)
async def test_the_load_is_the_mean_of_the_samples(driver, samples, load):
    driver.show(*samples)

    assert await Meter().measure(len(samples)) == load


@pytest.mark.parametrize(
    ("samples", "reason"),
    [
        ([""], "No NVIDIA card"),
        (["-3"], "No NVIDIA card"),
        (["-4"], "not allowed"),
        (["-9"], "not running"),
        (["0 -15"], "GPU is lost"),
        (["-12345"], "12345"),
        (["101"], "more than 100%"),
        (["0", "crash"], "crashed"),
    ],
)
async def test_a_fault_is_named_and_never_read_as_idle(driver, samples, reason):
    driver.show(*samples)

    with pytest.raises(UnknownLoadError, match=reason):
        await Meter().measure(len(samples))


@pytest.mark.parametrize(
    ("states", "load"),
    [(["suspended"], 0), (["suspending"], 0), (["active"], 40), (["suspended", "active"], 40)],
)
async def test_a_sleeping_card_is_not_woken(driver, tmp_path, monkeypatch, states, load):
    monkeypatch.setattr(power, "LINUX_CARDS", tmp_path)
    for slot, state in enumerate(states):
        (folder := tmp_path / f"0000:0{slot}:00.0/power").mkdir(parents=True)
        (folder / "runtime_status").write_text(f"{state}\n")

    # The driver, if asked, says 40.
    assert await Meter().measure(1) == load


def test_windows_is_asked_for_the_power_state_of_nvidia_cards_alone():
    states = {r"PCI\VEN_8086&DEV_1": 1, r"PCI\VEN_10DE&DEV_2": 4, r"PCI\VEN_10DE&DEV_3": 1}

    def list_ids(_class, ids, _size, _flags):
        ids.value = "\0".join(states)

    def locate(node, card, _flags):
        node.contents.value = list(states).index(card)

    def read(node, _property, _type, data, _size, _flags):
        data[1] = list(states.values())[node.value]

    windows = SimpleNamespace(
        CM_Get_Device_ID_ListW=list_ids,
        CM_Locate_DevNodeW=locate,
        CM_Get_DevNode_Registry_PropertyW=read,
    )
    assert power.on_windows(windows) == [True, False]


async def test_an_idle_card_is_let_go_so_that_it_can_sleep(driver):
    driver.show("80", "0", "0", "0", "crash")

    assert await Meter().measure(60) == 20
    assert not probes()


async def test_a_hung_call_is_killed_and_the_next_measurement_works(driver, monkeypatch):
    gpu = Meter()
    driver.show("hang")
    with monkeypatch.context() as patch:
        patch.setattr(meter, "PATIENCE", 3)
        with pytest.raises(UnknownLoadError, match="does not answer"):
            await gpu.measure(1)
    assert not probes()

    driver.show("70")
    assert await gpu.measure(1) == 70


async def test_a_period_may_be_longer_than_the_wait_for_one_sample(driver, monkeypatch):
    monkeypatch.setattr(meter, "PATIENCE", 4)

    assert await Meter().measure(5) == 40


async def test_probes_that_cannot_be_killed_do_not_pile_up(driver, monkeypatch):
    gpu = Meter()
    driver.show("hang")
    with monkeypatch.context() as patch:
        patch.setattr(meter, "PATIENCE", 0.3)
        patch.setattr(Process, "kill", lambda _: None)
        for _ in range(3):
            with pytest.raises(UnknownLoadError, match="does not answer"):
                await gpu.measure(1)
    [stuck] = probes()

    driver.show("70")
    stuck.kill()
    await asyncio.sleep(1)
    assert await gpu.measure(1) == 70


async def test_samples_from_before_sleep_are_dropped(driver, monkeypatch):
    driver.show("100", "10", "20")
    # The clock at the start, and then at each sample.
    clock = iter([0, 1, 30_000, 30_001])
    monkeypatch.setattr(meter, "time", SimpleNamespace(time=lambda: next(clock)))

    assert await Meter().measure(3) == 15


async def test_an_interpreter_that_is_being_replaced_is_an_unknown_load(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))

    with pytest.raises(UnknownLoadError, match="Could not start"):
        await Meter().measure(1)
