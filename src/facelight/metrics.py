"""Scores for results against the truth."""

from facelight.evaluation.charts import plot_scores
from facelight.evaluation.experiment import Evaluation, evaluate
from facelight.evaluation.likeness import (
    frequency_representation,
    geometric_normalisation,
    glare_copies,
    normalised_correlation,
    similarity,
)
from facelight.evaluation.regions import RegionScores, score_regions
from facelight.lights.scores import LightScores, match_lights, score_lights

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
