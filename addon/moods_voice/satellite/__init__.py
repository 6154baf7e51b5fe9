"""The host's microphone and speaker as a Wyoming satellite."""
