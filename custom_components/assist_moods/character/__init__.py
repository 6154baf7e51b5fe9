"""The moods file: its types, and reading it."""
