import cv2
import numpy as np
import pytest
from PIL import Image

from benchmarks import yale
from facelight import NoFaceError, find_faces, normalize, relight
from facelight.cli import main
from facelight.metrics import normalised_correlation as correlation
from facelight.recognition.normalize import METHODS


def test_the_landmarks_land_where_recognisers_expect_them(pixels):
    crop = normalize(pixels, method="equalize")
    assert (crop.shape, crop.dtype) == ((112, 112), np.uint8)
    usual = [(38.3, 51.7), (73.5, 51.5), (56, 71.7), (41.5, 92.4), (70.7, 92.2)]
    assert np.abs(np.subtract(find_faces(crop, cropped=True)[0].landmarks, usual)).max() < 5


def test_sizes_and_kinds(portrait, pixels):
    assert normalize(portrait, size=64).size == (64, 64)
    assert normalize(pixels[150:470, 190:450], cropped=True).shape == (320, 260)
    square, narrow = (normalize(pixels, size=size, method="clahe") for size in (100, (80, 100)))
    assert correlation(square[:, 10:90], narrow) > 0.9


def test_roll_size_and_light_change_little(pixels):
    inner = np.s_[25:105, 25:87]
    expected = normalize(pixels)[inner]
    for other in (
        np.rot90(pixels),
        cv2.resize(pixels, None, fx=2, fy=2),
        relight(pixels, [(60, 0)]),
    ):
        assert correlation(normalize(other)[inner], expected) > 0.7


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.filterwarnings("error")
def test_a_black_crop_is_flat(method):
    assert np.ptp(normalize(np.zeros((40, 32), np.uint8), cropped=True, method=method)) <= 1


def test_hard_light_on_real_faces_is_recognised(shared):
    people = yale.subjects()[:10]
    gallery = [normalize(flashes[0][1], **yale.CROPS) for flashes in people]
    probes = [
        (n, normalize(image, **yale.CROPS))
        for n, own in enumerate(people)
        for _, image in own[35::6]
    ]
    hits = [np.argmax([correlation(probe, known) for known in gallery]) == n for n, probe in probes]
    assert np.mean(hits) > 0.93


def test_the_command_writes_every_face(pixels, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(np.hstack([pixels, pixels[:, ::-1]])).save("two.png")
    assert (
        main(["normalize", "two.png", "-o", "out/a.png", "--size", "48x64", "--method", "dct"]) == 0
    )
    for face, name in enumerate(("a.png", "a.face2.png"), start=1):
        expected = normalize("two.png", size=(48, 64), method="dct", face=face)
        assert (np.asarray(Image.open(f"out/{name}")) == expected).all()
    with pytest.raises(NoFaceError):
        normalize(np.zeros((90, 90), np.uint8))
