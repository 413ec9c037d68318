"""Training of a light network that also gives colours."""
