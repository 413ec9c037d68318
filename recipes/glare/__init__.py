"""Training of the glare network and the glare cascade."""
