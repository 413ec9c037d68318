"""Rebuild the face finder: `python -m recipes.finder`."""

import torch

from recipes.finder import landmarks, proposer, verifier

torch.manual_seed(0)
first_stage, second_stage = proposer.Proposer(), landmarks.Landmarks()
# Hard rounds follow the long one: cast shadows, profiles, masks and the finder's own mistakes.
proposer.train(first_stage, hard=False)
landmarks.train(second_stage, 0)
proposer.train(first_stage, hard=True)
landmarks.train(second_stage, 1)
landmarks.train(second_stage, 2)
verifier.train()
