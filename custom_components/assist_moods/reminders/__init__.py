"""Alarms and reminders: the list, its schedule, and what she says."""
