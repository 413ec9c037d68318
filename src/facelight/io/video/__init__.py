"""Videos, frame by frame, through PyAV."""

from facelight.errors import ImageError

try:
    from facelight.io.video.pictures import edit, pictures
except ImportError as error:
    raise ImageError("video needs facelight's extra `video`, which installs PyAV") from error

__all__ = ["edit", "pictures"]
