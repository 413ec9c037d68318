"""Rebuild the face finder: `python -m recipes.finder`."""

import torch

from recipes.finder import landmarks, proposer

torch.manual_seed(0)
first_stage, second_stage = proposer.Proposer(), landmarks.Landmarks()
# A short, hard round follows the long one: cast shadows, profiles and the finder's own mistakes.
for hard in (False, True):
    proposer.train(first_stage, hard=hard)
    landmarks.train(second_stage, hard=hard)  # second, since it learns from the proposer's mistakes
