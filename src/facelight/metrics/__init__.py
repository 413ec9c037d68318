"""Scores for results against the truth."""

from facelight.metrics.lights import LightScores, match_lights, score_lights

__all__ = ["LightScores", "match_lights", "score_lights"]
