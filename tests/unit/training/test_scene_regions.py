from training_helpers import build_crop_stream, write_box_scenes

from pick_net.training import scene_regions


def test_read_regions_of_large_scene_shifts_ground_truth_and_marks_truncated_objects(tmp_path, monkeypatch):
    monkeypatch.setattr(scene_regions, "MAX_REGION_SIZE", 300)
    boxes = [[x, y, 60, 30, 0.3] for x in range(50, 600, 100) for y in range(50, 500, 100)]
    cache = build_crop_stream(*write_box_scenes(tmp_path, boxes, zoom=1)).cache
    regions = [next(scene_regions.read_regions(cache, seed=0, start_position=position)) for position in range(4)]
    assert len({region.origin for region in regions}) == 4
    assert any(region.ground_truth.difficult.any() for region in regions)
    for region in regions:
        x, y = region.ground_truth.quads[~region.ground_truth.difficult].mean(axis=1).astype(int).T
        assert len(x) >= 4
        assert (region.image.read_all()[y, x] == 255).all()
