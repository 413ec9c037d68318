"""Estimating the lights on a face."""
