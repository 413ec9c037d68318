"""Rebuild the face finder: `python -m recipes.finder`."""

from recipes.finder import landmarks, proposer

proposer.train()
landmarks.train()  # second, since it learns from the proposer's mistakes
