"""From phonemes to samples. Everything here blocks, so it runs off the event loop."""
