import av
import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.faces import NASA_GROUPS, has_middle_face, is_at
from facelight import find_faces
from facelight.faces.alignment import Alignment
from recipes import data


@pytest.mark.parametrize("seed", range(5))
def test_a_crop_shows_the_points_of_its_frame(seed):
    rng = np.random.default_rng(seed)
    frame = Alignment(complex(*rng.uniform(80, 120, 2)), 20 * np.exp(1j * rng.uniform(0, 7)))
    ramps = np.dstack(np.meshgrid(*[np.arange(200, dtype=np.float32)] * 2))
    corner = frame.to_image(np.array(-1.4 - 1.4j))  # the middle of the first pixel
    assert frame.crop(ramps, 15, 3)[0, 0] == pytest.approx([corner.real, corner.imag], abs=0.05)


def test_the_box_holds_the_landmarks(reference):
    x, y, width, height = reference.box
    assert all(x < px < x + width and y < py < y + height for px, py in reference.landmarks)
    assert 200 < width < height < 400


def test_a_group_comes_largest_first(portrait):
    group = Image.new("RGB", (1300, 400), "grey")
    sides, lefts = (105, 400, 160, 250), (0, 150, 600, 900)  # the first face is 40 pixels wide
    for side, left in zip(sides, lefts, strict=True):
        group.paste(portrait.resize((side, side)), (left, 0))
    expected = sorted(zip(sides, lefts, strict=True), reverse=True)
    for face, (side, left) in zip(find_faces(group), expected, strict=True):
        assert is_at(face, left + side / 2, side / 2)


@pytest.mark.parametrize("gain", [0.06, 2, np.arange(640)[:, None] < 325])
def test_bad_light(pixels, gain):
    assert has_middle_face((pixels * (1.0 * gain)).clip(0, 255).astype(np.uint8))


def test_noise_has_no_face():
    assert find_faces(np.random.default_rng(0).integers(0, 256, (480, 640), np.uint8)) == []


def test_a_huge_photo_keeps_its_coordinates(portrait, reference, tmp_path):
    wide = Image.new("RGB", (6400, 700))
    wide.paste(portrait, (5000, 0))
    wide.save(tmp_path / "wide.jpg", quality=95)
    for image in (wide, tmp_path / "wide.jpg"):
        (face,) = find_faces(image)
        assert np.abs(np.subtract(face.landmarks, reference.landmarks) - (5000, 0)).max() < 4


def test_real_faces(shared):
    paths = data.files("fairface", set_aside=True)[:100]
    assert sum(has_middle_face(np.asarray(Image.open(path))) for path in paths) >= 95


@pytest.mark.parametrize("name", NASA_GROUPS)
def test_real_groups(shared, name):
    image = Image.open(shared / "nasa" / "groups" / name)
    faces = find_faces(image)
    assert len(faces) == len(NASA_GROUPS[name])
    for middle in NASA_GROUPS[name]:
        assert any(is_at(face, *np.multiply(middle, image.size)) for face in faces)


def sketch(seed):
    """A smiley beside words, as a child or a slide would have them."""
    rng, page = np.random.default_rng(seed), Image.new("L", (500, 400), "white")
    pen, radius = ImageDraw.Draw(page), int(rng.integers(50, 120))
    pen.circle((200, 200), radius, int(rng.integers(150, 255)), 0, 4)
    for x in (200 - 0.4 * radius, 200 + 0.4 * radius):
        pen.circle((x, 200 - 0.25 * radius), radius / 8, 0)
    pen.arc([200 - radius / 2] * 2 + [200 + radius / 2] * 2, 25, 155, 0, 5)
    pen.text((20, 330), "Have a good day", 0, font_size=50)
    return page


@pytest.mark.parametrize("seed", range(4))
def test_a_sketch_has_no_face(seed):
    assert find_faces(sketch(seed)) == []


@pytest.mark.parametrize("colour", ["black", "#a8c8e4"])
def test_a_masked_face_is_found_upright(portrait, reference, colour):
    masked = portrait.copy()
    outline = [(205, 300), (320, 280), (430, 300), (415, 410), (320, 470), (220, 410)]
    ImageDraw.Draw(masked).polygon(outline, colour)
    (face,) = find_faces(masked)
    assert np.abs(np.subtract(face.landmarks, reference.landmarks)[:2]).max() < 10


def test_the_score_falls_as_a_face_is_hidden(pixels, reference):
    noise = np.random.default_rng(0).integers(0, 256, (32, 32, 1), np.uint8)
    hidden = pixels.copy()
    hidden[:, 310:] = noise.repeat(20, 0).repeat(20, 1)[:, 310:]
    assert find_faces(hidden[150:480, 160:480], cropped=True)[0].score < reference.score
    assert 0.99 < reference.score == pytest.approx(reference.to_dict()["score"], abs=0.001)


def test_an_arrow_and_a_print_on_a_hoodie_are_no_faces(shared):
    assert find_faces(shared / "formats" / "heif" / "arrow.heic") == []
    with av.open(shared / "video" / "again.mkv") as clip:
        frames = [frame.to_ndarray(format="rgb24") for frame in clip.decode(video=0)]
    assert {len(find_faces(frame)) for frame in frames[::4]} == {1}
