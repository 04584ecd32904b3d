"""Sliced inference: resampling, tiling, decoding and post-processing around an `InferenceModel`."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice

import numpy as np

from pick_net.errors import InputError
from pick_net.io.image_source import ImageSource
from pick_net.io.input_size import compute_gsd_range_factor, compute_input_size, compute_mean_gsd
from pick_net.io.pixels import pad_pixels
from pick_net.io.warping import WarpedSource, map_to_file_pixels, warp_to_ground
from pick_net.ops.boxes import fit_min_area_rects, normalize_boxes, quads_to_axis_aligned_boxes
from pick_net.ops.tiling import Tile, Window, compute_tile_grid, round_up_to_stride
from pick_net.postprocess.config import PostprocessConfig
from pick_net.postprocess.pipeline import merge_tile_detections, suppress_duplicates
from pick_net.runtime.inference_model import BOX_ROWS, SCORE_ROWS, InferenceModel
from pick_net.runtime.tta import apply_flip_tta
from pick_net.structures.detections import Detections
from pick_net.structures.scores import DEFAULT_CONFIDENCE

logger = logging.getLogger(__name__)

TilePixels = tuple[Tile, np.ndarray]
"""A tile with its padded pixels, uint8 (H, W, C)."""

TileCandidates = tuple[Tile, Detections]
"""A tile with its boxes before NMS, in the pixels of the view that it belongs to."""

TileReadCallback = Callable[[Window, np.ndarray | None], None]
"""Receives each tile's window and unpadded pixels, or None for a tile of nodata."""

TilePredictor = Callable[[ImageSource, list[Tile], TileReadCallback | None], Iterable[TileCandidates]]
"""A replacement for `Detector.predict_tiles`, which may run the tiles in other threads or on other machines."""


