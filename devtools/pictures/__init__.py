"""The pictures in the README and the docs, and the brand icon, made from the real cards."""
