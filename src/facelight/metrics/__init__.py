"""Scores for results against the truth."""

from facelight.lights.scores import LightScores, match_lights, score_lights
from facelight.metrics.charts import plot_scores
from facelight.metrics.evaluation import Evaluation, evaluate

__all__ = ["Evaluation", "LightScores", "evaluate", "match_lights", "plot_scores", "score_lights"]
