"""Whole folders of images and videos, on all cores or on any `concurrent.futures` executor."""

from facelight.batch.edits import Deglare, Edit, Fix, Normalize, Relight
from facelight.batch.maps import Maps
from facelight.batch.reports import Check, Lights
from facelight.batch.run import Run

__all__ = ["Check", "Deglare", "Edit", "Fix", "Lights", "Maps", "Normalize", "Relight", "Run"]
