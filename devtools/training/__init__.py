"""Training the built-in reader."""
