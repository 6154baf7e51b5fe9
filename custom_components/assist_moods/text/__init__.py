"""Text helpers that any layer may use."""
