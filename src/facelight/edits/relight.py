"""The default method of evening out and relighting."""

from facelight.edits import lamps
from facelight.faces.face import Face
from facelight.faces.search import search
from facelight.faces.smoothing import Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.lighting import Lighting
from facelight.maps.gains import GainMap
from facelight.maps.head import FaceMaps


class NetworkRelighter:
    usual_ambient = 0.15
    needs_faces = True
    search = staticmethod(search)

    def gains(
        self,
        photo: AnalysisImage,
        faces: list[Face],
        index: int,
        target: Lighting | None,
        smoothing: Smoothing,
    ) -> GainMap:
        """To the face under `target`, or without one in even light."""
        head = FaceMaps.from_photo(photo, faces, index, smoothing)
        gains = lamps.gains(head, target) if target else lamps.modelling(head)
        return head.change(smoothing.map(faces[index], "lamps", gains, head.light))
