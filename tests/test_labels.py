"""Finding the labelled images in a folder."""

import pytest

from facelight.papers.class_model.labels import read_labels


@pytest.mark.parametrize(
    ("name", "content"),
    [("lights.csv", "file,subject,azimuth,elevation\na.png,{},0,0"), ("{}_P00A+000E+00.pgm", "")],
)
def test_linked_folders_are_followed_once(tmp_path, name, content):
    rig = tmp_path / "rig"
    for subject, folder in (("yaleb01", rig / "own"), ("yaleb02", tmp_path / "elsewhere")):
        folder.mkdir(parents=True)
        (folder / name.format(subject)).write_text(content.format(subject))
    for link, folder in (("linked", "../elsewhere"), ("twice", "../elsewhere"), ("circle", ".")):
        (rig / link).symlink_to(folder, target_is_directory=True)
    assert sorted(label.subject for label in read_labels(rig)) == ["yaleb01", "yaleb02"]
