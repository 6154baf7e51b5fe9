"""Asks the operating system whether the cards are asleep. Asking the driver would wake them."""

import ctypes
from pathlib import Path
import sys

LINUX_CARDS = Path("/sys/bus/pci/drivers/nvidia")

# From Windows' cfgmgr32.h and devguid.h.
_DISPLAY_CLASS = "{4d36e968-e325-11ce-bfc1-08002be10318}"
_PRESENT_IN_CLASS = 0x100 | 0x200
_POWER_DATA = 0x1F
_POWER_DATA_WORDS = 14
_D0 = 1
_NVIDIA = "PCI\\VEN_10DE"


def all_asleep() -> bool:
    """Return whether there are NVIDIA cards, and every one is known to be powered down."""
    if sys.platform == "win32":
        asleep = on_windows(ctypes.windll.cfgmgr32)
    else:
        asleep = on_linux()
    return bool(asleep) and all(asleep)


def on_linux() -> list[bool]:
    """Return for each card whether the kernel has suspended it."""
    try:
        states = [file.read_text() for file in LINUX_CARDS.glob("*:*/power/runtime_status")]
    except OSError:
        return []  # A card was unplugged just now.
    return [state.strip() in {"suspended", "suspending"} for state in states]


def on_windows(devices: ctypes.CDLL) -> list[bool]:
    """Return for each card whether Plug and Play last saw it in a state below D0, fully on."""
    ids = ctypes.create_unicode_buffer(8192)
    if devices.CM_Get_Device_ID_ListW(_DISPLAY_CLASS, ids, len(ids), _PRESENT_IN_CLASS):
        return []
    cards = [card for card in "".join(ids).split("\0") if card.upper().startswith(_NVIDIA)]
    return [_power_state(devices, card) > _D0 for card in cards]


def _power_state(devices: ctypes.CDLL, card: str) -> int:
    """Return a card's most recent power state. A call that fails leaves it at 0, for unknown."""
    node, data = ctypes.c_uint32(), (ctypes.c_uint32 * _POWER_DATA_WORDS)()
    size = ctypes.c_uint32(ctypes.sizeof(data))
    devices.CM_Locate_DevNodeW(ctypes.pointer(node), card, 0)
    devices.CM_Get_DevNode_Registry_PropertyW(
        node, _POWER_DATA, None, data, ctypes.pointer(size), 0
    )
    return int(data[1])
