"""Sections of the moods file that belong to one feature."""
