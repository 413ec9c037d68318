"""Training of the network that finds shadows, reflections and what covers a face."""
