"""The built-in reader: a small classifier that needs no model."""
