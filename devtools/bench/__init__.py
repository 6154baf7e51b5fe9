"""Benchmarks. Each module has a `main(argv)` that says whether its targets were met."""
