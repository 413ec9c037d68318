"""Labelled folders as people make them, and model files as they are kept and damaged."""

import io
import json
import re
import zipfile
from pathlib import Path

import numpy as np
import pytest
from conftest import degrees_apart, key_light
from pebbles import pebble
from PIL import Image

from facelight import ClassModel, DatasetError, Face, Light, ModelError
from facelight.papers.class_model.folder import read_dataset
from facelight.papers.class_model.labels import Label, read_labels

CROPS = {"cropped": True, "linear": True}
TABLE = "file,subject,azimuth,elevation\nsub/é.png,Ann,-12.5,20\nb.png,ann,30,0\n"
RELEASED = Path(__file__).parent / "data" / "format-1"  # see its README.md
FORMAT_1 = RELEASED / "centroid.model"
HEAD = {"faces": [[(42.5, 43.2), (68.3, 43.3), (55.3, 54.5), (44.9, 67.7), (66.3, 67.8)]]}
FRONT_LANDMARKS = [(42.3, 44.28), (66.81, 43.73), (54.79, 53.31), (45.63, 69.55), (64.97, 69.12)]


def labels_of(folder, table, encoding="utf-8"):
    (folder / "lights.csv").write_bytes(table.encode(encoding))
    return read_labels(folder)


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace(",", ";").replace("12.5", "12,5"),
        "sep=;\n" + TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", " , "),
        "Rig B, March\n\n" + TABLE.replace("\nb", "\n,,,\n# again\nb") + "\n\n",
        TABLE.replace(
            "file,subject,azimuth,elevation", "File name,SUBJECT_ID,Azimuth (°),Elevation [deg]"
        ),
        TABLE.replace("-12.5", '"\N{MINUS SIGN}12,5°"').replace("30", "+3e1").replace("/", "\\"),
        "note,elevation,azimuth,subject,file,\nx,20,-12.5,Ann,sub/é.png,\n,0,30,Ann,b.png,\n",
        TABLE + TABLE,
    ],
)
def test_variants_of_a_table(tmp_path, table):
    expected = [
        Label(tmp_path / "sub/é.png", "ann", -12.5, 20),
        Label(tmp_path / "b.png", "ann", 30, 0),
    ]
    assert labels_of(tmp_path, table) == expected


def test_a_table_in_utf_16(tmp_path):
    assert labels_of(tmp_path, TABLE, "utf-16") == labels_of(tmp_path, TABLE)


def test_a_table_from_a_spreadsheet_on_windows(tmp_path):
    table = "Prüfstand\nfile;subject;azimuth °;elevation °\na.png;Zoë;5°;0\nb.png;Zoé;5°;0\n"
    first, second = labels_of(tmp_path, table, "cp1252")
    assert first.azimuth == 5 and first.subject != second.subject


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("c.png,ann,left,0", "line 4: the azimuth is 'left'"),
        ("c.png,ann,nan,0", "line 4: the azimuth"),
        ("c.png,ann,0,120", "line 4: the elevation"),
        ("\n\nc.png,,0", "line 6: no subject and no elevation"),
        ("c.png,ann,12,5,20", "line 4: more cells"),
        ("b.png,ann,31,0", "line 4: b.png differs from .*line 3"),
    ],
)
def test_a_bad_row_is_named_by_line(tmp_path, row, cause):
    with pytest.raises(DatasetError, match=cause):
        labels_of(tmp_path, TABLE + row)


def test_any_damage_to_a_table_gives_labels_or_a_clear_error(tmp_path):
    rng, refused = np.random.default_rng(0), 0
    pieces = [*(bytes([c]) for c in b'",;\t\n\r\0\xff-.e#/'), b"9" * 400, b"\xff\xfe", b"sep=", b""]
    for _ in range(1000):
        table = bytearray(TABLE.encode())
        for place in rng.integers(len(table), size=rng.integers(1, 5)):
            table[place : place + rng.integers(3)] = pieces[rng.integers(len(pieces))]
        (tmp_path / "lights.csv").write_bytes(table)
        try:
            assert all(abs(label.elevation) <= 90 for label in read_labels(tmp_path))
        except DatasetError as error:
            refused += "lights.csv" in str(error)
    assert 300 < refused < 1000


