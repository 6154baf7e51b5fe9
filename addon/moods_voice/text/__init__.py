"""From text as it arrives to pieces that are fit to be spoken."""
