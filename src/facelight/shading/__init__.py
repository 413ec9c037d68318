"""Changing the light on a face."""