def test_a_missing_column_or_table_is_named(tmp_path):
    with pytest.raises(DatasetError, match=r"lights\.csv"):
        read_labels(tmp_path)
    with pytest.raises(DatasetError, match=r"columns: subject$"):
        labels_of(tmp_path, TABLE.replace("subject", "who"))


def test_yale_as_downloaded(shared):
    dataset = read_dataset(shared / "yale_b", **CROPS)
    assert dataset.database.subject_count == 28
    assert len(dataset.database.lamp_directions) == 64
    assert dataset.database.has_fixed_lamps
    dark = {item.label.path.name for item in dataset.left_out}
    assert {f"yaleB{n}_P00A+095E+00.pgm" for n in (34, 35, 37, 38)} <= dark
    assert len(dark) < 10
    rows = [label.path.name.endswith("A+050E+00.pgm") for label in dataset.labels]
    assert dataset.database.directions[rows][:, 0].max() < 0
    images = dataset.database.images[rows]
    assert images[..., :20].mean() > 2 * images[..., -20:].mean()


def test_unusable_images_are_left_out(own_folder):
    for name in ("0_0_0.png", "1_20_20.png"):
        (own_folder / name).unlink()
    (own_folder / "2_20_20.png").write_bytes(b"damaged")
    Image.new("L", (40, 48)).save(own_folder / "3_20_20.png")
    with pytest.warns(UserWarning, match="left out") as warnings:
        model = ClassModel.fit(own_folder, **CROPS)
    assert len(warnings) == 4
    assert "lights.csv, line 19" in str(warnings[0].message)
    for method in model.methods[:5]:
        found = key_light(pebble(99, (20, 20)), model=model, method=method, linear=True)
        assert degrees_apart(found, Light(20, 20)) < 8
    database = read_dataset(own_folder, **CROPS).database
    lacking, other = (database.images[database.subjects == n].mean() for n in (0, 5))
    assert lacking == pytest.approx(other, rel=0.05)


def test_objects_are_not_taken_for_faces(pebble_folder):
    with pytest.raises(DatasetError, match="--cropped"):
        ClassModel.fit(pebble_folder, linear=True)


def test_radians_are_noticed(own_folder):
    table = own_folder / "lights.csv"
    table.write_text(re.sub(r",(-?)(\d)0", r",\g<1>0.\2", table.read_text()))
    with pytest.raises(DatasetError, match="degrees"):
        ClassModel.fit(own_folder, **CROPS)


def test_a_saved_model_gives_the_same_results(pebble_model, tmp_path):
    pebble_model.save(tmp_path / "rig")
    assert [path.name for path in tmp_path.iterdir()] == ["rig"]
    loaded, image = ClassModel.load(tmp_path / "rig"), pebble(99, (-60, 20), (40, -20))
    assert (loaded.methods, loaded.pdv_lambda) == (pebble_model.methods, pebble_model.pdv_lambda)
    for method in loaded.methods:
        options = {"method": method, "front": image if method == "known-face" else None}
        assert loaded.estimate(image, **options) == pebble_model.estimate(image, **options)


def test_format_1_opens_whole():
    model = ClassModel.load(FORMAT_1)
    assert len(model.methods) == 7
    for method in model.methods:
        options = {"method": method, "front": pebble(9, (0, 0)) if method == "known-face" else None}
        found = key_light(pebble(9, (40, 20)), model=model, linear=True, **options)
        assert degrees_apart(found, Light(40, 20)) < 10, method


