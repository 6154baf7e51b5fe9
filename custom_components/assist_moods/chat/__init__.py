"""Chat rooms. People in them can talk to her, but cannot reach the house."""
