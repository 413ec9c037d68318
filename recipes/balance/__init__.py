"""Training of the network that judges exposure and white balance."""
