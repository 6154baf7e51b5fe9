"""What every feature builds on: a character's state, a turn, storage and fault handling."""
