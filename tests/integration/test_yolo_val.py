"""`val` with a checkpoint that is trained on the synthetic data set."""

import json

import pytest
import yaml
from helpers import write_data_yaml, write_file, write_image
from ultralytics import YOLO

from pick_net.cli.main import main
from pick_net.runtime.detector import Detector

pytestmark = pytest.mark.slow


def test_val_metrics_equal_evaluate_command(checkpoint_path, synthetic_dataset, tmp_path):
    metrics = YOLO(checkpoint_path).val(data=synthetic_dataset, save_json=True, save_txt=True, project=tmp_path)
    report_path = tmp_path / "report.json"
    assert (
        main(["evaluate", str(tmp_path / "val/predictions"), str(synthetic_dataset), "--json", str(report_path)]) == 0
    )
    expected = json.loads(report_path.read_text())
    assert (metrics.box.map50, metrics.box.map) == pytest.approx((expected["map50"], expected["map50_95"]), abs=3e-3)
    assert metrics.results_dict["metrics/counting_error"] == expected["counting_error"]
    assert [row["Class"] for row in metrics.summary()] == ["ship", "car", "court"]
    assert len(list(tmp_path.glob("val/labels/*.txt"))) == 12
    assert (tmp_path / "val/val_predictions.jpg").is_file()


def test_val_with_reordered_classes_matches_them_by_name(checkpoint_path, synthetic_dataset, tmp_path):
    assert main(["convert", str(synthetic_dataset), "--to", "dota", "--out", str(tmp_path / "dota")]) == 0
    data_path = tmp_path / "dota/data.yaml"
    config = yaml.safe_load(data_path.read_text()) | {"names": ["Court", "tank", "Car", "Ship"]}
    write_file(data_path, yaml.safe_dump(config))
    assert YOLO(checkpoint_path).val(data=data_path, plots=False, project=tmp_path).box.map50 > 0.9


@pytest.mark.parametrize(
    ("names", "args", "expected"),
    [
        (["tank", "car", "ship"], {}, [0, 1]),
        (["court", "car", "ship"], {"classes": [0]}, [2]),
        (["court", "car", "ship"], {"classes": [0], "single_cls": True}, [2]),
    ],
)
def test_val_passes_evaluated_model_classes_to_detector(checkpoint_path, tmp_path, monkeypatch, names, args, expected):
    write_image(tmp_path / "images/a.png", (64, 64))
    write_file(tmp_path / "labelTxt/a.txt", f"10 10 40 12 39 22 9 20 {names[0]} 0")
    class_ids = []
    original_method = Detector.detect_objects

    def detect_objects(detector, source):
        class_ids.extend(detector.class_ids)
        return original_method(detector, source)

    monkeypatch.setattr(Detector, "detect_objects", detect_objects)
    YOLO(checkpoint_path).val(data=write_data_yaml(tmp_path, names=names), plots=False, project=tmp_path, **args)
    assert class_ids == expected


def test_val_runs_callbacks_around_each_image(checkpoint_path, synthetic_dataset, tmp_path):
    yolo = YOLO(checkpoint_path)
    events = []
    yolo.add_callback("on_val_batch_start", lambda validator: events.append(("start", validator.batch_i)))
    yolo.add_callback("on_val_batch_end", lambda validator: events.append(("end", validator.batch_i)))
    yolo.val(data=synthetic_dataset, fraction=[1, 2], plots=False, project=tmp_path)
    assert events == [("start", 0), ("end", 0), ("start", 1), ("end", 1)]
