"""What a video lacks beside the one that it was made from, in words."""

import av
from av.container import InputContainer
from av.video.reformatter import ColorRange

from facelight.io.video.pixels import depth, display_matrix, has_alpha
from facelight.io.video.reader import picture_stream
from facelight.io.video.writer import lasting_tags

# By FFmpeg's names for the side data of streams, and of frames.
_ESSENTIAL = {
    "its cropping": {"frame_cropping"},
    "its 3D layout": {"stereo_3d", "STEREO3D"},
    "its 360° projection": {"spherical", "SPHERICAL"},
    "its colour profile": {"icc_profile", "ICC_PROFILE"},
}
_MINOR = {
    "the HDR10 mastering display": {"mastering_display_metadata", "MASTERING_DISPLAY_METADATA"},
    "the HDR10 light levels": {"content_light_level", "CONTENT_LIGHT_LEVEL"},
    "the HDR10+ data": {"DYNAMIC_HDR_PLUS"},
    "the HDR Vivid data": {"DYNAMIC_HDR_VIVID"},
    "the Dolby Vision data": {"dovi_conf", "DOVI_METADATA"},
    "the HDR viewing environment": {"ambient_viewing_environment", "AMBIENT_VIEWING_ENVIRONMENT"},
    "the closed captions": {"A53_CC"},
}
_MEANINGLESS = {0, 2, 3}  # of H.273's primaries and transfers: reserved or unspecified
_BT601 = {2, 3, 5, 6}  # matrices that are read alike
_DOLBY_BASE_LAYER = 7  # in its record: which other standard the picture follows; 0 is none


def essential(
    old: InputContainer,
    first: av.VideoFrame,
    sent: av.VideoFrame,
    new: InputContainer,
    back: av.VideoFrame,
) -> list[str]:
    """What makes it look different. `first` was converted to `sent`, and is read as `back`."""
    aspects = [picture_stream(file).sample_aspect_ratio or 1 for file in (old, new)]
    dolby = picture_stream(old).codec_context.coded_side_data.get("dovi_conf")
    is_lost = {
        "its size": (back.width, back.height) != (first.width, first.height),
        "the shape of its pixels": abs(float(aspects[0]) / float(aspects[1]) - 1) > 0.01,
        "its rotation": display_matrix(back)[:5] != display_matrix(first)[:5],
        "its transparency": has_alpha(first.format) and not has_alpha(back.format),
        "its interlacing": first.interlaced_frame and not back.interlaced_frame,
        "its colour tags": not _has_colours_of(back, sent),
        "its Dolby Vision colours": bool(dolby and not dolby[_DOLBY_BASE_LAYER]),
    }
    lost = [name for name in is_lost if is_lost[name]]
    return lost + _missing(_ESSENTIAL, _side_data(old, first), _side_data(new, back))


def minor(
    old: InputContainer, first: av.VideoFrame, new: InputContainer, back: av.VideoFrame
) -> list[str]:
    """What it can be played without."""
    lost = _missing(_MINOR, _side_data(old, first), _side_data(new, back))
    if len(new.chapters()) < len(old.chapters()):
        lost.append("the chapters")
    if len(new.streams.data) < len(old.streams.data):  # those for time codes and chapters return
        lost.append("the data tracks")
    if tags := sorted(_tags(old) - _tags(new)):
        lost.append(f"the tag{'s' if len(tags) > 1 else ''} {', '.join(tags)}")
    return lost


def precision(first: av.VideoFrame, sent: av.VideoFrame) -> list[str]:
    """What the conversion of a frame has cost."""
    old, new, lost = first.format, sent.format, []
    if depth(new) < depth(old):
        lost.append(f"{depth(old) - depth(new)} of its {depth(old)} bits")
    samples = [layout.chroma_width() * layout.chroma_height() for layout in (new, old)]
    if len(old.components) > 2 and samples[0] < samples[1]:
        lost.append("some of its colour resolution")
    return lost


def _has_colours_of(back: av.VideoFrame, sent: av.VideoFrame) -> bool:
    for tag in ("color_primaries", "color_trc"):
        if getattr(sent, tag) not in {*_MEANINGLESS, getattr(back, tag)}:
            return False
    if sent.format.is_rgb:
        return back.format.is_rgb
    matrices = {sent.colorspace, back.colorspace}
    is_full = {frame.color_range == ColorRange.JPEG for frame in (sent, back)}
    return len(is_full) == 1 and (len(matrices) == 1 or matrices <= _BT601)


def _side_data(file: InputContainer, frame: av.VideoFrame) -> set[str]:
    return {*picture_stream(file).codec_context.coded_side_data, *(k.name for k in frame.side_data)}


def _missing(names: dict[str, set[str]], old: set[str], new: set[str]) -> list[str]:
    return [name for name, keys in names.items() if keys & old and not keys & new]


def _tags(file: InputContainer) -> set[str]:
    tags = lasting_tags(picture_stream(file).metadata | file.metadata)
    return {key.lower() for key, value in tags.items() if value not in ("", "und")}
