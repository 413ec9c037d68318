"""Training of the shading network."""
