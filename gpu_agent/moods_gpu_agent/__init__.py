"""Tells Assist Moods how busy this PC's NVIDIA card is."""
