"""The command line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib.metadata import version
import re
import socket

from yarl import URL

LONGEST_HOST = 64
# Home Assistant gives up on a PC after five minutes, so even at this pace one report may be lost.
LONGEST_INTERVAL = 120


def parse() -> Namespace:
    """Read the flags, or end with what is wrong with them."""
    parser = ArgumentParser(
        prog="moods-gpu-agent", description="Tell Assist Moods how busy this PC's NVIDIA card is."
    )
    add = parser.add_argument
    add("--url", required=True, type=_url, help="the webhook URL from the options of Assist Moods")
    add("--once", action="store_true", help="send one report, say what is wrong, and end")
    add(
        "--host",
        type=_host,
        default=socket.gethostname()[:LONGEST_HOST],
        metavar="NAME",
        help="this PC's name in the reports (default: %(default)s)",
    )
    add(
        "--interval",
        type=_interval,
        default=60,
        metavar="SECONDS",
        help=f"the time between reports, 1 to {LONGEST_INTERVAL} (default: %(default)s)",
    )
    add("--insecure", action="store_true", help="accept any HTTPS certificate")
    add("--version", action="version", version=version("moods-gpu-agent"))
    return parser.parse_args()


def _url(text: str) -> URL:
    # cmd.exe passes single quotes on, and a copy from a web page may bring the rest.
    text = text.strip().strip("'\"`<>").rstrip("/")
    try:
        url = URL(text)
        # The resolver does the same, and would raise at every report.
        (url.raw_host or "").encode("idna")
    except ValueError as error:
        raise ArgumentTypeError(f"this is not a URL ({error})") from error
    if url.scheme not in {"http", "https"} or not url.host:
        raise ArgumentTypeError("it must start with http:// or https:// and an address")
    if not re.search(r"/api/webhook/[\w-]+$", url.path):
        raise ArgumentTypeError(
            "it must end in /api/webhook/ and an id: copy it from the options of Assist Moods"
        )
    return url


def _host(text: str) -> str:
    if not 1 <= len(name := text.strip()) <= LONGEST_HOST:
        raise ArgumentTypeError(f"it must have 1 to {LONGEST_HOST} characters")
    return name


def _interval(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= LONGEST_INTERVAL):
        raise ArgumentTypeError(f"it must be a whole number from 1 to {LONGEST_INTERVAL}")
    return int(text)
