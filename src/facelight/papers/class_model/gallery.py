"""The known face: a new person as a mix of the database's people, under every lamp."""

from dataclasses import dataclass

import numpy as np

from facelight._utils.types import Floats
from facelight.papers.class_model.database import Database, Selection, group_means
from facelight.papers.class_model.subspace import Samples

_MOST_PEOPLE = 100  # more would only fit the noise of the front-lit photo


@dataclass(frozen=True, eq=False)
class Gallery:
    unmixing: Floats  # (people, pixels): the pseudo-inverse of their front-lit images
    people: Floats  # (people, lamps, dimensions)

    @classmethod
    def from_database(cls, database: Database, samples: Samples, mask: Selection) -> Gallery:
        """Of the subjects that have a front-lit image."""
        is_front = database.lamps == 0
        known, owners = np.unique(database.subjects[is_front], return_inverse=True)
        fronts = group_means((database.images[is_front] * mask).reshape(len(owners), -1), owners)
        fronts = fronts[:_MOST_PEOPLE].astype(float)
        unmixing = np.linalg.pinv(fronts @ fronts.T, 1e-10, hermitian=True) @ fronts
        people = samples.by_subject[known[:_MOST_PEOPLE]]
        return cls(unmixing.astype(np.float32), people.astype(np.float32))

    def references(self, front: Floats) -> Floats:
        """R_i (13), by the coefficients (12) of the face's front-lit patch."""
        return np.asarray(np.einsum("k,kld->ld", self.unmixing @ front.ravel(), self.people))
