"""Post a load to Home Assistant, and put any failure into words."""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus
import json

import aiohttp
from yarl import URL

TIMEOUT = 15.0
IGNORED = (
    "Home Assistant ignored the report. Check that Assist Moods is running, and copy the URL from "
    "its options again. If the URL is right, this PC does not count as local (over Tailscale or "
    "public IPv6, say): put Home Assistant's IPv4 address on the home network in the URL."
)


class NotDeliveredError(Exception):
    """Assist Moods did not take the report. The message says why."""


@dataclass(frozen=True, slots=True)
class Webhook:
    """Where reports go, and in whose name."""

    url: URL
    host: str
    verify_certificate: bool = True

    async def post(self, load: float | None) -> None:
        """Report a load, or `None` for unknown."""
        if problem := await self._try(load):
            # The path is the webhook's only secret, and logs get pasted into bug reports.
            raise NotDeliveredError(problem.replace(self.url.raw_path, "/..."))

    async def _try(self, load: float | None) -> str | None:
        server = self.url.origin()
        # A new connection and look-up each time, since neither outlasts sleep or a restart.
        # Only the system's resolver knows `homeassistant.local`.
        connector = aiohttp.TCPConnector(
            resolver=aiohttp.ThreadedResolver(), ssl=self.verify_certificate
        )
        try:
            async with (
                asyncio.timeout(TIMEOUT),
                aiohttp.ClientSession(connector=connector) as session,
                # After a redirect the report would be a GET, without its body.
                session.post(
                    self.url, json={"host": self.host, "load": load}, allow_redirects=False
                ) as response,
            ):
                return _objection(response, await response.read())
        except TimeoutError:
            return f"{server} did not answer within {TIMEOUT:g} seconds."
        except aiohttp.ClientConnectorCertificateError as error:
            return (
                f"The certificate of {server} is not trusted: {error.certificate_error}. "
                "Use the name that it was made for, or --insecure."
            )
        except aiohttp.ClientError as error:
            return f"Could not reach {server}: {error}"


def _objection(response: aiohttp.ClientResponse, body: bytes) -> str | None:
    server = response.url.origin()
    try:
        answer = json.loads(body)
    except ValueError:
        answer = None
    match response.status, answer:
        case HTTPStatus.OK, {"ok": True}:
            return None
        case HTTPStatus.OK, None if not body:
            # Its answer to an unknown webhook and to a caller from outside alike.
            return IGNORED
        case _, {"ok": False, "error": str(error)}:
            return f"Assist Moods refused the report: {error}"
        case _ if target := response.headers.get("Location"):
            return f"{server} redirects to {target}. Use Home Assistant's own address."
        case _:
            return f"{server} answered {response.status} {response.reason}. Is it Home Assistant?"
