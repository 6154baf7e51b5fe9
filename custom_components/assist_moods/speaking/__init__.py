"""Speaking outside a turn: on a satellite, or failing that in a notification."""
