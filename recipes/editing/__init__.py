"""What the training of the editing networks shares."""
