"""Quiet hours, boredom, and what she does in a chat room."""
