"""The errors that facelight raises for bad input. Each message says why, in one line."""


class ImageError(ValueError):
    """An image cannot be read or used."""


class NoFaceError(ImageError):
    """An image that was to be edited has no face."""

    def __init__(self, message: str = "no face found") -> None:
        super().__init__(message)


class DatasetError(ValueError):
    """A folder of labelled images cannot be read or learned from."""


class ModelError(ValueError):
    """A class model cannot be read, or cannot do what is asked of it."""
