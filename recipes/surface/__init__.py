"""Training of the surface network, the lamp network, and their teacher."""
