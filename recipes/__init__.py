"""Recipes that rebuild the shipped models, and the head renderer they learn from."""
