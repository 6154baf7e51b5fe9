"""Assist Moods gives a voice assistant a lasting mood."""
