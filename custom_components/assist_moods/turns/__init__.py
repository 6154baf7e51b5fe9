"""Who is speaking, and where a turn goes."""
