"""Finding faces, and cropping them in their own frame."""
