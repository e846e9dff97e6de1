"""The steps that turn the sources into dist/."""
