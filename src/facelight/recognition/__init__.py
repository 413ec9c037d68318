"""Faces prepared for a recogniser."""
