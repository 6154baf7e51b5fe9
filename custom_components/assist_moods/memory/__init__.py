"""History, patterns, signatures and recall."""
