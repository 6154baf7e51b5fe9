"""Tools for people who work on Assist Moods: the demo, the benchmarks and the training."""
