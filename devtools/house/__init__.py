"""A real Home Assistant on loopback, with the programs around it, for the demo and the tests."""
