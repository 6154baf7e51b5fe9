"""Chat rooms, where strangers talk to her and never reach the house."""
