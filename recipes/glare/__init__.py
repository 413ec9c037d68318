"""Training of the glare cascade."""
