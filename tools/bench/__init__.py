"""Benchmarks: each speed is a ratio to a baseline timed in the same run."""
