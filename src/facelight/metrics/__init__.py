"""Scores for results against the truth."""

from facelight.lights.scores import LightScores, match_lights, score_lights
from facelight.metrics.charts import plot_scores
from facelight.metrics.evaluation import Evaluation, evaluate
from facelight.metrics.likeness import (
    frequency_representation,
    geometric_normalisation,
    glare_copies,
    normalised_correlation,
    similarity,
)
from facelight.metrics.regions import RegionScores, score_regions

__all__ = [
    "Evaluation",
    "LightScores",
    "RegionScores",
    "evaluate",
    "frequency_representation",
    "geometric_normalisation",
    "glare_copies",
    "match_lights",
    "normalised_correlation",
    "plot_scores",
    "score_lights",
    "score_regions",
    "similarity",
]
