"""What the report shows of each face: its picture, its faults outlined, and the picture fixed."""

import base64

from facelight.batch.journal import Record
from facelight.check.result import CheckedFace
from facelight.check.verdict import Checker
from facelight.edits.fix import Fixer, Strengths
from facelight.faces.alignment import rescale, to_xy
from facelight.faces.crop import light_crop
from facelight.faces.face import Face
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.editable import EditableImage
from facelight.io.edited import encode
from facelight.maps.search import Search

_SIZE, _SPAN = 224, 4.6  # of a picture: in pixels, and in the face's units
_MOST_SEVERE = 99


def cards(
    photo: AnalysisImage, faces: list[CheckedFace], checker: Checker, profile: str
) -> list[Record]:
    """Only what has failed is fixed, on the photo's reduced copy, and then checked again."""
    shown = [_card(photo, face) for face in faces]
    if any(_is_worth_fixing(face) for face in faces):
        editable = EditableImage(photo.pixels.copy(), photo.encoding)
        reduced = [Face.at(rescale(face.points, photo.scale), editable.size) for face in faces]
        Fixer(Strengths(), profile, None).apply(editable, Search(faces=reduced), None)
        fixed = editable.photo()
        for card, face, same in zip(shown, faces, reduced, strict=True):
            if _is_worth_fixing(face):
                (after,) = Checker(checker.limits)(fixed, [same])
                card |= {"fixed": _picture(fixed, same)} | _as_it_turned_out(card, after)
    return shown


def _is_worth_fixing(face: CheckedFace) -> bool:
    return not face.passed and face.failed[0] != "blank"


def _as_it_turned_out(card: Record, after: CheckedFace) -> Record:
    """What `fix` has left failing overrules the forecast that it would repair it."""
    faults = [
        x | {"remedy": "retake"} if x["measure"] in after.failed else x for x in card["faults"]
    ]
    left = [x.measure for x in after.faults if x.outcome == "failed" and not x.cause]
    return {"faults": faults, "left": left, "remedy": "retake" if left else card["remedy"]}


def _card(photo: AnalysisImage, face: CheckedFace) -> Record:
    faults = [
        {"measure": x.measure, "outcome": x.outcome, "remedy": x.remedy, "advice": x.advice}
        | {"path": _path(face, x.measure)}
        for x in face.faults
        if not x.cause
    ]
    verdict = {"outcome": face.outcome, "remedy": face.remedy, "faults": faults, "iso": face.iso}
    return verdict | {"severity": min(face.severity, _MOST_SEVERE), "photo": _picture(photo, face)}


def _path(face: CheckedFace, measure: str) -> str:
    """For SVG, over a picture that is 1,000 wide."""
    polygons = (1000 * (to_xy(x) / _SPAN + 0.5) for x in face.findings[measure].outlines())
    return "".join(f"M{' '.join(f'{v:.0f}' for v in polygon.flat)}Z" for polygon in polygons)


def _picture(photo: AnalysisImage, face: Face) -> str:
    """Upright, as WebP in Base64."""
    crop = light_crop(photo, face.alignment, _SIZE, _SPAN)
    image = AnalysisImage(crop, LINEAR, (_SIZE, _SIZE)).preview(_SIZE, _SIZE)
    return base64.b64encode(encode(image, "WEBP", quality=72)).decode()
