"""The public functions. Each looks its method up, finds the faces, and calls it."""
