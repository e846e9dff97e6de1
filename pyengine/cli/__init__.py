"""The faceup command."""