@dataclass(frozen=True)
class Detector:
    """Detects objects in images of any size, and never modifies an `ImageSource`. Create it with `build_detector`.

    `detect_objects` runs all steps. The steps are public for callers that batch, distribute or inspect them.
    """

    model: InferenceModel
    confidence: float
    iou_threshold: float | None
    class_agnostic: bool
    class_ids: Sequence[int] | None
    tile_size: tuple[int, int]
    tile_overlap: int
    batch_size: int

    @cached_property
    def postprocess_config(self) -> PostprocessConfig:
        """The post-processing parameters for this model and these thresholds."""
        return PostprocessConfig.from_input_config(
            self.model.input_config, self.confidence, self.iou_threshold, self.class_agnostic
        )

    def detect_objects(
        self,
        source: ImageSource,
        tile_predictor: TilePredictor | None = None,
        on_tile_read: TileReadCallback | None = None,
    ) -> Detections:
        """Return the detections in source pixels, by descending score. See `detect_in_view` for the arguments."""
        view = self.resample_source(source)
        return self.map_to_source(self.detect_in_view(view, tile_predictor, on_tile_read), view)

    def resample_source(self, source: ImageSource, scale: float = 1.0) -> ImageSource:
        """Return a view of `source` at the model's resolution, multiplied by `scale`."""
        source = warp_to_ground(source)
        input_config = self.model.input_config
        factor = compute_gsd_range_factor(source, input_config)
        if factor != 1:
            logger.info(
                "%s has a GSD of %.3g m, outside the model's gsd_range: resampling it by a factor of %.3g",
                source.name,
                compute_mean_gsd(source),
                factor,
            )
        return source.resample(compute_input_size(source, input_config, self.tile_size, scale))

    def detect_in_view(
        self,
        view: ImageSource,
        tile_predictor: TilePredictor | None = None,
        on_tile_read: TileReadCallback | None = None,
    ) -> Detections:
        """Run the fine and the coarse pass, and return the detections in the pixels of `view`.

        Args:
            view: The result of `resample_source`.
            tile_predictor: Replaces `predict_tiles` in both passes.
            on_tile_read: Called for each tile of the fine pass.
        """
        predict_tiles = tile_predictor or self.predict_tiles
        fine_candidates = predict_tiles(view, self.compute_tiles(view), on_tile_read)
        return self.merge_passes(view, fine_candidates, predict_tiles)

    def map_to_source(self, detections: Detections, view: ImageSource) -> Detections:
        """Convert `detections` from the pixels of `view` to normalized boxes in source pixels."""
        detections = detections.rescale(*1 / view.scale)
        if isinstance(view, WarpedSource):
            detections = replace(detections, boxes=fit_min_area_rects(map_to_file_pixels(view, detections.quads)))
        if self.model.input_config.axis_aligned:
            return replace(detections, boxes=quads_to_axis_aligned_boxes(detections.quads))
        return replace(detections, boxes=normalize_boxes(detections.boxes))

    def compute_tiles(self, view: ImageSource) -> list[Tile]:
        """Return the overlapping tiles that cover `view`."""
        return compute_tile_grid(*view.size, self.tile_size, self.tile_overlap)

    def compute_padded_size(self, tile: Tile) -> tuple[int, int]:
        """Return the (width, height) at which `tile` enters the model."""
        if self.model.fixed_tile_size:
            return self.model.fixed_tile_size
        return round_up_to_stride(tile.window.width), round_up_to_stride(tile.window.height)

    def predict_tiles(
        self, view: ImageSource, tiles: list[Tile], on_tile_read: TileReadCallback | None = None
    ) -> Iterator[TileCandidates]:
        """Read `tiles` of `view` and yield the candidates of each, in the calling thread."""
        return self.predict_pixels(self.read_tiles(view, tiles, on_tile_read))

    def read_tiles(
        self, view: ImageSource, tiles: Iterable[Tile], on_tile_read: TileReadCallback | None = None
    ) -> Iterator[TilePixels]:
        """Yield each of `tiles` with its padded pixels. Tiles of nodata are skipped."""
        for tile in tiles:
            pixels = view.read_window(tile.window)
            if on_tile_read is not None:
                on_tile_read(tile.window, pixels)
            if pixels is not None:
                yield tile, pad_pixels(pixels, self.compute_padded_size(tile))

    def predict_pixels(self, tile_pixels: Iterable[TilePixels]) -> Iterator[TileCandidates]:
        """Yield the candidates of each tile, in order. The tiles may belong to different images."""
        for batch in self.batch_tiles(tile_pixels):
            yield from self.predict_batch(batch)

    def batch_tiles(self, tile_pixels: Iterable[TilePixels]) -> Iterator[list[TilePixels]]:
        """Batch consecutive tiles of equal size, within the pixel count of `batch_size` tiles of the model's size."""
        model_tile_size = self.model.fixed_tile_size or (self.model.input_config.tile_size,) * 2
        max_pixel_count = self.batch_size * math.prod(model_tile_size)
        for shape, same_size_tiles in groupby(tile_pixels, key=lambda item: item[1].shape[:2]):
            tile_count = min(max(max_pixel_count // math.prod(shape), 1), self.batch_size)
            while batch := list(islice(same_size_tiles, tile_count)):
                yield batch

    def predict_batch(self, batch: list[TilePixels]) -> list[TileCandidates]:
        """Run the model on one batch. Candidates below `confidence` are included for box voting and merging."""
        tiles, images = zip(*batch, strict=True)
        outputs = self.model.run(images[0][None] if len(images) == 1 else np.stack(images))
        score_ratio = self.postprocess_config.candidate_score_ratio
        return [
            (tile, self.decode(output, (tile.window.left, tile.window.top), score_ratio))
            for tile, output in zip(tiles, outputs, strict=True)
        ]

    def decode(self, output: np.ndarray, origin: tuple[int, int] = (0, 0), min_score_ratio: float = 1.0) -> Detections:
        """Convert one tile's raw output to boxes before NMS.

        Args:
            output: (4 + classes + 1, N): x, y, width, height, one score per class, and the angle in radians.
            origin: The (x, y) of the tile's top left corner, which is added to the box centers.
            min_score_ratio: A box is kept if it is finite and its best score exceeds `min_score_ratio * confidence`.

        Returns:
            The boxes whose best class is among `class_ids`. `candidate_indices` are their columns in `output`.
        """
        columns = np.flatnonzero(output[SCORE_ROWS].max(axis=0) > min_score_ratio * self.confidence)
        candidates = output[:, columns].T.astype(np.float64)
        boxes = candidates[:, BOX_ROWS] + (*origin, 0, 0, 0)
        class_scores = candidates[:, SCORE_ROWS]
        detections = Detections(boxes, class_scores.max(axis=1), class_scores.argmax(axis=1), columns)
        keep_mask = np.isfinite(boxes.sum(axis=1))
        if self.class_ids is not None:  # before NMS, so that an excluded class cannot suppress a requested one
            keep_mask &= np.isin(detections.classes, self.class_ids)
        return detections[keep_mask]

    def merge_candidates(self, tile_candidates: Iterable[TileCandidates]) -> Detections:
        """Post-process the candidates of one pass into one box per object, in view pixels."""
        return merge_tile_detections(tile_candidates, self.postprocess_config)

    def apply_nms(self, detections: Detections) -> Detections:
        """Suppress duplicates among `detections`, and sort the others by descending score."""
        return suppress_duplicates(detections, self.postprocess_config)

    def merge_passes(
        self, view: ImageSource, fine_candidates: Iterable[TileCandidates], tile_predictor: TilePredictor | None = None
    ) -> Detections:
        """Merge the candidates of the fine pass over `view`, and add the coarse pass."""
        return self.add_coarse_pass(self.merge_candidates(fine_candidates), view, tile_predictor)

    def compute_coarse_size(self, view: ImageSource) -> tuple[int, int] | None:
        """Return the (width, height) of the coarse pass, or None if the model has none or `view` is too small."""
        input_config = self.model.input_config
        if not input_config.coarse_scale or math.hypot(*view.size) <= input_config.coarse_min_length:
            return None
        return input_config.compute_coarse_size(view.size)

    def add_coarse_pass(
        self,
        detections: Detections,
        view: ImageSource,
        tile_predictor: TilePredictor | None = None,
        coarse_view: ImageSource | None = None,
    ) -> Detections:
        """Add the objects longer than `coarse_min_length` that a pass at reduced resolution finds.

        Args:
            detections: The result of the fine pass, in the pixels of `view`.
            view: The image of the fine pass.
            tile_predictor: Replaces `predict_tiles`.
            coarse_view: The image at `compute_coarse_size(view)`, if the caller already has it.
        """
        coarse_size = self.compute_coarse_size(view)
        if coarse_size is None:
            return detections
        coarse_view = coarse_view or view.resample(coarse_size)
        predict_tiles = tile_predictor or self.predict_tiles
        coarse_to_fine_scale = np.divide(view.size, coarse_view.size)
        min_length = self.model.input_config.coarse_min_length / coarse_to_fine_scale.mean()
        long_candidates = (
            (tile, candidates[candidates.boxes[:, 2:4].max(axis=1) > min_length])
            for tile, candidates in predict_tiles(coarse_view, self.compute_tiles(coarse_view), None)
        )
        long_objects = self.merge_candidates(long_candidates).rescale(*coarse_to_fine_scale)
        if not len(long_objects):
            return detections
        return self.apply_nms(Detections.concatenate([detections, long_objects]))


def build_detector(
    model: InferenceModel,
    confidence: float = DEFAULT_CONFIDENCE,
    *,
    iou_threshold: float | None = None,
    class_agnostic: bool = False,
    class_ids: Sequence[int] | None = None,
    tile_size: int | tuple[int, int] | None = None,
    tile_overlap: int | None = None,
    batch_size: int | None = None,
    flip_tta: bool = False,
) -> Detector:
    """Create a detector. An argument that is None takes the model's default.

    Args:
        model: The model to run.
        confidence: The score that a detection must exceed.
        iou_threshold: The NMS threshold within a class.
        class_agnostic: Whether `iou_threshold` also applies between classes.
        class_ids: The classes to report; by default all.
        tile_size: The largest tile in input pixels. An edge length is validated against the model. A (width, height)
            is used as is, unless the model has a fixed tile size.
        tile_overlap: The overlap of adjacent tiles in input pixels.
        batch_size: The maximum number of tiles per forward pass.
        flip_tta: Whether to add test-time augmentation with horizontal and vertical flips.

    Raises:
        InputError: If the model does not accept `tile_size`, or if `tile_overlap` exceeds half of it.
    """
    if isinstance(tile_size, tuple):
        tile_size = model.fixed_tile_size or tile_size
    else:
        tile_size = model.resolve_tile_size(tile_size)
    if tile_overlap is None:
        tile_overlap = model.compute_tile_overlap(tile_size)
    elif 2 * tile_overlap > min(tile_size):
        raise InputError(f"overlap={tile_overlap} px is more than half of a tile of {min(tile_size)} px")
    return Detector(
        model=apply_flip_tta(model) if flip_tta else model,
        confidence=confidence,
        iou_threshold=iou_threshold,
        class_agnostic=class_agnostic,
        class_ids=class_ids,
        tile_size=tile_size,
        tile_overlap=tile_overlap,
        batch_size=batch_size or model.batch_size,
    )
