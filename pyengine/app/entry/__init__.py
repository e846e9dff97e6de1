"""Entering a deal slot by slot. The text is the only state, and each step writes it anew."""