@pytest.mark.parametrize(
    ("name", "subject", "options"),
    [("heads", "head", HEAD), ("centroid", "pebble", CROPS), ("moving-lamps", "pebble", CROPS)],
)
def test_released_models_give_the_lights_that_they_gave(name, subject, options, monkeypatch):
    front_face = Face.from_landmarks(np.array(FRONT_LANDMARKS), (112, 112))
    monkeypatch.setattr("facelight.faces.finder.find", lambda *_: [front_face])
    model = ClassModel.load(RELEASED / f"{name}.model")
    answers = json.loads((RELEASED / "lights.json").read_text())[name]
    assert model.methods == tuple(answers)
    for method, answer in answers.items():
        front = RELEASED / f"{subject}-front.png" if method == "known-face" else None
        image = RELEASED / f"{subject}-lit.png"
        (face,) = model.estimate(image, method=method, front=front, **options)
        assert face.ambient == pytest.approx(answer["ambient"], abs=0.005), method
        for found, kept in zip(face.to_dict()["lights"], answer["lights"], strict=True):
            assert found["strength"] == pytest.approx(kept["strength"], abs=0.005), method
            assert {field: found[field] for field in kept} == pytest.approx(kept, abs=0.3), method


def rewritten(path, **changes):
    with np.load(FORMAT_1) as archive:
        arrays = dict(archive)
    header = json.loads(arrays["header"].tobytes()) | changes.pop("header", {})
    arrays |= changes | {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
    with path.open("wb") as file:
        np.savez(file, **arrays)
    return path


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"header": {"format": 2}}, "upgrade facelight"),
        ({"header": {"kind": "other"}}, "not a facelight class model"),
        ({"header": {"size": [11, 12]}}, "damaged"),
        ({"basis": np.full((5, 120), np.nan)}, "damaged"),
        ({"means": np.array([print], object)}, "damaged.*pickle"),
        ({"network": np.zeros(9, np.uint8)}, "network does not run"),
    ],
)
def test_a_wrong_model_is_refused(tmp_path, changes, cause):
    with pytest.raises(ModelError, match=cause):
        ClassModel.load(rewritten(tmp_path / "model", **changes))


def test_a_model_with_any_part_changed_works_or_is_refused(tmp_path):
    with np.load(FORMAT_1) as archive:
        arrays = dict(archive)
    header, refused = json.loads(arrays.pop("header").tobytes()), 0
    changes = [{"header": {key: value}} for key in header for value in (None, -1, "x", [], 1e99)]
    for name, old in arrays.items():
        changes += [{name: new} for new in (old[:0], old[1:], old[None], old.astype("U1"), 0 * old)]
    for change in changes:
        try:
            model = ClassModel.load(rewritten(tmp_path / "model", **change))
            for method in set(model.methods) - {"known-face"}:
                for face in model.estimate(pebble(9, (40, 20)), method=method):
                    json.dumps(face.to_dict(), allow_nan=False)
        except ModelError:
            refused += 1
    assert refused > len(changes) / 2


def test_other_files_are_refused(tmp_path):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        file.writestr("notes.txt", "no model")
    for content in (b"", b"\x80\x04K\x01.", archive.getvalue()):
        (tmp_path / "model").write_bytes(content)
        with pytest.raises(ModelError, match="not a facelight class model"):
            ClassModel.load(tmp_path / "model")
    with pytest.raises(ModelError, match="No such file"):
        ClassModel.load(tmp_path / "absent")


def test_damage_anywhere_is_noticed_or_harmless(tmp_path):
    whole, rng, image = FORMAT_1.read_bytes(), np.random.default_rng(0), pebble(9, (40, 20))
    expected, refused = ClassModel.load(FORMAT_1).estimate(image), 0
    for trial, place in enumerate(rng.integers(len(whole), size=200)):
        flipped = whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1 :]
        (tmp_path / "model").write_bytes(flipped if trial % 4 else whole[:place])
        try:
            assert ClassModel.load(tmp_path / "model").estimate(image) == expected
        except ModelError:
            refused += 1
    assert refused > 180
