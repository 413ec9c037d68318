"""The errors that facelight raises for bad input."""


class ImageError(ValueError):
    """An image cannot be read or used. The message says why, in one line."""
