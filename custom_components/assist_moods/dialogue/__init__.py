"""Where a turn goes. Start at `router.py`."""
