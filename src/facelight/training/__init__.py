"""Training networks, the shipped ones and those of users' classes. Needs the `train` extra."""
