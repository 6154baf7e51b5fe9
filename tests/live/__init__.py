"""Tests that run real programs. A package, so that its fixtures end when its last test does."""
