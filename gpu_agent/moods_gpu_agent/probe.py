"""The only code that calls the driver. `Meter` runs it as a process of its own.

It prints the busiest card's load once a second, or ends with the reason why it cannot.
"""

from contextlib import suppress
import sys
import time

import pynvml

FULL_LOAD = 100
IDLE_SAMPLES = 3
"""After this many in a row, the driver is let go: a card cannot sleep while it is being asked."""
REASONS = {
    pynvml.NVML_ERROR_LIBRARY_NOT_FOUND: "No NVIDIA driver is installed.",
    pynvml.NVML_ERROR_DRIVER_NOT_LOADED: "The NVIDIA driver is installed but not running.",
    pynvml.NVML_ERROR_LIB_RM_VERSION_MISMATCH: "The NVIDIA driver was updated. Restart the PC.",
    pynvml.NVML_ERROR_NO_PERMISSION: "This user is not allowed to use the NVIDIA driver.",
}


def busiest() -> int:
    """Return the highest load of any card, in percent."""
    loads: list[int] = []
    for index in range(pynvml.nvmlDeviceGetCount()):
        # Some cards never report a load. Any other error may hide the card that the game is on.
        with suppress(pynvml.NVMLError_NotSupported):
            card = pynvml.nvmlDeviceGetHandleByIndex(index)
            loads.append(pynvml.nvmlDeviceGetUtilizationRates(card).gpu)
    if not loads:
        sys.exit("No NVIDIA card here reports its load.")
    if max(loads) > FULL_LOAD:
        sys.exit("The NVIDIA driver reports a load of more than 100%.")
    return max(loads)


def main(seconds: int) -> None:
    """Print one sample for each second, until the cards are idle."""
    try:
        pynvml.nvmlInit()
        idle = 0
        for _ in range(seconds):
            time.sleep(1)
            print(load := busiest(), flush=True)  # noqa: T201 (the meter reads it)
            idle = 0 if load else idle + 1
            if idle == IDLE_SAMPLES:
                break
        pynvml.nvmlShutdown()
    except pynvml.NVMLError as error:
        sys.exit(REASONS.get(error.value, f"The NVIDIA driver says: {error}"))


if __name__ == "__main__":
    main(int(sys.argv[1]))
