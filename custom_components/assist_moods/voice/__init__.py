"""Her voice: another text-to-speech entity, and the tint on top of it."""
