"""Find the language model that she will answer with."""

from contextlib import suppress
from dataclasses import dataclass

from devtools.house.client import Client
from devtools.house.process import HouseError

from .options import Options

LOCAL_OLLAMA = "http://127.0.0.1:11434"
PATIENCE = 10


@dataclass(frozen=True, slots=True)
class Model:
    """A chat model in an Ollama."""

    url: str
    name: str
    has_tools: bool


def choose(options: Options) -> Model | None:
    """Return the model that was asked for, or this machine's if it has one."""
    if options.ollama or options.model:
        return _find(options.ollama or LOCAL_OLLAMA, options.model)
    if not options.no_ollama:
        with suppress(HouseError):
            return _find(LOCAL_OLLAMA, None)
    return None


def _find(url: str, name: str | None) -> Model:
    """Return the named model, or else the newest one that can chat."""
    url = (url if "://" in url else f"http://{url}").rstrip("/")
    server = Client(url, timeout=PATIENCE)
    try:
        listed = server.get("/api/tags")["models"]
    except HouseError, OSError, KeyError:
        raise HouseError(f"No Ollama answers at {url}. Is `ollama serve` running?") from None
    if name is None:
        # A cloud model would send her conversations away, so it has to be asked for.
        candidates = [item["model"] for item in listed if not item.get("remote_host")]
    else:
        candidates = [item["model"] for item in listed if item["model"] in {name, f"{name}:latest"}]
    for candidate in candidates:
        can = server.post("/api/show", {"model": candidate}).get("capabilities", ["completion"])
        if "completion" in can:
            return Model(url, candidate, has_tools="tools" in can)
    wanted = f"chat model named {name}" if name else "chat model"
    held = ", ".join(item["model"] for item in listed) or "no models"
    raise HouseError(f"The Ollama at {url} has no {wanted}. It has {held}.")
