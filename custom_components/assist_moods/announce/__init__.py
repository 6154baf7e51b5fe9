"""Speech outside a turn: announcements, remarks, quiet hours and notifications."""
