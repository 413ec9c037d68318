"""Experiments that train and score. They are public as `facelight.metrics`."""
