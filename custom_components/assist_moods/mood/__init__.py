"""The mood engine: `(state, event, now) -> (state, changes)`, with no I/O and no clock."""
