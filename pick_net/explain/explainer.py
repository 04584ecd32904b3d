"""Prediction that associates each detection with the activations that produced it."""

from pathlib import Path

import numpy as np

from pick_net.errors import InputError
from pick_net.explain.explanation import Explanation, PICSampling, RoIActivations
from pick_net.explain.recorder import NO_ROI, ActivationRecorder, RoIRecord
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ImageSource
from pick_net.io.warping import map_to_file_pixels
from pick_net.ops.boxes import quads_to_xyxy, xyxy_to_quads
from pick_net.ops.tiling import Tile
from pick_net.runtime.detector import build_detector
from pick_net.structures.scores import DEFAULT_CONFIDENCE
from pick_net.visualization.drawing import convert_to_rgb, read_thumbnail
from pick_net.yolo.backend import load_picknet_checkpoint, wrap_torch_model

_MAX_THUMBNAIL_SIZE = 4096  # pixels


def _map_to_source(points: np.ndarray, view: ImageSource) -> np.ndarray:
    return map_to_file_pixels(view, points / view.scale)


class Explainer:
    """Runs a PICK-Net checkpoint on the CPU and records its activations. The coarse pass is not run.

    Attributes:
        names: The class names, by class index.
    """

    def __init__(self, checkpoint: str | Path, confidence: float = DEFAULT_CONFIDENCE) -> None:
        model = load_picknet_checkpoint(Path(checkpoint))
        if model.head.instance is None:
            raise InputError(f"{checkpoint} has no RoI head (`instance` is false), so it has no RoIs to explain")
        self.names = list(model.names.values())
        self._strides = model.head.level_strides
        self._detector = build_detector(wrap_torch_model(model), confidence, batch_size=1)
        self._recorder = ActivationRecorder(model, model.head, model.head.instance)

    def __call__(self, image: str | Path) -> Explanation:
        """Return the activations for an image file."""
        with open_image_source(Path(image), self._detector.model.input_config) as source:
            regions, sampling = self._record_view(self._detector.resample_source(source))
            thumbnail = convert_to_rgb(read_thumbnail(source, _MAX_THUMBNAIL_SIZE))
            return Explanation(thumbnail, (source.width, source.height), self._strides, regions, sampling)

    def _record_view(self, view: ImageSource) -> tuple[RoIActivations, list[PICSampling]]:
        tile_candidates = []
        refined_masks = []
        roi_records = []
        sampling = []
        # Prediction is lazy, so in each iteration the recorder holds the activations of that tile.
        for tile, candidates in self._detector.predict_tiles(view, self._detector.compute_tiles(view)):
            tile_candidates.append((tile, candidates))
            roi_indices = self._recorder.roi_indices[candidates.candidate_indices]
            refined_masks.append(roi_indices != NO_ROI)
            roi_records.append(self._select_roi_rows(roi_indices[roi_indices != NO_ROI], tile, view))
            sampling += self._map_pic_records(tile, view)
        if not tile_candidates:
            raise InputError(f"{view.name} contains only nodata pixels")

        is_refined = np.concatenate(refined_masks)  # one entry per candidate
        record_rows = np.cumsum(is_refined) - 1  # of each refined candidate, in the concatenated records
        detections = self._detector.merge_candidates(tile_candidates)
        detections = detections[is_refined[detections.candidate_indices]]
        rows = record_rows[detections.candidate_indices]
        activations = (np.concatenate(arrays)[rows] for arrays in zip(*roi_records, strict=True))
        return RoIActivations(self._detector.map_to_source(detections, view), *activations), sampling

    def _select_roi_rows(self, roi_indices: np.ndarray, tile: Tile, view: ImageSource) -> RoIRecord:
        """Return the recorded activations at `roi_indices`, with points in source pixels."""
        level_weights, gates, template, points = (array[roi_indices] for array in self._recorder.roi_record)
        origin = np.array(tile.window[:2])
        return RoIRecord(
            level_weights, gates, _map_to_source(template + origin, view), _map_to_source(points + origin, view)
        )

    def _map_pic_records(self, tile: Tile, view: ImageSource) -> list[PICSampling]:
        """Return the recorded PIC activations, with bounds and offsets in source pixels."""
        origin = np.array(tile.window[:2])
        padded_size = np.array(self._detector.compute_padded_size(tile))
        corners = _map_to_source(xyxy_to_quads(np.append(origin, origin + padded_size)), view)
        window = quads_to_xyxy(corners[None])[0]
        sampling = []
        for name, (gates, offsets) in self._recorder.pic_records.items():
            stride = padded_size[0] / offsets.shape[3]
            sampling.append(PICSampling(name, window, gates, offsets * stride / view.scale))
        return sampling
