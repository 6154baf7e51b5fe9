"""Each way in which a report can fail has words of its own."""

import socket
import ssl
import subprocess

from moods_gpu_agent import webhook as posting
from moods_gpu_agent.webhook import NotDeliveredError, Webhook
import pytest
from yarl import URL

from devtools.house.process import LOOPBACK
from tests.gpu_agent.fakes import WEBHOOK_ID, once


async def failure(url):
    with pytest.raises(NotDeliveredError) as caught:
        await Webhook(URL(url), "den").post(50)
    assert WEBHOOK_ID not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((200, b"", {}), "ignored the report"),
        ((400, b'{"ok": false, "error": "Too many PCs"}', {}), "refused the report: Too many PCs"),
        ((200, b"<html>\xff A router", {}), "200 OK. Is it Home Assistant?"),
        ((200, b"[true]", {}), "200 OK. Is it Home Assistant?"),
        ((502, b"", {}), "502 Bad Gateway"),
        ((301, b"", {"Location": f"/new/api/webhook/{WEBHOOK_ID}"}), "redirects to /new/..."),
        ((200, b'{"ok"', {"Content-Length": 99}), "Could not reach"),
        ((200, b"", {"Content-Length": "rubbish"}), "Could not reach"),
    ],
)
async def test_only_our_own_answer_counts_as_delivered(webhook, answer, words):
    webhook.answer = answer

    assert words in await failure(webhook.url)


async def test_nothing_listens(stopped_webhook):
    problem = await failure(stopped_webhook.url)

    assert f"Could not reach http://{LOOPBACK}:{stopped_webhook.port}" in problem


async def test_a_server_that_never_answers(stopped_webhook, monkeypatch):
    monkeypatch.setattr(posting, "TIMEOUT", 0.2)

    with socket.create_server((LOOPBACK, stopped_webhook.port)):
        assert "did not answer" in await failure(stopped_webhook.url)


def test_an_untrusted_certificate_needs_insecure(driver, stopped_webhook, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=home"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    url = stopped_webhook.url.replace("http", "https")

    with stopped_webhook.serving(tls):
        assert "--insecure" in once(driver, url).stderr
        assert stopped_webhook.reports.empty()
        assert once(driver, url, "--insecure").returncode == 0
