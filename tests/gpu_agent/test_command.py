"""The command, as a process."""

import socket
import time

from moods_gpu_agent.options import parse
import psutil
import pytest

from devtools.house.process import wait_for
from tests.gpu_agent.fakes import once, running

URL = "http://127.0.0.1:8123/api/webhook/abc"


def test_once_sends_one_report_and_says_so(driver, webhook):
    done = once(driver, webhook.url, "--host", "Zoë's PC")

    assert (done.returncode, done.stderr) == (0, "GPU: 40% load.\nReport: delivered as Zoë's PC.\n")
    assert list(webhook.reports.queue) == [{"host": "Zoë's PC", "load": 40}]


def test_once_without_a_driver_still_tests_the_webhook(driver, webhook):
    driver.uninstall()

    done = once(driver, webhook.url)

    assert done.returncode == 1
    assert "No NVIDIA driver is installed" in done.stderr
    assert list(webhook.reports.queue) == [{"host": socket.gethostname(), "load": None}]


def test_once_fails_when_the_report_is_ignored(driver, webhook):
    webhook.answer = 200, b"", {}

    done = once(driver, webhook.url)

    assert done.returncode == 1
    assert "copy the URL" in done.stderr


def test_it_outlives_a_missing_driver_and_an_update(driver, webhook):
    driver.uninstall()
    with running(driver, webhook.url) as agent:
        assert [webhook.next_load(), webhook.next_load()] == [None, None]
        driver.install(version=1)
        assert webhook.reaches(40)
        driver.install(version=2)
        assert webhook.reaches(None)
        driver.show("90", version=2)
        assert webhook.reaches(90)

    assert [line for line in agent.log if line.startswith("GPU")] == [
        "GPU: load unknown. No NVIDIA driver is installed.",
        "GPU: 40% load.",
        "GPU: load unknown. The NVIDIA driver was updated. Restart the PC.",
        "GPU: 90% load.",
    ]


def test_a_missing_driver_does_not_flood_home_assistant(driver, webhook):
    driver.uninstall()
    started = time.monotonic()
    with running(driver, webhook.url):
        assert [webhook.next_load() for _ in range(4)] == [None] * 4

    assert time.monotonic() - started >= 3


def test_it_outlives_home_assistant_with_one_line_each_way(driver, stopped_webhook):
    webhook = stopped_webhook
    with running(driver, webhook.url, "--host", "den") as agent:
        seen = set()
        children = psutil.Process(agent.pid).children
        wait_for(lambda: seen.update(children()) or len(seen) > 2, "two reports to fail")
        with webhook.serving():
            assert [webhook.next_load(), webhook.next_load()] == [40, 40]
            agent.terminate()
            assert agent.wait() == 0

    assert [line.split(".")[0] for line in agent.log] == [
        "GPU: 40% load",
        "Report: not delivered",
        "Report: delivered as den",
    ]


def test_stopping_it_leaves_no_hung_probe(driver, webhook):
    driver.show("hang")
    with running(driver, webhook.url) as agent:
        [probe] = wait_for(psutil.Process(agent.pid).children, "the probe")
        time.sleep(2)

    assert (agent.returncode, agent.log) == (0, [])
    assert not probe.is_running()


@pytest.mark.parametrize(
    "typed", [f" {URL}\r\n", f"'{URL}'", f"`{URL}`", f"<{URL}>", f"{URL}/", f"HTTP{URL[4:]}"]
)
def test_a_url_is_taken_as_people_paste_it(monkeypatch, typed):
    monkeypatch.setattr("sys.argv", ["moods-gpu-agent", "--url", typed])

    assert str(parse().url) == URL


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--url", URL.removeprefix("http://"), "start with http://"),
        ("--url", "http://127.0.0.1:8123", "end in /api/webhook/"),
        ("--url", URL.removesuffix("abc"), "end in /api/webhook/"),
        ("--url", URL.replace("8123", "81234"), "not a URL"),
        ("--url", URL.replace("0.0", "0..0"), "not a URL"),
        ("--host", " ", "1 to 64"),
        ("--host", "x" * 65, "1 to 64"),
        *(("--interval", value, "1 to 120") for value in ("0", "121", "nan", "1.5")),
    ],
)
def test_a_bad_flag_is_explained(monkeypatch, capsys, flag, value, words):
    monkeypatch.setattr("sys.argv", ["moods-gpu-agent", "--url", URL, flag, value])

    with pytest.raises(SystemExit, match="2"):
        parse()

    assert words in capsys.readouterr().err
