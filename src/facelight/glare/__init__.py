"""Finding and removing the shine on skin."""
