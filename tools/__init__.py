"""Builds, checks, benchmarks and training. Nothing here ships in the wheel."""
