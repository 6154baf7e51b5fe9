"""Understands sentences about alarms and reminders."""
