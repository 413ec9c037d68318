"""Training of the light network."""
