"""The forms in Settings, apart from the first, which is in `config_flow.py`."""
