"""`scripts/demo`: a Home Assistant of its own, with her set up and speaking."""
